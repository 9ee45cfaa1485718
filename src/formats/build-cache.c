#include "formats/build-cache.h"

#include <stdlib.h>

struct BuildCache {
  char *path;
  GHashTable *earlier;
  GString *kept; /* a checksum on each line */
  char *text;    /* as it was loaded */
};

BuildCache *build_cache_load(GFile *folder) {
  g_autofree char *real = realpath(g_file_peek_path(folder), NULL);
  g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA256, real ? real : "", -1);
  BuildCache *self = g_new(BuildCache, 1);
  *self = (BuildCache){.path = g_build_filename(g_get_user_cache_dir(), "prowl/builds", name, NULL),
                       .earlier = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                       .kept = g_string_new(NULL)};
  if (!g_file_get_contents(self->path, &self->text, NULL, NULL))
    self->text = g_strdup("");
  g_autofree char **lines = g_strsplit(self->text, "\n", -1);
  for (char **line = lines; *line; line++)
    g_hash_table_add(self->earlier, *line);
  return self;
}

void build_cache_free(BuildCache *self) {
  g_free(self->path);
  g_hash_table_unref(self->earlier);
  g_string_free(self->kept, TRUE);
  g_free(self->text);
  g_free(self);
}

static char *entry_of(const char *inputs, GBytes *output) {
  g_autofree char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, output);
  g_autofree char *both = g_strconcat(checksum, inputs, NULL);
  return g_compute_checksum_for_string(G_CHECKSUM_SHA256, both, -1);
}

gboolean build_cache_has(const BuildCache *self, const char *inputs, GBytes *output) {
  g_autofree char *entry = entry_of(inputs, output);
  return g_hash_table_contains(self->earlier, entry);
}

void build_cache_keep(BuildCache *self, const char *inputs, GBytes *output) {
  g_autofree char *entry = entry_of(inputs, output);
  g_string_append_printf(self->kept, "%s\n", entry);
}

void build_cache_save(const BuildCache *self, gboolean is_complete) {
  g_autofree char *text = g_strconcat(self->kept->str, is_complete ? "" : self->text, NULL);
  g_autofree char *folder = g_path_get_dirname(self->path);
  if (!g_str_equal(text, self->text) && g_mkdir_with_parents(folder, 0700) == 0)
    g_file_set_contents_full(self->path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
}
