/* A project's overview: its levels, its search and its exports. */
#include "app/project/level-row.h"
#include "app/project/text-row.h"
#include "app/widgets/value-entry.h"
#include "edit/project-commands.h"
#include "window/driver.h"

#define YARD "levels/yard.prowl.json"
#define CELLAR "levels/cellar.prowl.json"
#define KEPT_TEST "'tests': [{'level': '" YARD "', 'replay': 'a.replay.json', 'expect': 'won'}],"

static gpointer row_of(Driver *driver, const char *title) {
  return driver_find(driver, PROWL_TYPE_LEVEL_ROW, title);
}

static const ProjectDef *def_of(Driver *driver) {
  return prowl_project_get_def(driver_project(driver));
}

static void assert_order(Driver *driver, const char *expected) {
  g_autoptr(GString) names = g_string_new(NULL);
  for (char **path = def_of(driver)->levels; path && *path; path++) {
    g_autofree char *name = project_level_name(*path);
    g_string_append_printf(names, "%s%s", names->len ? " " : "", name);
  }
  g_assert_cmpstr(names->str, ==, expected);
}

static void answer_with(Driver *driver, const char *text) {
  driver_await_dialog(driver);
  driver_type(driver, text);
  driver_key(driver, "Return");
  driver_await_no_dialog(driver);
}

static GdkPaintable *thumbnail_of(Driver *driver, const char *title) {
  GtkPicture *picture = widget_await(row_of(driver, title), GTK_TYPE_PICTURE, NULL);
  return gtk_picture_get_paintable(picture);
}

static void test_verdicts(Driver *driver) {
  g_autoptr(GFile) folder = test_project("verdicts", "");
  driver_open_project(driver, folder);
  widget_await(row_of(driver, "Yard"), GTK_TYPE_LABEL, "Can Be Won");
  widget_await(row_of(driver, "Yard"), GTK_TYPE_LABEL, "No Problems");
  widget_await(row_of(driver, "Cellar"), GTK_TYPE_LABEL, "No Problems");
  g_autoptr(GdkPaintable) yard = g_object_ref(thumbnail_of(driver, "Yard"));
  g_autoptr(GdkPaintable) cellar = g_object_ref(thumbnail_of(driver, "Cellar"));

  driver_click(driver, row_of(driver, "Cellar"));
  driver_click_at(driver, vec2(0, 0));
  driver_key(driver, "Delete alt+Home");
  widget_await(row_of(driver, "• Cellar"), GTK_TYPE_LABEL, "1 Problem");
  widget_await(row_of(driver, "• Cellar"), GTK_TYPE_LABEL, "Can’t Be Won");
  g_assert_true(thumbnail_of(driver, "• Cellar") != cellar);
  g_assert_true(thumbnail_of(driver, "Yard") == yard);

  g_autoptr(GFile) file = test_project_file(folder, YARD);
  g_assert_true(g_file_delete(file, NULL, NULL));
  wait_until(!widget_search(row_of(driver, YARD), GTK_TYPE_LABEL, "Can Be Won"));
  widget_await(row_of(driver, YARD), GTK_TYPE_LABEL,
               prowl_project_get_fault(driver_project(driver), YARD));
}

static void test_keyboard(Driver *driver) {
  g_autoptr(GFile) folder = test_project("keys", KEPT_TEST);
  driver_open_project(driver, folder);
  row_of(driver, "Yard");
  driver_key(driver, "alt+Down");
  assert_order(driver, "cellar yard");
  driver_key(driver, "ctrl+d");
  assert_order(driver, "cellar yard yard-copy");
  driver_key(driver, "alt+Up");
  driver_key(driver, "Down F2");
  answer_with(driver, "Back <Lot>");
  assert_order(driver, "cellar yard-copy back-lot");
  g_assert_cmpstr(project_test_at(def_of(driver), 0)->level, ==, "levels/back-lot.prowl.json");
  driver_key(driver, "ctrl+s");
  row_of(driver, "Back <Lot>");
  g_assert_null(test_project_read(folder, YARD));

  driver_key(driver, "Delete ctrl+s");
  assert_order(driver, "cellar yard-copy");
  g_assert_cmpint(def_of(driver)->tests.count, ==, 0);
  g_autofree char *left = test_project_read(folder, "levels/back-lot.prowl.json");
  assert_contains(left, "Otto");

  driver_key(driver, "ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z ctrl+s");
  assert_order(driver, "yard cellar");
  g_assert_cmpstr(project_test_at(def_of(driver), 0)->level, ==, YARD);
  g_autofree char *back = test_project_read(folder, YARD);
  assert_contains(back, "\"Yard\"");
}

