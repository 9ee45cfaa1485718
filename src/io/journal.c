/* A write-ahead log. Every new text goes into one journal, which is saved atomically, before any
 * file is touched; the journal is deleted last. Each entry has the checksum of what it replaces, so
 * that finishing it later can't overwrite anybody's work. */
#include "io/journal.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "io/disk.h"
#include "io/error.h"
#include "io/inner-path.h"
#include "io/portal.h"

/* A path, the old checksum and the new text. Each of the last two is missing if the file is. */
#define ENTRY_TYPE "(smsms)"

typedef struct {
  GFile *file;
  GBytes *old, *new; /* NULL for no file */
} Entry;

static void change_clear(gpointer change) {
  g_free(((FileChange *)change)->path);
  g_free(((FileChange *)change)->text);
}

GArray *journal_new_changes(void) {
  GArray *changes = g_array_new(FALSE, FALSE, sizeof(FileChange));
  g_array_set_clear_func(changes, change_clear);
  return changes;
}

void journal_add_change(GArray *changes, const char *path, char *text) {
  FileChange change = {.path = g_strdup(path)};
  change.text = text;
  g_array_append_val(changes, change);
}

static void entry_clear(gpointer data) {
  Entry *entry = data;
  g_clear_object(&entry->file);
  g_clear_pointer(&entry->old, g_bytes_unref);
  g_clear_pointer(&entry->new, g_bytes_unref);
}

static GArray *entries_new(void) {
  GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));
  g_array_set_clear_func(entries, entry_clear);
  return entries;
}

/* Reads what the file holds now. It borrows the text. */
static const Entry *add_entry(GArray *entries, GFile *folder, const char *path, const char *text,
                              GError **error) {
  Entry entry = {.file = inner_path_to_file(folder, path, error),
                 .new = text ? g_bytes_new_static(text, strlen(text)) : NULL};
  gboolean exists = entry.file && g_file_query_exists(entry.file, NULL);
  entry.old = exists ? disk_read(entry.file, error) : NULL;
  g_array_append_val(entries, entry);
  return entry.file && (entry.old || !exists) ? &g_array_index(entries, Entry, entries->len - 1)
                                              : NULL;
}

static char *checksum_of(GBytes *bytes) {
  return bytes ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes) : NULL;
}

static gboolean is_done(const Entry *entry) {
  return entry->old && entry->new ? g_bytes_equal(entry->old, entry->new)
                                  : entry->old == entry->new;
}

static gboolean put(GFile *file, GBytes *bytes, GError **error) {
  if (!bytes)
    return g_file_delete(file, NULL, error);
  g_autofree char *parent = g_path_get_dirname(g_file_peek_path(file));
  g_mkdir_with_parents(parent, 0777); /* if this fails, so does the write that follows */
  return disk_write(file, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

/* Returns how many were applied. */
static guint apply(const GArray *entries, GError **error) {
  for (guint i = 0; i < entries->len; i++) {
    const Entry *entry = &g_array_index(entries, Entry, i);
    if (!is_done(entry) && !put(entry->file, entry->new, error))
      return i;
  }
  return entries->len;
}

static gboolean roll_back(const GArray *entries, guint count) {
  while (count--) {
    const Entry *entry = &g_array_index(entries, Entry, count);
    if (!is_done(entry) && !put(entry->file, entry->old, NULL))
      return FALSE;
  }
  return TRUE;
}

static gboolean commit(GFile *folder, GFile *journal, const GArray *changes, GError **error) {
  g_autoptr(GArray) entries = entries_new();
  g_autoptr(GVariantBuilder) builder = g_variant_builder_new(G_VARIANT_TYPE("a" ENTRY_TYPE));
  for (guint i = 0; i < changes->len; i++) {
    const FileChange *change = &g_array_index(changes, FileChange, i);
    const Entry *entry = add_entry(entries, folder, change->path, change->text, error);
    if (!entry)
      return FALSE;
    g_autofree char *checksum = checksum_of(entry->old);
    g_variant_builder_add(builder, ENTRY_TYPE, change->path, checksum, change->text);
  }
  if (entries->len <= 1)
    return apply(entries, error) == entries->len;

  g_autoptr(GVariant) log = g_variant_ref_sink(g_variant_builder_end(builder));
  if (!disk_write(journal, g_variant_get_data(log), g_variant_get_size(log), error))
    return FALSE;
  guint count = apply(entries, error);
  if (count == entries->len || roll_back(entries, count))
    g_file_delete(journal, NULL, NULL);
  return count == entries->len;
}

static gboolean refuse(GFile *journal, const char *path, GError **error) {
  g_autofree char *name = portal_name_file(journal);
  g_set_error(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT,
              _("%s holds a save that was cut short. It can’t be finished, since “%s” has changed. "
                "Move it out of the folder to go on without that save."),
              name, path);
  return FALSE;
}

static gboolean recover(GFile *folder, GFile *journal, GError **error) {
  if (!g_file_query_exists(journal, NULL))
    return TRUE;
  g_autoptr(GBytes) bytes = g_file_load_bytes(journal, NULL, NULL, error);
  if (!bytes)
    return FALSE;
  g_autoptr(GVariant) log =
      g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE("a" ENTRY_TYPE), bytes, FALSE));
  if (!g_variant_is_normal_form(log))
    return refuse(journal, JOURNAL_NAME, error);
  g_autoptr(GArray) entries = entries_new();
  for (gsize i = 0; i < g_variant_n_children(log); i++) {
    const char *path = NULL;
    const char *expected = NULL;
    const char *text = NULL;
    g_variant_get_child(log, i, "(&sm&sm&s)", &path, &expected, &text);
    const Entry *entry = add_entry(entries, folder, path, text, error);
    if (!entry)
      return FALSE;
    g_autofree char *checksum = checksum_of(entry->old);
    if (!g_str_has_suffix(path, ".json") || (!is_done(entry) && g_strcmp0(checksum, expected) != 0))
      return refuse(journal, path, error);
  }
  return apply(entries, error) == entries->len && g_file_delete(journal, NULL, error);
}

/* With NULL changes it only recovers. The lock ends with the process, and so tells a crash from a
 * save that is under way. */
static gboolean run_locked(GFile *folder, const GArray *changes, GError **error) {
  g_autoptr(GFile) journal = inner_path_to_file(folder, JOURNAL_NAME, error);
  if (!journal)
    return FALSE;
  if (!changes && !g_file_query_exists(journal, NULL))
    return TRUE;
  int lock = g_open(g_file_peek_path(folder), O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  if (lock >= 0)
    flock(lock, LOCK_EX);
  gboolean ok =
      recover(folder, journal, error) && (!changes || commit(folder, journal, changes, error));
  if (lock >= 0)
    g_close(lock, NULL);
  return ok;
}

gboolean journal_commit(GFile *folder, const GArray *changes, GError **error) {
  return run_locked(folder, changes, error);
}

gboolean journal_recover(GFile *folder, GError **error) {
  return run_locked(folder, NULL, error);
}
