#include "io/prefab.h"

#include "io/disk.h"
#include "io/level-file.h"

#define FOLDER "prefabs"

/* Escaping lets a name hold any character, slashes too. */
static GFile *file_of(const char *name) {
  g_autoptr(GFile) folder = disk_data_folder(FOLDER);
  g_autofree char *escaped = g_uri_escape_string(name, " ", TRUE);
  g_autofree char *basename = g_strconcat(escaped, LEVEL_SUFFIX, NULL);
  return g_file_get_child(folder, basename);
}

GStrv prefab_list(void) {
  g_autoptr(GFile) folder = disk_data_folder(FOLDER);
  g_autoptr(GPtrArray) files = disk_list(folder, LEVEL_SUFFIX);
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();
  for (guint i = 0; i < files->len; i++) {
    g_autofree char *basename = g_file_get_basename(files->pdata[i]);
    g_autofree char *name =
        g_uri_unescape_segment(basename, basename + strlen(basename) - strlen(LEVEL_SUFFIX), NULL);
    if (name && g_utf8_validate(name, -1, NULL))
      g_strv_builder_add(names, name);
  }
  return g_strv_builder_end(names);
}

gboolean prefab_save(const char *name, const Level *fragment, GError **error) {
  g_autoptr(GFile) file = file_of(name);
  return level_save(fragment, file, error);
}

Level *prefab_load(const char *name, GError **error) {
  g_autoptr(GFile) file = file_of(name);
  return level_load(file, error);
}

gboolean prefab_delete(const char *name, GError **error) {
  g_autoptr(GFile) file = file_of(name);
  return g_file_delete(file, NULL, error);
}