static void test_row_menu(Driver *driver) {
  g_autoptr(GFile) folder = test_project("menu", "");
  driver_open_project(driver, folder);
  driver_click(driver, widget_await(row_of(driver, "Cellar"), GTK_TYPE_MENU_BUTTON, NULL));
  driver_find(driver, GTK_TYPE_LABEL, "Remove From Project");
  driver_key(driver, "p");
  wait_until(project_index_of(driver_project(driver), CELLAR) < 0);
  assert_order(driver, "yard");
  g_assert_null(prowl_window_get_page(driver->window));
  driver_key(driver, "ctrl+z");
  assert_order(driver, "yard cellar");
}

static void test_dragging(Driver *driver) {
  g_autoptr(GFile) folder = test_project("dragging", "");
  driver_open_project(driver, folder);
  widget_point_at(row_of(driver, "Yard"), vec2(300, 40));
  xdotool("mousedown 1");
  for (int y = 60; y <= 140; y += 20) {
    widget_point_at(row_of(driver, "Yard"), vec2(300, y));
    xdotool("sleep 0.1");
  }
  xdotool("mouseup 1");
  wait_until(project_index_of(driver_project(driver), YARD) == 1);
}

static void test_new_level(Driver *driver) {
  g_autoptr(GFile) folder = test_project("new", "");
  driver_open_project(driver, folder);
  driver_key(driver, "ctrl+t");
  answer_with(driver, "Roof");
  assert_order(driver, "yard cellar roof");
  g_assert_cmpstr(prowl_page_get_path(prowl_window_get_page(driver->window)), ==,
                  "levels/roof.prowl.json");
  driver_key(driver, "ctrl+z");
  g_assert_null(prowl_window_get_page(driver->window));
  await_title("Night Work");
  driver_key(driver, "ctrl+shift+z ctrl+s");
  g_autofree char *text = test_project_read(folder, "levels/roof.prowl.json");
  assert_contains(text, "Roof");

  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Rename Project…"));
  answer_with(driver, "Day Off");
  await_title("• Day Off");
}

static void test_search(Driver *driver) {
  g_autoptr(GFile) folder = test_project("search", "");
  test_project_write(folder, YARD,
                     "{'format': 'prowl-level', 'version': 2, 'mode': 'patrol', 'entities': ["
                     "{'id': 7, 'kind': 'door', 'points': [[0, 0], [1, 0]], 'tags': ['vault']},"
                     "{'id': 8, 'kind': 'marker', 'position': [3, 3], "
                     "'properties': {'sound': 'dripping'}}]}");
  driver_open_project(driver, folder);
  static const char *const searches[][2] = {{"CLERK", "2 Results"},
                                            {"xylophone", "Nothing Found"},
                                            {"vault door", "1 Result"},
                                            {"guard", "2 Results"},
                                            {"dripp", "yard · sound: dripping"}};
  for (int i = 0; i < COUNT_OF(searches); i++) {
    driver_key(driver, "ctrl+shift+f");
    driver_type(driver, searches[i][0]);
    driver_find(driver, GTK_TYPE_LABEL, searches[i][1]);
  }
  driver_key(driver, "Return Return");
  g_assert_cmpint(driver_selected(driver), ==, 8);
}

static void choose_section(Driver *driver, const char *name) {
  driver_click(driver, driver_find(driver, GTK_TYPE_LIST_BOX_ROW, name));
}

static void test_sections(Driver *driver) {
  g_autoptr(GFile) folder = test_project("sections", KEPT_TEST);
  driver_open_project(driver, folder);
  choose_section(driver, "Exports");
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Add Export"));
  driver_click(driver, driver_find(driver, PROWL_TYPE_VALUE_ENTRY, NULL));
  driver_key(driver, "ctrl+a");
  driver_type(driver, "../{name}.json");
  driver_key(driver, "Return");
  g_assert_true(g_str_has_prefix(project_export_at(def_of(driver), 0)->to, "exports/"));
  driver_key(driver, "ctrl+a");
  driver_type(driver, "out/{name}.prowlrun");
  driver_key(driver, "ctrl+s");
  g_autofree char *export = test_project_read(folder, "out/cellar.prowlrun");
  g_assert_true(g_str_has_prefix(export, "PROWLRUN"));
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Remove Export"));
  driver_find(driver, GTK_TYPE_LABEL, "No Exports");

  choose_section(driver, "Tests");
  driver_find(driver, PROWL_TYPE_TEXT_ROW, "A run that wins “Yard”");
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Remove Test"));
  g_assert_cmpint(def_of(driver)->tests.count, ==, 0);
  driver_key(driver, "ctrl+z");
  g_assert_cmpint(def_of(driver)->tests.count, ==, 1);

  choose_section(driver, "Prefabs");
  driver_click(driver, row_of(driver, "Post"));
  g_assert_true(prowl_page_is_prefab(prowl_window_get_page(driver->window)));
}

