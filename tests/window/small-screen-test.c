/* A netbook's screen, 1024 by 600. */
#include "app/canvas/toolbox.h"
#include "app/inspector/tables.h"
#include "app/playtest/hud.h"
#include "window/driver.h"

enum { SCREEN_WIDTH = 1024, SCREEN_HEIGHT = 600, MIN_VIEW = 360, MIN_OVER_A_TABLE = 240 };

/* Whatever does not scroll must lie within the window. */
static void check_controls(GtkWidget *widget, GtkWidget *window) {
  graphene_rect_t bounds;
  if (!gtk_widget_get_mapped(widget) || gtk_widget_get_native(widget) != GTK_NATIVE(window))
    return;
  g_assert_true(gtk_widget_compute_bounds(widget, window, &bounds));
  if (gtk_widget_get_focusable(widget) &&
      !graphene_rect_contains_rect(
          &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(window), gtk_widget_get_height(window)),
          &bounds))
    g_test_fail_printf("a %s at %g, %g is cut off", G_OBJECT_TYPE_NAME(widget), bounds.origin.x,
                       bounds.origin.y);
  for (GtkWidget *child = gtk_widget_get_first_child(widget);
       child && !GTK_IS_SCROLLED_WINDOW(widget); child = gtk_widget_get_next_sibling(child))
    check_controls(child, window);
}

static void check_fit(gpointer widget) {
  GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(widget));
  settle();
  g_assert_cmpint(gtk_widget_get_width(window), <=, SCREEN_WIDTH);
  g_assert_cmpint(gtk_widget_get_height(window), <=, SCREEN_HEIGHT);
  check_controls(window, window);
}

static void check_view(Driver *driver) {
  check_fit(driver->window);
  GtkWidget *view = driver_find(driver, GTK_TYPE_GL_AREA, NULL);
  g_assert_cmpint(gtk_widget_get_width(view), >=, MIN_VIEW);
  gboolean has_table = widget_search(driver->window, PROWL_TYPE_TABLES, NULL) != NULL;
  g_assert_cmpint(gtk_widget_get_height(view), >=, has_table ? MIN_OVER_A_TABLE : MIN_VIEW);
}

static void check_editor(Driver *driver) {
  ProwlEditor *editor = driver_editor(driver);
  for (const ToolInfo *tool = prowl_editor_get_editing(editor)->tools; tool->name; tool++) {
    prowl_editor_use_tool(editor, tool);
    check_view(driver);
  }
  prowl_editor_rest_tool(editor);
  for (const Kind *const *kind = driver_level(driver)->mode->kinds; *kind; kind++) {
    prowl_editor_select_all(editor, *kind);
    check_view(driver);
  }
}

static void test_every_mode(Driver *driver) {
  for (int i = 0; mode_at(i); i++) {
    driver_open_template(driver, mode_at(i)->templates[0].name);
    check_editor(driver);
    driver_play_paused(driver);
    check_view(driver);
    driver_key(driver, "F9");
    check_view(driver);
    driver_reset(driver);
  }
}

