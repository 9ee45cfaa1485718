#include "support/projects.h"

void test_folder_put(GFile *folder, const char *path, const char *text) {
  g_autofree char *full = g_build_filename(g_file_peek_path(folder), path, NULL);
  g_autofree char *parent = g_path_get_dirname(full);
  g_autofree char *json = json_quotes(text);
  g_assert_cmpint(g_mkdir_with_parents(parent, 0700), ==, 0);
  g_assert_true(g_file_set_contents(full, json, -1, NULL));
}

GFile *test_folder_with(const char *const *files) {
  g_autofree char *path = g_dir_make_tmp("prowl-project-XXXXXX", NULL);
  GFile *folder = g_file_new_for_path(path);
  for (; *files; files += 2)
    test_folder_put(folder, files[0], files[1]);
  return folder;
}

char *test_folder_get(GFile *folder, const char *path) {
  g_autofree char *full = g_build_filename(g_file_peek_path(folder), path, NULL);
  char *text = NULL;
  return g_file_get_contents(full, &text, NULL, NULL) ? g_strdelimit(text, "\"", '\'') : NULL;
}

void test_folder_delete(GFile *folder) {
  g_assert_true(g_spawn_sync(NULL, (char *[]){"rm", "-rf", (char *)g_file_peek_path(folder), NULL},
                             NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL));
  g_object_unref(folder);
}

ProwlProjectStore *test_store_open(GFile *folder) {
  g_autoptr(GError) error = NULL;
  g_autoptr(ProjectReading) reading = project_read(folder, NULL, NULL, &error);
  g_assert_no_error(error);
  return prowl_project_store_new(reading);
}

static void keep_error(GError **kept, const GError *error) {
  *kept = error ? g_error_copy(error) : NULL;
}

GError *test_store_save(ProwlProjectStore *store, gboolean overwrites) {
  GError *error = NULL;
  gulong handler = g_signal_connect_swapped(store, "saved", G_CALLBACK(keep_error), &error);
  prowl_project_store_save(store, overwrites);
  wait_until(!prowl_project_store_is_saving(store));
  g_signal_handler_disconnect(store, handler);
  return error;
}

ProwlEditor *test_project_editor(ProwlProject *project, const char *path) {
  ProwlEditor *editor = prowl_editor_new(
      prowl_document_file_get_document(prowl_project_get_document_file(project, path)));
  prowl_editor_set_project(editor, project);
  return editor;
}

char *test_entity_line(const Level *level, gint32 id) {
  g_autofree char *text = level_to_text(level);
  g_autofree char *head = g_strdup_printf("{\"id\": %d,", id);
  const char *start = strstr(text, head);
  size_t length = start ? strcspn(start, "\n") : 0;
  return start ? g_strdelimit(g_strndup(start, length - (start[length - 1] == ',')), "\"", '\'')
               : g_strdup("");
}
