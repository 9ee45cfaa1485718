#include "io/project-disk.h"

#include "io/disk.h"
#include "io/inner-path.h"
#include "io/journal.h"
#include "io/level-file.h"
#include "io/portal.h"

static void file_reading_clear(gpointer data) {
  FileReading *reading = data;
  g_free(reading->path);
  g_clear_pointer(&reading->version.level, level_unref);
  g_free(reading->version.stamp);
  g_clear_error(&reading->error);
}

void project_reading_free(ProjectReading *reading) {
  g_object_unref(reading->folder);
  g_clear_pointer(&reading->def, project_def_unref);
  g_clear_error(&reading->error);
  g_free(reading->stamp);
  g_array_unref(reading->files);
  g_free(reading);
}

static char *stamp_of(GFile *folder, const char *path) {
  g_autoptr(GFile) file = g_file_resolve_relative_path(folder, path);
  return disk_stamp(file);
}

static gboolean is_known(GHashTable *stamps, const char *path, const char *stamp) {
  gpointer known = NULL;
  return stamps && g_hash_table_lookup_extended(stamps, path, NULL, &known) &&
         g_strcmp0(known, stamp) == 0;
}

/* Each stamp is taken first, so that a change during the reading is noticed later. */
static ProjectReading *read_def(GFile *folder, GHashTable *stamps) {
  ProjectReading *reading = g_new(ProjectReading, 1);
  *reading = (ProjectReading){.folder = g_object_ref(folder),
                              .files = g_array_new(FALSE, FALSE, sizeof(FileReading))};
  g_array_set_clear_func(reading->files, file_reading_clear);
  gboolean is_whole = journal_recover(folder, &reading->error);
  reading->stamp = stamp_of(folder, PROJECT_FILE_NAME);
  if (is_whole && !is_known(stamps, PROJECT_FILE_NAME, reading->stamp))
    reading->def = project_load(folder, &reading->error);
  return reading;
}

static void read_file(ProjectReading *project, const char *path, GHashTable *stamps,
                      LoadOptions options) {
  g_autofree char *stamp = stamp_of(project->folder, path);
  if (is_known(stamps, path, stamp))
    return;
  FileReading reading = {.path = g_strdup(path), .version.stamp = g_steal_pointer(&stamp)};
  g_autoptr(GFile) file = inner_path_to_file(project->folder, path, &reading.error);
  reading.version.level = file ? level_load_with(file, options, &reading.error) : NULL;
  g_array_append_val(project->files, reading);
}

ProjectReading *project_read(GFile *folder, GCancellable *cancellable, int *progress,
                             GError **error) {
  g_autoptr(ProjectReading) reading = read_def(folder, NULL);
  if (reading->error) {
    g_propagate_error(error, g_steal_pointer(&reading->error));
    return NULL;
  }
  g_autoptr(GPtrArray) paths = project_list_paths(reading->def);
  for (guint i = 0; i < paths->len; i++) {
    if (progress)
      g_atomic_int_set(progress, (int)(i * LEVEL_PROGRESS_FULL / paths->len));
    read_file(reading, paths->pdata[i], NULL,
              (LoadOptions){.library.types = reading->def->types, .cancellable = cancellable});
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
      return NULL;
  }
  return g_steal_pointer(&reading);
}

ProjectReading *project_read_changes(GFile *folder, const ProjectDef *def, GHashTable *stamps) {
  ProjectReading *reading = read_def(folder, stamps);
  g_autoptr(GPtrArray) paths = project_list_paths(def);
  if (reading->def)
    g_ptr_array_extend_and_steal(paths, project_list_paths(reading->def));
  g_autoptr(GList) known = g_hash_table_get_keys(stamps);
  for (GList *item = known; item; item = item->next)
    g_ptr_array_add(paths, item->data);

  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  g_hash_table_add(seen, (gpointer)PROJECT_FILE_NAME);
  for (guint i = 0; i < paths->len; i++)
    if (g_hash_table_add(seen, paths->pdata[i]))
      read_file(reading, paths->pdata[i], stamps,
                (LoadOptions){.library.types = (reading->def ? reading->def : def)->types});
  return reading;
}

static void file_writing_clear(gpointer data) {
  FileWriting *writing = data;
  g_free(writing->path);
  g_free(writing->old_path);
  g_free(writing->stamp);
  g_clear_pointer(&writing->level, level_unref);
  g_clear_pointer(&writing->def, project_def_unref);
}

GArray *project_new_writings(void) {
  GArray *writings = g_array_new(FALSE, FALSE, sizeof(FileWriting));
  g_array_set_clear_func(writings, file_writing_clear);
  return writings;
}

static gboolean check_unchanged(GFile *folder, const char *path, const char *stamp,
                                GError **error) {
  g_autofree char *found = stamp_of(folder, path);
  if (!found || g_strcmp0(found, stamp) == 0)
    return TRUE;
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
              _("%s: another program has changed the file"), path);
  return FALSE;
}

/* A file that opens is never replaced by one that doesn't. */
static char *def_to_checked_text(const ProjectDef *def, GFile *file, GError **error) {
  g_autofree char *text = project_to_text(def);
  g_autofree char *name = portal_name_file(file);
  g_autoptr(ProjectDef) again = project_parse(text, -1, name, error);
  return again ? g_steal_pointer(&text) : NULL;
}

static gboolean add_changes(GArray *changes, GFile *folder, const FileWriting *writing,
                            gboolean overwrites, GError **error) {
  gboolean is_moved = !g_str_equal(writing->path, writing->old_path);
  if (!overwrites && (!check_unchanged(folder, writing->old_path, writing->stamp, error) ||
                      (is_moved && !check_unchanged(folder, writing->path, NULL, error))))
    return FALSE;
  g_autoptr(GFile) file = g_file_resolve_relative_path(folder, writing->path);
  char *text = writing->def ? def_to_checked_text(writing->def, file, error)
                            : level_to_checked_text(writing->level, file, error);
  if (!text)
    return FALSE;
  journal_add_change(changes, writing->path, text);
  if (is_moved)
    journal_add_change(changes, writing->old_path, NULL);
  return TRUE;
}

gboolean project_write(GFile *folder, GArray *writings, gboolean overwrites, GError **error) {
  g_autoptr(GArray) changes = journal_new_changes();
  for (guint i = 0; i < writings->len; i++)
    if (!add_changes(changes, folder, &g_array_index(writings, FileWriting, i), overwrites, error))
      return FALSE;
  if (!journal_commit(folder, changes, error))
    return FALSE;
  for (guint i = 0; i < writings->len; i++) {
    FileWriting *writing = &g_array_index(writings, FileWriting, i);
    g_free(writing->stamp);
    writing->stamp = stamp_of(folder, writing->path);
  }
  return TRUE;
}
