/* Finding a map in a folder that the user has opened to Prowl. A sandbox shows a chosen file apart
 * from its neighbours, and its tilesets often lie above it, in ../tilesets. */
#include "formats/import/import.h"

#define ATTRIBUTES "standard::name,standard::size,standard::type"

enum { MAX_FILES_SEEN = 100000 };

/* A breadth-first search, so that the nearest match wins and the limit cuts off only the deepest.
 * */
GFile *import_find_folder(GFile *map, GFile *top, GCancellable *cancellable) {
  g_autoptr(GFileInfo) wanted =
      g_file_query_info(map, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, cancellable, NULL);
  g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_object_unref);
  g_ptr_array_add(folders, g_object_ref(top));
  for (guint i = 0, seen = 0; wanted && i < folders->len && seen < MAX_FILES_SEEN; i++) {
    g_autoptr(GFileEnumerator) children = g_file_enumerate_children(
        folders->pdata[i], ATTRIBUTES, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, cancellable, NULL);
    GFileInfo *info = NULL;
    GFile *child = NULL;
    while (children && g_file_enumerator_iterate(children, &info, &child, cancellable, NULL) &&
           info && seen++ < MAX_FILES_SEEN) {
      const char *name = g_file_info_get_name(info);
      if (g_file_info_get_file_type(info) == G_FILE_TYPE_DIRECTORY && *name != '.')
        g_ptr_array_add(folders, g_object_ref(child));
      else if (g_str_equal(name, g_file_info_get_name(wanted)) &&
               g_file_info_get_size(info) == g_file_info_get_size(wanted))
        return g_object_ref(folders->pdata[i]);
    }
  }
  return g_object_ref(top);
}
