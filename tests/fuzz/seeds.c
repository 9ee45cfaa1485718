#include "fuzz/seeds.h"

#include "fuzz/exercise.h"
#include "io/level-file.h"

#define FOLDER "/app/prowl/Prowl/fuzz/seeds/"

/* The time of a run follows the input's size, and a larger level holds only more of the same. */
enum { LARGEST_SEED = 8000 };

static void add_if_small(GPtrArray *seeds, GBytes *seed) {
  if (g_bytes_get_size(seed) <= LARGEST_SEED)
    g_ptr_array_add(seeds, seed);
  else
    g_bytes_unref(seed);
}

static GPtrArray *stored_seeds(const char *const *suffixes) {
  GPtrArray *seeds = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
  g_auto(GStrv) names = g_resources_enumerate_children(FOLDER, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  for (int suffix = 0; suffixes[suffix]; suffix++)
    for (int i = 0; names[i]; i++) {
      g_autofree char *path = g_strconcat(FOLDER, names[i], NULL);
      if (g_str_has_suffix(path, suffixes[suffix]))
        g_ptr_array_add(seeds, g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL));
    }
  return seeds;
}
#define STORED_SEEDS(...) stored_seeds((const char *const[]){__VA_ARGS__, NULL})

static void add_text(GPtrArray *seeds, char *text) {
  g_ptr_array_add(seeds, g_bytes_new_take(text, strlen(text)));
}

static GPtrArray *own_levels(void) {
  GPtrArray *levels = g_ptr_array_new_with_free_func((GDestroyNotify)level_unref);
  g_autoptr(GPtrArray) stored = STORED_SEEDS(LEVEL_SUFFIX);
  for (guint i = 0; i < stored->len; i++)
    g_ptr_array_add(levels, level_parse(g_bytes_get_data(stored->pdata[i], NULL), -1, "", NULL));
  for (int i = 0; mode_at(i); i++)
    for (const Template *bundled = mode_at(i)->templates; bundled->name; bundled++)
      g_ptr_array_add(levels, level_load_template(bundled->name, NULL));
  return levels;
}

/* A baked level spells out every member, so that each can be mutated. */
GPtrArray *seeds_of_levels(void) {
  GPtrArray *seeds = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
  g_autoptr(GPtrArray) levels = own_levels();
  for (guint i = 0; i < levels->len; i++) {
    add_text(seeds, level_to_text(levels->pdata[i]));
    add_if_small(seeds, exercise_export(levels->pdata[i], "baked"));
  }
  return seeds;
}

GPtrArray *seeds_of_replays(void) {
  GPtrArray *seeds = STORED_SEEDS(REPLAY_SUFFIX);
  g_autoptr(GPtrArray) levels = own_levels();
  for (guint i = 0; i < levels->len; i++) {
    g_autoptr(Timeline) run = exercise_play(levels->pdata[i], i);
    g_autoptr(Replay) replay = timeline_to_replay(run);
    add_text(seeds, replay_to_text(replay));
  }
  return seeds;
}

GPtrArray *seeds_of_tiled_maps(void) {
  GPtrArray *seeds = STORED_SEEDS(".tmx", ".tmj");
  g_autoptr(GPtrArray) levels = own_levels();
  for (guint i = 0; i < levels->len; i++)
    add_if_small(seeds, exercise_export(levels->pdata[i], "tiled"));
  return seeds;
}

GPtrArray *seeds_of_ldtk_projects(void) {
  return STORED_SEEDS(".ldtk");
}

GPtrArray *seeds_of_projects(void) {
  return STORED_SEEDS(".project.json");
}

GPtrArray *seeds_of_runtime_files(void) {
  GPtrArray *seeds = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
  g_autoptr(GPtrArray) levels = own_levels();
  for (guint i = 0; i < levels->len; i++)
    add_if_small(seeds, exercise_export(levels->pdata[i], "runtime"));
  return seeds;
}
