/* From nothing to a game of two missions that share a type and a prefab, by real input alone. */
#include "app/types/types-window.h"
#include "io/project-library.h"
#include "model/prefab-copy.h"
#include "modes/patrol/model/kinds.h"
#include "window/driver.h"

#define FIRST "levels/first-mission.prowl.json"
#define SECOND "levels/roof.prowl.json"

static void answer_with(Driver *driver, const char *text) {
  driver_await_dialog(driver);
  driver_type(driver, text);
  driver_key(driver, "Return");
  driver_await_no_dialog(driver);
}

static void run_command(Driver *driver, const char *words) {
  driver_key(driver, "ctrl+k");
  driver_await_dialog(driver);
  driver_type(driver, words);
  driver_key(driver, "Return");
}

static void make_project(Driver *driver, GFile *folder) {
  g_assert_true(g_file_make_directory(folder, NULL, NULL));
  driver_open_welcome(driver);
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "New Project…"));
  gpointer dialog = driver_await_dialog(driver);
  driver_type(driver, "Heist");
  driver_click(driver, widget_await(dialog, GTK_TYPE_BUTTON, "Create…"));
  wait_until(window_search_dialog(dialog));
  chooser_accept(window_search_dialog(dialog), folder);
  wait_until(driver_project(driver));
  driver_await_no_dialog(driver);
}

/* A watchman with a light beside him, drawn in a new second mission. */
static void make_prefab(Driver *driver) {
  driver_key(driver, "ctrl+t");
  answer_with(driver, "Roof");
  driver_click(driver, driver_find(driver, GTK_TYPE_TOGGLE_BUTTON, "Watchman\nGuard"));
  driver_click_at(driver, vec2(-2, 0));
  driver_key(driver, "j");
  driver_click_at(driver, vec2(2, 0));
  driver_key(driver, "v ctrl+a ctrl+alt+g");
  answer_with(driver, "Post");
  g_assert_cmpint(driver_count(driver, &prefab_kind), ==, 1);
}

static void place_copy_with_overrides(Driver *driver) {
  driver_key(driver, "alt+Home");
  driver_click(driver, driver_find(driver, GTK_TYPE_LABEL, "First Mission"));
  gpointer button = driver_find(driver, GTK_TYPE_MENU_BUTTON, "Prefabs");
  driver_click(driver, button);
  driver_click(driver,
               widget_await(widget_await(button, GTK_TYPE_POPOVER, NULL), GTK_TYPE_LABEL, "Post"));
  driver_click_at(driver, vec2(14, 2));
  driver_key(driver, "v");
  driver_click_at(driver, vec2(12, 2));
  driver_fill(driver, "Speed", "3");
  driver_fill(driver, "Radius", "0.3");
  driver_find(driver, GTK_TYPE_MENU_BUTTON, "Speed Is Overridden");
}

static void change_prefab(Driver *driver) {
  run_command(driver, "edit prefab");
  wait_until(g_strcmp0(prowl_page_get_path(prowl_window_get_page(driver->window)),
                       "prefabs/post.prowl.json") == 0);
  driver_await_no_dialog(driver);
  driver_click_at(driver, vec2(-2, 0));
  driver_fill(driver, "Radius", "0.6");
  driver_drag(driver, vec2(2, 0), vec2(2, 1));
}

static void change_type(Driver *driver) {
  run_command(driver, "edit types");
  wait_until(PROWL_IS_TYPES_WINDOW(driver_search_dialog(driver)));
  gpointer row = widget_await(driver_await_dialog(driver), GTK_TYPE_LIST_BOX_ROW, "Speed");
  driver_click(driver, widget_await(row, GTK_TYPE_ENTRY, NULL));
  driver_key(driver, "ctrl+a");
  driver_type(driver, "0.5");
  driver_key(driver, "Return Escape");
  driver_await_no_dialog(driver);
}

/* Each guard's speed and radius, and then each light's place. */
static void assert_mission(const Level *level, const char *expected) {
  g_autoptr(GString) text = g_string_new(NULL);
  LEVEL_FOR_EACH (slot, level, &guard_kind)
    g_string_append_printf(text, "%g/%g ",
                           ((const GuardEntity *)level_get(level, slot))->params.speed,
                           level_get(level, slot)->radius);
  LEVEL_FOR_EACH (slot, level, &light_kind)
    g_string_append_printf(text, "%g,%g", level_get(level, slot)->position.x,
                           level_get(level, slot)->position.y);
  g_assert_cmpstr(text->str, ==, expected);
}

static void test_whole_game(Driver *driver) {
  static const char *const missions[][2] = {{FIRST, "0.5/0.4 3/0.3 16,3"}, {SECOND, "0.5/0.6 2,1"}};
  g_autoptr(GFile) folder = test_file("heist", NULL);
  make_project(driver, folder);
  make_prefab(driver);
  place_copy_with_overrides(driver);
  change_prefab(driver);
  change_type(driver);
  for (int i = 0; i < COUNT_OF(missions); i++) {
    driver_open_document(driver, missions[i][0]);
    assert_mission(driver_level(driver), missions[i][1]);
  }

  driver_key(driver, "ctrl+s");
  wait_until(!g_str_has_prefix(gtk_window_get_title(GTK_WINDOW(driver->window)), "•"));
  for (int i = 0; i < COUNT_OF(missions); i++) {
    g_autoptr(GFile) file = test_project_file(folder, missions[i][0]);
    g_autoptr(Level) level = project_load_level(file, (LoadOptions){0}, NULL);
    g_assert_nonnull(level);
    assert_mission(level, missions[i][1]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/whole-game/two-missions", test_whole_game);
  return g_test_run();
}
