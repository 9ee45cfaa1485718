#include "io/disk.h"

#include <glib/gi18n.h>

#include "io/error.h"
#include "io/portal.h"
#include "model/limits.h"

enum { CHUNK = 1 << 20 };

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
  if (!bytes) {
    g_autofree char *name = portal_name_file(file);
    g_prefix_error(error, "%s: ", name);
  }
  return bytes;
}

GBytes *disk_read(GFile *file, GError **error) {
  return disk_read_cancellable(file, NULL, error);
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
