#include "io/portal.h"

#include <limits.h>
#include <sys/xattr.h>

/* The path below the portal's mount point, ID/NAME…, or NULL for an ordinary file. */
static char *path_in_portal(GFile *file) {
  g_autoptr(GFile) mount = g_file_new_build_filename(g_get_user_runtime_dir(), "doc", NULL);
  /* In a sandbox the first is a link to the second. */
  g_autoptr(GFile) target = g_file_new_for_path("/run/flatpak/doc");
  return g_file_get_relative_path(g_file_has_prefix(file, target) ? target : mount, file);
}

/* Not through GIO, which escapes every byte of an attribute that is not ASCII. */
static GFile *find_on_host(GFile *file) {
  char path[PATH_MAX + 1] = {0};
  return getxattr(g_file_peek_path(file), "user.document-portal.host-path", path, PATH_MAX) > 0
             ? g_file_new_for_path(path)
             : NULL;
}

char *portal_name_file(GFile *file) {
  g_autofree char *inside = path_in_portal(file);
  g_autoptr(GFile) known = inside ? find_on_host(file) : g_object_ref(file);
  if (!inside || known)
    return g_file_get_parse_name(known);
  const char *slash = strchr(inside, '/');
  return g_filename_display_name(slash ? slash + 1 : inside);
}

GFile *portal_find_folder(GFile *file) {
  g_autofree char *inside = path_in_portal(file);
  g_autoptr(GFile) known = inside ? find_on_host(file) : g_object_ref(file);
  return known ? g_file_get_parent(known) : NULL;
}

gboolean portal_has_withdrawn(GFile *file) {
  g_autofree char *inside = path_in_portal(file);
  g_autoptr(GFile) folder = g_file_get_parent(file);
  return inside && !g_file_query_exists(folder, NULL);
}

gboolean portal_is_alone(GFile *file) {
  g_autofree char *inside = path_in_portal(file);
  return inside && strchr(inside, '/') == strrchr(inside, '/');
}