static void test_build_and_win(Driver *driver) {
  driver_open_welcome(driver);
  check_fit(driver->window);
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Empty Level"));
  driver_fill(driver, "Player Speed", "8");
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Player (*"));
  driver_click_at(driver, vec2(0, 0));
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Treasure (*"));
  driver_click_at(driver, vec2(3, 0));
  driver_play_paused(driver);
  g_assert_cmpint(driver_hold_to_the_end(driver, "d"), ==, OUTCOME_WON);
  driver_find(driver, GTK_TYPE_LABEL, "You Win");
  check_view(driver);
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Can Be Won"));
  driver_find(driver, GTK_TYPE_BUTTON, "Watch");
  check_fit(driver->window);
}

static void test_difficulty(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "short.prowl.json",
                                               "{'id': 1, 'kind': 'player', 'position': [0, 0]},"
                                               "{'id': 2, 'kind': 'treasure', 'position': [1, 0]}");
  driver_key(driver, "ctrl+shift+d");
  GtkWidget *rate = driver_find(driver, GTK_TYPE_LABEL, "100% ± 2");
  check_fit(driver->window);
  g_assert_false(pango_layout_is_ellipsized(gtk_label_get_layout(GTK_LABEL(rate))));
  driver_click(driver, driver_find(driver, GTK_TYPE_TOGGLE_BUTTON, "Tune"));
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Propose"));
  driver_find(driver, GTK_TYPE_LABEL, "Small changes don’t reach the target");
  check_fit(driver->window);
}

static void test_dialogs(Driver *driver) {
  static const char *const actions[] = {"win.palette", "win.shortcuts", "win.preferences",
                                        "app.about"};
  driver_open_template(driver, "");
  for (int i = 0; i < COUNT_OF(actions); i++) {
    gtk_widget_activate_action(GTK_WIDGET(driver->window), actions[i], NULL);
    check_fit(driver_await_dialog(driver));
    driver_key(driver, "Escape");
    driver_await_no_dialog(driver);
  }
}

static graphene_rect_t bounds_in(gpointer widget, gpointer other) {
  graphene_rect_t bounds;
  g_assert_true(gtk_widget_compute_bounds(widget, other, &bounds));
  return bounds;
}

static void test_every_tool_shows(Driver *driver) {
  driver_open_template(driver, "");
  driver_key(driver, "ctrl+shift+m");
  check_fit(driver->window);
  GtkWidget *toolbox = driver_find(driver, PROWL_TYPE_TOOLBOX, NULL);
  graphene_rect_t room = bounds_in(toolbox, driver->window);
  for (const ToolInfo *tool = prowl_editor_get_editing(driver_editor(driver))->tools; tool->name;
       tool++) {
    g_autofree char *start = g_strdup_printf("%s (*", tool_info_label(tool));
    GtkWidget *button = widget_await(toolbox, GTK_TYPE_BUTTON, start);
    graphene_rect_t bounds = bounds_in(button, driver->window);
    g_assert_true(graphene_rect_contains_rect(&room, &bounds));
    driver_click(driver, button);
    g_assert_true(prowl_editor_get_tool(driver_editor(driver))->info == tool);
  }
  graphene_rect_t last =
      bounds_in(widget_await(toolbox, GTK_TYPE_MENU_BUTTON, "Prefabs"), driver->window);
  g_assert_true(graphene_rect_contains_rect(&room, &last));
}

/* The debugger's panes leave the view at its narrowest. */
static void test_end_card_leaves_the_hud_clear(Driver *driver) {
  g_settings_set_boolean(driver->settings, "show-debugger", TRUE);
  g_autoptr(GFile) file = driver_open_entities(driver, "short.prowl.json",
                                               "{'id': 1, 'kind': 'player', 'position': [0, 0]},"
                                               "{'id': 2, 'kind': 'treasure', 'position': [1, 0]}");
  driver_play_paused(driver);
  g_assert_cmpint(driver_hold_to_the_end(driver, "d"), ==, OUTCOME_WON);
  GtkWidget *hud = driver_find(driver, PROWL_TYPE_HUD, NULL);
  graphene_rect_t card =
      bounds_in(gtk_widget_get_parent(driver_find(driver, GTK_TYPE_LABEL, "You Win")), hud);
  static const char *const figures[] = {"Score", "Treasures left", "00:00"};
  for (int i = 0; i < COUNT_OF(figures); i++) {
    graphene_rect_t figure =
        bounds_in(gtk_widget_get_parent(widget_await(hud, GTK_TYPE_LABEL, figures[i])), hud);
    g_assert_false(graphene_rect_intersection(&card, &figure, NULL));
  }
  check_view(driver);
}

static void test_a_project(Driver *driver) {
  g_autoptr(GFile) folder = test_project("small", "");
  driver_open_project(driver, folder);
  check_fit(driver->window);
  driver_open_document(driver, "levels/yard.prowl.json");
  check_view(driver);
  driver_key(driver, "ctrl+b");
  driver_find(driver, GTK_TYPE_BUTTON, "Keep as Test");
  check_fit(driver->window);
  driver_key(driver, "ctrl+shift+d");
  check_fit(driver->window);
  driver_key(driver, "ctrl+shift+F5 F9");
  check_view(driver);
  for (int mission = 0; mission < 2; mission++) {
    driver_find(driver, GTK_TYPE_BUTTON, "Start Mission");
    g_assert_cmpint(driver_hold_to_the_end(driver, "d"), ==, OUTCOME_WON);
    driver_find(driver, GTK_TYPE_BUTTON, "Keep as Test");
    check_view(driver);
    driver_key(driver, "Return");
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/small-screen/project", test_a_project);
  driver_add_test(driver, "/small-screen/every-mode", test_every_mode);
  driver_add_test(driver, "/small-screen/build-and-win", test_build_and_win);
  driver_add_test(driver, "/small-screen/dialogs", test_dialogs);
  driver_add_test(driver, "/small-screen/every-tool-shows", test_every_tool_shows);
  driver_add_test(driver, "/small-screen/end-card-leaves-the-hud-clear",
                  test_end_card_leaves_the_hud_clear);
  driver_add_test(driver, "/small-screen/difficulty", test_difficulty);
  return g_test_run();
}