static int count_rows(GtkWidget *widget) {
  int count = PROWL_IS_LEVEL_ROW(widget);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    count += count_rows(child);
  return count;
}

static void test_only_rows_in_view(Driver *driver) {
  g_autoptr(GFile) folder = test_file("many", NULL);
  g_autoptr(GString) text =
      g_string_new("{'format': 'prowl-project', 'version': 1, 'levels': ['0.prowl.json'");
  for (int i = 1; i < 300; i++)
    g_string_append_printf(text, ", '%d.prowl.json'", i);
  test_project_write(folder, PROJECT_FILE_NAME, g_string_append(text, "]}")->str);
  driver_open_project(driver, folder);
  row_of(driver, "0.prowl.json");
  g_assert_cmpint(count_rows(GTK_WIDGET(driver->window)), <, 20);
  driver_key(driver, "End");
  row_of(driver, "299.prowl.json");
  driver_key(driver, "alt+Up");
  g_assert_cmpint(project_index_of(driver_project(driver), "299.prowl.json"), ==, 298);
  driver_key(driver, "Return");
  widget_await(driver_await_dialog(driver), GTK_TYPE_LABEL, "Can’t Open the Level");
}

static void test_add_existing(Driver *driver) {
  g_autoptr(GFile) folder = test_project("adding", "");
  g_autoptr(Level) level = test_level("", FAR_PLAYER);
  g_autofree char *text = level_to_text(level);
  test_project_write(folder, "spare.prowl.json", text);
  g_autoptr(GFile) inside = test_project_file(folder, "spare.prowl.json");
  g_autoptr(GFile) outside = test_file("far.prowl.json", text);
  driver_open_project(driver, folder);
  for (int i = 0; i < 2; i++) {
    driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Add Existing…"));
    driver_choose_file(driver, i ? outside : inside);
  }
  g_assert_cmpstr(def_of(driver)->levels[2], ==, "spare.prowl.json");
  assert_order(driver, "yard cellar spare far");
}

static void test_new_project(Driver *driver) {
  g_autoptr(GFile) place = test_file("place", NULL);
  /* Two, or a chooser would complete the typed path with the only one. */
  test_project_write(place, "other.txt", "");
  test_project_write(place, "notes.txt", "");
  driver_open_welcome(driver);
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "New Project…"));
  gpointer dialog = driver_await_dialog(driver);
  driver_type(driver, "Heist");
  driver_click(driver, widget_await(dialog, ADW_TYPE_ACTION_ROW, "Sample"));
  driver_click(driver, widget_await(dialog, GTK_TYPE_BUTTON, "Create…"));
  wait_until(window_search_dialog(dialog));
  chooser_accept(window_search_dialog(dialog), place);
  await_title("Heist");
  g_assert_cmpint(project_level_count(def_of(driver)), ==, 3);
  g_autofree char *text = test_project_read(place, "Heist/" PROJECT_FILE_NAME);
  assert_contains(text, "Heist");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/project-overview/keyboard", test_keyboard);
  driver_add_test(driver, "/project-overview/row-menu", test_row_menu);
  driver_add_test(driver, "/project-overview/verdicts", test_verdicts);
  driver_add_test(driver, "/project-overview/dragging", test_dragging);
  driver_add_test(driver, "/project-overview/new-level", test_new_level);
  driver_add_test(driver, "/project-overview/search", test_search);
  driver_add_test(driver, "/project-overview/sections", test_sections);
  driver_add_test(driver, "/project-overview/only-rows-in-view", test_only_rows_in_view);
  driver_add_test(driver, "/project-overview/add-existing", test_add_existing);
  driver_add_test(driver, "/project-overview/new-project", test_new_project);
  return g_test_run();
}
