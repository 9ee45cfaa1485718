/* The preferences change the settings, follow them, and reach the editor at once. */
#include "app/window/preferences.h"
#include "window/driver.h"

static gpointer open_preferences(Driver *driver) {
  driver_key(driver, "ctrl+comma");
  gpointer dialog = driver_await_dialog(driver);
  g_assert_true(PROWL_IS_PREFERENCES(dialog));
  return dialog;
}

static void close_preferences(Driver *driver) {
  driver_key(driver, "Escape");
  driver_await_no_dialog(driver);
}

static void test_switches(Driver *driver) {
  static const char *const rows[][2] = {
      {"Grid", "show-grid"},
      {"Labels", "show-labels"},
      {"What Guards See", "show-vision"},
      {"Light and Shadow", "show-light"},
      {"Trail of the Last Run", "show-trail"},
      {"Snap to the Grid", "snap-to-grid"},
      {"Snap to Points", "snap-to-points"},
      {"Mute", "mute"},
      {"Vision", "overlay-vision"},
      {"Routes", "overlay-routes"},
      {"States and Targets", "overlay-states"},
      {"Areas", "overlay-areas"},
  };
  driver_open_welcome(driver);
  gpointer dialog = open_preferences(driver);
  for (int i = 0; i < COUNT_OF(rows); i++) {
    gpointer row = widget_await(dialog, ADW_TYPE_ACTION_ROW, rows[i][0]);
    GtkSwitch *control = widget_await(row, GTK_TYPE_SWITCH, NULL);
    gboolean before = g_settings_get_boolean(driver->settings, rows[i][1]);
    driver_click(driver, row);
    wait_until(g_settings_get_boolean(driver->settings, rows[i][1]) != before);
    g_settings_reset(driver->settings, rows[i][1]);
    wait_until(gtk_switch_get_active(control) == before);
  }
}

static void test_style_and_step(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "step.prowl.json", FAR_PLAYER);
  gpointer dialog = open_preferences(driver);
  g_assert_false(adw_style_manager_get_dark(adw_style_manager_get_default()));
  driver_click(driver, widget_await(dialog, GTK_TYPE_TOGGLE_BUTTON, "Dark"));
  g_assert_true(adw_style_manager_get_dark(adw_style_manager_get_default()));
  driver_click(driver, widget_await(dialog, GTK_TYPE_TOGGLE_BUTTON, "2"));
  close_preferences(driver);

  driver_key(driver, "ctrl+a Right");
  assert_at(((const Entity *)driver_entity(driver, 1))->position, -43, -45);
}

static void test_clearing_recent_files(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "private.prowl.json", FAR_PLAYER);
  driver_open_welcome(driver);
  driver_find(driver, GTK_TYPE_LABEL, "private.prowl.json");
  GtkWidget *clear = widget_await(open_preferences(driver), GTK_TYPE_BUTTON, "Clear");
  driver_click(driver, clear);
  g_assert_false(gtk_widget_is_sensitive(clear));
  g_assert_null(widget_search(driver->window, GTK_TYPE_LABEL, "private.prowl.json"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  /* A list forgets a press once the time for a double click has passed. */
  g_object_set(gtk_settings_get_default(), "gtk-double-click-time", 3600 * 1000, NULL);
  driver_add_test(driver, "/preferences/switches", test_switches);
  driver_add_test(driver, "/preferences/style-and-step", test_style_and_step);
  driver_add_test(driver, "/preferences/clearing-recent-files", test_clearing_recent_files);
  return g_test_run();
}
