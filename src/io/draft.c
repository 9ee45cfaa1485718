#include "io/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "io/disk.h"
#include "io/level-file.h"

#define FOLDER "drafts"

struct Draft {
  GFile *file;
  char *note_path;
  int note; /* open and locked, or -1 */
  GFile *original;
  char *stamp;
};

static Draft *draft_for(GFile *file) {
  Draft *draft = g_new0(Draft, 1);
  draft->file = g_object_ref(file);
  draft->note_path = g_strconcat(g_file_peek_path(file), ".note", NULL);
  draft->note = -1;
  return draft;
}

Draft *draft_new(void) {
  g_autoptr(GFile) folder = disk_data_folder(FOLDER);
  g_autofree char *id = g_uuid_string_random();
  g_autofree char *name = g_strconcat(id, LEVEL_SUFFIX, NULL);
  g_autoptr(GFile) file = g_file_get_child(folder, name);
  return draft_for(file);
}

static void unlock(Draft *draft) {
  if (draft->note >= 0)
    g_close(draft->note, NULL);
  draft->note = -1;
}

void draft_free(Draft *draft) {
  if (!draft)
    return;
  unlock(draft);
  g_object_unref(draft->file);
  g_clear_object(&draft->original);
  g_free(draft->note_path);
  g_free(draft->stamp);
  g_free(draft);
}

static gboolean lock(Draft *draft) {
  if (draft->note >= 0)
    return TRUE;
  draft->note = g_open(draft->note_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (draft->note >= 0 && flock(draft->note, LOCK_EX | LOCK_NB) != 0)
    unlock(draft);
  return draft->note >= 0;
}

gboolean draft_write_text(Draft *draft, const char *text, GFile *original, const char *stamp,
                          GError **error) {
  g_autofree char *uri = original ? g_file_get_uri(original) : g_strdup("");
  g_autofree char *note = g_strdup_printf("%s\n%s\n", uri, stamp ? stamp : "");
  /* In place, because a lock stays with the file that a rename would replace. */
  if (!lock(draft) || pwrite(draft->note, note, strlen(note), 0) < 0) {
    int code = errno;
    g_set_error(error, G_IO_ERROR, g_io_error_from_errno(code), "%s: %s", draft->note_path,
                g_strerror(code));
    return FALSE;
  }
  return disk_write(draft->file, text, strlen(text), error);
}

gboolean draft_write(Draft *draft, const Level *level, GFile *original, const char *stamp,
                     GError **error) {
  g_autofree char *text = level_to_checked_text(level, draft->file, error);
  return text && draft_write_text(draft, text, original, stamp, error);
}

void draft_delete(Draft *draft) {
  if (draft->note < 0)
    return;
  g_file_delete(draft->file, NULL, NULL);
  g_unlink(draft->note_path);
  unlock(draft);
}

static void read_note(Draft *draft) {
  g_autofree char *note = NULL;
  if (!g_file_get_contents(draft->note_path, &note, NULL, NULL))
    return;
  g_auto(GStrv) lines = g_strsplit(note, "\n", 3);
  if (g_strv_length(lines) == 3 && *lines[0]) {
    draft->original = g_file_new_for_uri(lines[0]);
    draft->stamp = *lines[1] ? g_strdup(lines[1]) : NULL;
  }
}

GPtrArray *draft_claim_orphans(void) {
  g_autoptr(GFile) folder = disk_data_folder(FOLDER);
  g_autoptr(GPtrArray) files = disk_list(folder, LEVEL_SUFFIX);
  GPtrArray *orphans = g_ptr_array_new_with_free_func((GDestroyNotify)draft_free);
  for (guint i = 0; i < files->len; i++) {
    g_autoptr(Draft) draft = draft_for(files->pdata[i]);
    if (lock(draft)) {
      read_note(draft);
      g_ptr_array_add(orphans, g_steal_pointer(&draft));
    }
  }
  return orphans;
}

GFile *draft_get_file(const Draft *draft) {
  return draft->file;
}
GFile *draft_get_original(const Draft *draft) {
  return draft->original;
}
const char *draft_get_stamp(const Draft *draft) {
  return draft->stamp;
}
