#include "io/disk.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include "io/error.h"
#include "io/portal.h"
#include "model/limits.h"

enum { CHUNK = 1 << 20 };

static void name_file(GError **error, GFile *file) {
  g_autofree char *name = portal_name_file(file);
  g_prefix_error(error, "%s: ", name);
}

gboolean disk_check_size(gsize length, GError **error) {
  if (length <= (gsize)LIMIT_FILE_MIB << 20)
    return TRUE;
  g_set_error(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_LIMIT,
              _("the file is larger than the limit of %d MiB"), LIMIT_FILE_MIB);
  return FALSE;
}

static GBytes *read_stream(GInputStream *stream, GCancellable *cancellable, GError **error) {
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  for (gsize got = CHUNK; got == CHUNK;) {
    guint length = bytes->len;
    g_byte_array_set_size(bytes, length + CHUNK);
    if (!g_input_stream_read_all(stream, bytes->data + length, CHUNK, &got, cancellable, error) ||
        !disk_check_size(length + got, error))
      return NULL;
    g_byte_array_set_size(bytes, length + (guint)got);
  }
  return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}

GBytes *disk_read_cancellable(GFile *file, GCancellable *cancellable, GError **error) {
  g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, error);
  if (!stream)
    return NULL; /* GIO has named the file */
  GBytes *bytes = read_stream(G_INPUT_STREAM(stream), cancellable, error);
  if (!bytes)
    name_file(error, file);
  return bytes;
}

GBytes *disk_read(GFile *file, GError **error) {
  return disk_read_cancellable(file, NULL, error);
}

static gboolean fail_with(int code, GError **error) {
  g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(code), g_strerror(code));
  return FALSE;
}

/* g_file_replace() is no use here: it overwrites linked files in place, and puts a half-written
 * file in place of the old one when the disk fills. */
static gboolean write_path(const char *path, const char *contents, gsize length, GError **error) {
  GStatBuf old;
  gboolean exists = g_stat(path, &old) == 0;
  if (exists && g_access(path, W_OK) != 0)
    return fail_with(errno, error);
  if (exists && !S_ISREG(old.st_mode)) /* a pipe or a device, which must not be replaced */
    return g_file_set_contents_full(path, contents, (gssize)length, G_FILE_SET_CONTENTS_NONE, 0,
                                    error);

  g_autofree char *target = exists ? realpath(path, NULL) : NULL;
  if (!g_file_set_contents_full(target ? target : path, contents, (gssize)length,
                                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                exists ? (int)(old.st_mode & 0777) : 0666, error))
    return FALSE;
  if (exists)
    g_chmod(path, old.st_mode & 0777); /* the umask may have narrowed it */
  return TRUE;
}

gboolean disk_write(GFile *file, const char *contents, gsize length, GError **error) {
  g_autofree char *path = g_file_get_path(file);
  if (path ? write_path(path, contents, length, error) : fail_with(ENOTSUP, error))
    return TRUE;
  name_file(error, file);
  return FALSE;
}

char *disk_stamp(GFile *file) {
  g_autoptr(GFileInfo) info =
      g_file_query_info(file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                        G_FILE_QUERY_INFO_NONE, NULL, NULL);
  return info ? g_strdup_printf("%s/%" G_GOFFSET_FORMAT, g_file_info_get_etag(info),
                                g_file_info_get_size(info))
              : NULL;
}

GFile *disk_data_folder(const char *name) {
  g_autofree char *path = g_build_filename(g_get_user_data_dir(), "prowl", name, NULL);
  g_mkdir_with_parents(path, 0700); /* if this fails, so does the write that follows */
  return g_file_new_for_path(path);
}

static int compare_paths(gconstpointer a, gconstpointer b) {
  return g_strcmp0(g_file_peek_path(*(GFile *const *)a), g_file_peek_path(*(GFile *const *)b));
}

GPtrArray *disk_list(GFile *folder, const char *suffix) {
  GPtrArray *files = g_ptr_array_new_with_free_func(g_object_unref);
  g_autoptr(GDir) directory = g_dir_open(g_file_peek_path(folder), 0, NULL);
  for (const char *name = NULL; directory && (name = g_dir_read_name(directory));)
    if (g_str_has_suffix(name, suffix))
      g_ptr_array_add(files, g_file_get_child(folder, name));
  g_ptr_array_sort(files, compare_paths);
  return files;
}
