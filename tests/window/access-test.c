/* Every control has a name that a screen reader can say. */
#include "edit/aids.h"
#include "io/project-template.h"
#include "model/prefab-copy.h"
#include "window/driver.h"
#include "window/screen-reader.h"

#define READER_KEY "screen-reader"
#define WHITE_PIXEL                                                                                \
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABAQAAAAA3bvkkAAAACklEQVQI12NoAAAAggCB3UNq9AAAAABJRU5ErkJggg=="

/* GTK 4.8 calls a button with a mnemonic “_Save Save”. */
static gboolean has_name(gconstpointer control, gconstpointer name) {
  return g_str_has_suffix(((const Control *)control)->name, name);
}

static GPtrArray *list_controls(Driver *driver) {
  settle();
  return screen_reader_list_controls(g_object_get_data(G_OBJECT(driver->application), READER_KEY));
}

/* `landmark` is a control that proves that the reader saw the right thing. */
static void check_names(Driver *driver, const char *landmark) {
  g_autoptr(GPtrArray) controls = NULL;
  gint64 deadline = g_get_monotonic_time() + 60 * G_TIME_SPAN_SECOND;
  while (!g_ptr_array_find_with_equal_func(controls = list_controls(driver), landmark, has_name,
                                           NULL)) {
    g_ptr_array_unref(controls);
    test_spin(deadline, landmark);
  }
  for (guint i = 0; i < controls->len; i++) {
    const Control *control = controls->pdata[i];
    if (!*control->name) {
      g_test_message("a %s has no name in “%s”", control->role, control->within);
      g_test_fail();
    }
  }
}

static void test_welcome(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "recent.prowl.json", FAR_PLAYER);
  gtk_window_destroy(GTK_WINDOW(driver->window));
  driver_open_welcome(driver);
  check_names(driver, "Main Menu");
}

/* Selects one of each kind that has not been seen yet. The outline is long, and has been read. */
static void check_kinds(Driver *driver, GHashTable *seen) {
  g_settings_set_boolean(driver->settings, "show-outline", FALSE);
  g_settings_set_boolean(driver->settings, "show-inspector", TRUE);
  LEVEL_FOR_EACH (slot, driver_level(driver), NULL)
    if (g_hash_table_add(seen, (gpointer)level_get(driver_level(driver), slot)->kind)) {
      prowl_editor_select(driver_editor(driver), &slot, 1);
      const Kind *kind = level_get(driver_level(driver), slot)->kind;
      check_names(driver, kind == &note_kind ? "Text" : kind == &prefab_kind ? "Mirrored" : "Name");
    }
}

static void check_tool_options(Driver *driver) {
  ProwlEditor *editor = driver_editor(driver);
  g_settings_set_boolean(driver->settings, "show-outline", FALSE);
  g_settings_set_boolean(driver->settings, "show-inspector", FALSE);
  for (const ToolInfo *tool = prowl_editor_get_editing(editor)->tools; tool->name; tool++)
    if (tool->options) {
      prowl_editor_use_tool(editor, tool);
      check_names(driver, tool->options->fields[0].label);
    }
  prowl_editor_rest_tool(editor);
}

static void test_editor_and_playtest(Driver *driver) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_autoptr(GFile) every_patrol_kind = g_file_new_for_path(
      g_test_get_filename(G_TEST_DIST, "support/fixtures/level-v1.prowl.json", NULL));
  driver_open_file(driver, every_patrol_kind);
  /* Menus go by what they set, not by their value. */
  check_names(driver, "Controls");
  check_names(driver, "Type of a New Property");
  check_kinds(driver, seen);
  g_autoptr(GFile) aids = driver_open_entities(
      driver, "aids.prowl.json",
      "{'id': 1, 'kind': 'note', 'position': [0, 0]},"
      "{'id': 3, 'kind': 'light', 'position': [2, 2], 'tags': ['hall']},"
      "{'id': 4, 'kind': 'camera', 'position': [4, 2]},"
      "{'id': 5, 'kind': 'switch', 'position': [6, 2], 'triggers': [{'do': 'turn-off'}]},"
      "{'id': 6, 'kind': 'prefab', 'position': [8, 2], 'prefab': 'Post'},"
      "{'id': 2, 'kind': 'picture', 'corners': [[0, 0], [8, 0], [8, 4], [0, 4]],"
      " 'image': '" WHITE_PIXEL "'}");
  check_kinds(driver, seen);
  for (int i = 0; mode_at(i); i++) {
    driver_reset(driver);
    driver_open_template(driver, mode_at(i)->templates[0].name);
    check_names(driver, "Level Canvas");
    g_settings_set_boolean(driver->settings, "show-debugger", TRUE);
    driver_play_paused(driver);
    check_names(driver, "Playtest");
    driver_key(driver, "Escape");
    check_tool_options(driver);
    check_kinds(driver, seen);
    for (const Kind *const *kind = mode_at(i)->kinds; *kind; kind++)
      if (!g_hash_table_contains(seen, *kind))
        g_test_fail_printf("no level here has a %s", (*kind)->name);
  }
}

static void test_drawer(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(
      driver, "drawer.prowl.json", FAR_PLAYER ", {'id': 2, 'kind': 'player', 'position': [0, 0]}");
  driver_key(driver, "ctrl+shift+m");
  check_names(driver, "Delete It");
  driver_key(driver, "ctrl+b");
  check_names(driver, "Search Options");
}

