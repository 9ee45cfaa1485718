#include "io/folder-watch.h"

/* A file that is written without pause must not put the news off for ever. */
enum { SETTLE_DELAY_MS = 200, MAX_DELAY_MS = 2000 };

struct FolderWatch {
  GFile *folder;
  GHashTable *monitors; /* by relative path */
  FolderWatchFunc changed;
  gpointer data;
  guint source;
  gint64 first_event;
};

static gboolean on_settled(gpointer data) {
  FolderWatch *self = data;
  self->source = 0;
  self->changed(self->data);
  return G_SOURCE_REMOVE;
}

static void on_event(FolderWatch *self) {
  if (!self->source)
    self->first_event = g_get_monotonic_time();
  else if (g_get_monotonic_time() - self->first_event > MAX_DELAY_MS * G_TIME_SPAN_MILLISECOND)
    return;
  g_clear_handle_id(&self->source, g_source_remove);
  self->source = g_timeout_add(SETTLE_DELAY_MS, on_settled, self);
}

static void drop_monitor(gpointer monitor) {
  g_file_monitor_cancel(monitor);
  g_object_unref(monitor);
}

/* Its parents too, which see it when a checkout deletes it and makes it again. */
static void add_folder(FolderWatch *self, const char *path) {
  if (g_hash_table_contains(self->monitors, path))
    return;
  g_autoptr(GFile) folder = g_file_resolve_relative_path(self->folder, path);
  GFileMonitor *monitor = g_file_monitor_directory(folder, G_FILE_MONITOR_NONE, NULL, NULL);
  if (!monitor)
    return;
  g_signal_connect_swapped(monitor, "changed", G_CALLBACK(on_event), self);
  g_hash_table_insert(self->monitors, g_strdup(path), monitor);
  g_autofree char *parent = g_path_get_dirname(path);
  add_folder(self, parent);
}

FolderWatch *folder_watch_new(GFile *folder, FolderWatchFunc changed, gpointer data) {
  FolderWatch *self = g_new(FolderWatch, 1);
  *self = (FolderWatch){.folder = g_object_ref(folder),
                        .monitors =
                            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, drop_monitor),
                        .changed = changed,
                        .data = data};
  add_folder(self, ".");
  return self;
}

void folder_watch_free(FolderWatch *self) {
  g_hash_table_unref(self->monitors);
  g_clear_handle_id(&self->source, g_source_remove);
  g_object_unref(self->folder);
  g_free(self);
}

void folder_watch_add(FolderWatch *self, const GPtrArray *paths) {
  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *folder = g_path_get_dirname(paths->pdata[i]);
    add_folder(self, folder);
  }
}
