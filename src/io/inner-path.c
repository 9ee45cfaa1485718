#include "io/inner-path.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "io/error.h"
#include "io/portal.h"

static char *refuse(GError **error, const char *format, const char *path) {
  g_set_error(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT, format, path);
  return NULL;
}

char *inner_path_normalise(const char *path, GError **error) {
  g_auto(GStrv) parts = g_strsplit(path, "/", -1);
  g_autoptr(GPtrArray) kept = g_ptr_array_new_null_terminated(0, NULL, TRUE);
  for (char **part = parts; *part; part++) {
    if (g_path_is_absolute(path) || (g_str_equal(*part, "..") && kept->len == 0))
      return refuse(error, _("the path “%s” leaves the project’s folder"), path);
    if (g_ascii_strcasecmp(*part, ".git") == 0)
      return refuse(error, _("the path “%s” leads into git’s own folder"), path);
    if (g_str_equal(*part, ".."))
      g_ptr_array_remove_index(kept, kept->len - 1);
    else if (**part && !g_str_equal(*part, "."))
      g_ptr_array_add(kept, *part);
  }
  return kept->len ? g_strjoinv("/", (char **)kept->pdata)
                   : refuse(error, _("the path “%s” names no file"), path);
}

/* Of the file or the nearest folder above it that exists. NULL for a link that leads nowhere. */
static char *find_real_path(const char *path) {
  char *real = realpath(path, NULL);
  if (real || g_file_test(path, G_FILE_TEST_IS_SYMLINK))
    return real;
  g_autofree char *parent = g_path_get_dirname(path);
  return find_real_path(parent);
}

static gboolean check_place(GFile *folder, GFile *file, const char *path, GError **error) {
  const char *own = g_file_peek_path(file);
  g_autofree char *root = own ? find_real_path(g_file_peek_path(folder)) : NULL;
  g_autofree char *real = root ? find_real_path(own) : NULL;
  if (real && g_str_equal(real, root))
    return TRUE;
  g_autoptr(GFile) real_folder = real ? g_file_new_for_path(root) : NULL;
  g_autoptr(GFile) real_file = real ? g_file_new_for_path(real) : NULL;
  g_autofree char *inner = real ? g_file_get_relative_path(real_folder, real_file) : NULL;
  g_autofree char *plain = inner ? inner_path_normalise(inner, NULL) : NULL;
  if (!plain)
    refuse(error, _("the path “%s” leaves the project’s folder through a link"), path);
  else if (g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_SPECIAL)
    refuse(error, _("“%s” is a pipe or a device, and not a file"), path);
  else
    return TRUE;
  return FALSE;
}

GFile *inner_path_to_file(GFile *folder, const char *path, GError **error) {
  g_autofree char *plain = inner_path_normalise(path, error);
  g_autoptr(GFile) file = plain ? g_file_resolve_relative_path(folder, plain) : NULL;
  if (file && check_place(folder, file, path, error))
    return g_steal_pointer(&file);
  g_autofree char *name = portal_name_file(folder);
  g_prefix_error(error, "%s: ", name);
  return NULL;
}
