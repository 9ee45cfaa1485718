#include "analysis/proof-store.h"

#include <glib/gstdio.h>

#include "io/disk.h"
#include "io/level-file.h"

static GFile *store_folder(void) {
  return g_file_new_build_filename(g_get_user_cache_dir(), "prowl", "proofs", NULL);
}

static GFile *file_for(const char *checksum) {
  g_autoptr(GFile) folder = store_folder();
  g_autofree char *name = g_strconcat(checksum, REPLAY_SUFFIX, NULL);
  return g_file_get_child(folder, name);
}

static gint64 time_written(GFile *file) {
  GStatBuf status;
  return g_stat(g_file_peek_path(file), &status) == 0 ? status.st_mtime : 0;
}

static int compare_newest_first(gconstpointer first, gconstpointer second) {
  gint64 a = time_written(*(GFile *const *)first);
  gint64 b = time_written(*(GFile *const *)second);
  return (a < b) - (a > b);
}

static void make_room(GFile *folder) {
  g_autoptr(GPtrArray) files = disk_list(folder, REPLAY_SUFFIX);
  g_ptr_array_sort(files, compare_newest_first);
  for (guint i = MAX_STORED_PROOFS - 1; i < files->len; i++)
    g_file_delete(files->pdata[i], NULL, NULL);
}

void proof_store_keep(const Solution *solution) {
  g_autoptr(GFile) folder = store_folder();
  g_autoptr(GFile) file = file_for(solution->replay->level_hash);
  g_file_make_directory_with_parents(folder, NULL, NULL);
  make_room(folder);
  replay_save(solution->replay, file, NULL);
}

Solution *proof_store_recall(const Level *level, GCancellable *cancellable) {
  g_autofree char *checksum = level_checksum(level);
  g_autoptr(GFile) file = file_for(checksum);
  g_autoptr(Replay) replay = replay_load(file, NULL);
  return replay
             ? solution_from_inputs(level, level_settings(level)->seed, replay->inputs, cancellable)
             : NULL;
}