static void test_difficulty(Driver *driver) {
  g_settings_set_boolean(driver->settings, "show-outline", FALSE);
  g_settings_set_boolean(driver->settings, "show-inspector", FALSE);
  g_autoptr(GFile) file = driver_open_entities(driver, "short.prowl.json",
                                               "{'id': 1, 'kind': 'player', 'position': [0, 0]},"
                                               "{'id': 2, 'kind': 'treasure', 'position': [1, 0]}");
  driver_key(driver, "ctrl+shift+d");
  driver_click(driver, driver_find(driver, GTK_TYPE_TOGGLE_BUTTON, "Runs"));
  check_names(driver, "Run 1");
  driver_click(driver, driver_find(driver, GTK_TYPE_TOGGLE_BUTTON, "Tune"));
  check_names(driver, "Target Win Rate");
}

static void test_dialogs(Driver *driver) {
  static const char *const dialogs[][2] = {{"win.palette", "Command"},
                                           {"win.shortcuts", "Close"},
                                           {"win.preferences", "Mute"},
                                           {"win.save-prefab", "Cancel"},
                                           {"window.close", "Discard"}};
  g_settings_set_boolean(driver->settings, "show-outline", FALSE);
  g_settings_set_boolean(driver->settings, "show-inspector", FALSE);
  g_autoptr(GFile) file = driver_open_entities(driver, "dialogs.prowl.json", FAR_PLAYER);
  driver_key(driver, "ctrl+a Right");
  for (int i = 0; i < COUNT_OF(dialogs); i++) {
    gtk_widget_activate_action(GTK_WIDGET(driver->window), dialogs[i][0], NULL);
    driver_await_dialog(driver);
    check_names(driver, dialogs[i][1]);
    driver_key(driver, "Escape");
    driver_await_no_dialog(driver);
  }
}

static void test_a_project(Driver *driver) {
  static const char *const sections[][2] = {{"Prefabs", "Guard Post"},
                                            {"Difficulty", "Difficulty"},
                                            {"Exports", "Remove Export"},
                                            {"Tests", "Remove Test"},
                                            {"Levels", "Level Menu"}};
  g_autoptr(GFile) folder = test_file("sample", NULL);
  g_assert_true(project_create(folder, PROJECT_SAMPLE, NULL, NULL));
  driver_open_project(driver, folder);
  for (int i = 0; i < COUNT_OF(sections); i++) {
    driver_click(driver, driver_find(driver, GTK_TYPE_LIST_BOX_ROW, sections[i][0]));
    check_names(driver, sections[i][1]);
  }
  driver_key(driver, "ctrl+shift+F5");
  check_names(driver, "Start Mission");
  driver_key(driver, "ctrl+shift+n");
  check_names(driver, "Sample");
}

static void test_types(Driver *driver) {
  g_settings_set_boolean(driver->settings, "show-outline", FALSE);
  g_autoptr(GFile) folder = test_project("types", "");
  test_project_write(
      folder, "levels/yard.prowl.json",
      "{'format': 'prowl-level', 'version': 2, 'mode': 'patrol', "
      "'types': {'safe': {'kind': 'marker', 'fields': ["
      "{'name': 'a', 'type': 'number'}, {'name': 'b', 'type': 'text'}, "
      "{'name': 'c', 'type': 'flag'}, {'name': 'd', 'type': 'choice'}, "
      "{'name': 'e', 'type': 'link'}, {'name': 'f', 'type': 'list'}]}}, "
      "'entities': [{'id': 1, 'type': 'safe', 'position': [0, 0], 'properties': {'a': 1}}]}");
  driver_open_project(driver, folder);
  driver_open_document(driver, "levels/yard.prowl.json");
  driver_key(driver, "ctrl+a");
  check_names(driver, "a Is Overridden");
  driver_click(driver, driver_find(driver, GTK_TYPE_MENU_BUTTON, "Types"));
  check_names(driver, "New Type…");
  driver_key(driver, "Escape");
  static const char *const dialogs[][2] = {{"win.edit-types", "Field Name"},
                                           {"win.new-type", "Kind"}};
  for (int i = 0; i < COUNT_OF(dialogs); i++) {
    gtk_widget_activate_action(GTK_WIDGET(driver->window), dialogs[i][0], NULL);
    driver_await_dialog(driver);
    check_names(driver, dialogs[i][1]);
    driver_key(driver, "Escape");
    driver_await_no_dialog(driver);
  }
}

static void test_import_and_help(Driver *driver) {
  g_autoptr(GFile) map =
      g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "formats/import/keep.ldtk", NULL));
  driver_open_welcome(driver);
  driver_key(driver, "ctrl+i");
  driver_choose_file(driver, map);
  check_names(driver, "” becomes");
  driver_answer(driver, "Cancel");
  driver_key(driver, "F1");
  check_names(driver, "Search the Help");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autoptr(ScreenReader) reader = screen_reader_new();
  g_autofree Driver *driver = driver_new();
  g_object_set_data(G_OBJECT(driver->application), READER_KEY, reader);
  driver_add_test(driver, "/access/welcome", test_welcome);
  driver_add_test(driver, "/access/project", test_a_project);
  driver_add_test(driver, "/access/editor-and-playtest", test_editor_and_playtest);
  driver_add_test(driver, "/access/drawer", test_drawer);
  driver_add_test(driver, "/access/difficulty", test_difficulty);
  driver_add_test(driver, "/access/dialogs", test_dialogs);
  driver_add_test(driver, "/access/types", test_types);
  driver_add_test(driver, "/access/import-and-help", test_import_and_help);
  return g_test_run();
}
