/* Projects to test with. */
#include "window/driver.h"

#define LEVEL(name, guard, treasure_x)                                                             \
  "{'format': 'prowl-level', 'version': 2, 'mode': 'patrol', 'name': '" name "', 'entities': ["    \
  "{'id': 1, 'kind': 'player', 'position': [0, 0]},"                                               \
  "{'id': 2, 'kind': 'treasure', 'score': 5, 'position': [" treasure_x ", 0]},"                    \
  "{'id': 3, 'type': 'clerk', 'position': [10, 14], 'name': '" guard "'}]}"

GFile *test_project_file(GFile *folder, const char *path) {
  return g_file_resolve_relative_path(folder, path);
}

void test_project_write(GFile *folder, const char *path, const char *json) {
  g_autoptr(GFile) file = test_project_file(folder, path);
  g_autofree char *parent = g_path_get_dirname(g_file_peek_path(file));
  g_autofree char *text = json_quotes(json);
  g_assert_cmpint(g_mkdir_with_parents(parent, 0700), ==, 0);
  g_assert_true(g_file_set_contents(g_file_peek_path(file), text, -1, NULL));
}

char *test_project_read(GFile *folder, const char *path) {
  g_autoptr(GFile) file = test_project_file(folder, path);
  return g_file_query_exists(file, NULL) ? test_file_contents(file) : NULL;
}

GFile *test_project(const char *name, const char *members) {
  GFile *folder = test_file(name, NULL);
  g_autofree char *text =
      g_strdup_printf("{'format': 'prowl-project', 'version': 1, 'name': 'Night Work', %s"
                      "'levels': ['levels/yard.prowl.json', 'levels/cellar.prowl.json'],"
                      "'prefabs': [{'name': 'Post', 'file': 'prefabs/post.prowl.json'}],"
                      "'types': {'clerk': {'kind': 'guard', 'speed': 1.25}}}",
                      members);
  test_project_write(folder, PROJECT_FILE_NAME, text);
  test_project_write(folder, "levels/yard.prowl.json", LEVEL("Yard", "Otto", "2"));
  test_project_write(folder, "levels/cellar.prowl.json", LEVEL("Cellar", "Uwe", "6"));
  test_project_write(folder, "prefabs/post.prowl.json",
                     "{'format': 'prowl-level', 'version': 2, 'mode': 'patrol', 'entities': ["
                     "{'id': 1, 'type': 'clerk', 'position': [0, 0]}]}");
  return folder;
}

void driver_open_project(Driver *self, GFile *file) {
  ProwlWindow *window = prowl_window_new(GTK_APPLICATION(self->application), self->settings);
  prowl_window_open(window, file);
  settle();
  g_assert_nonnull(prowl_window_get_project(window));
  driver_use_window(self, window);
}

ProwlProject *driver_project(Driver *self) {
  return prowl_window_get_project(self->window);
}

void driver_open_document(Driver *self, const char *path) {
  gtk_widget_activate_action(GTK_WIDGET(self->window), "win.open-document", "s", path);
  settle();
  g_assert_cmpstr(prowl_page_get_path(prowl_window_get_page(self->window)), ==, path);
}
