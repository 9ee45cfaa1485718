/* The user's choices, and the groups of objects and tiles that they are made for. */
#include "formats/import/conversion.h"

GHashTable *import_choices_new(void) {
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

void import_choose(GHashTable *choices, const char *name, const Kind *kind) {
  g_hash_table_insert(choices, name_key(name), (gpointer)kind);
}

GHashTable *import_choices_copy(GHashTable *choices) {
  GHashTable *copy = import_choices_new();
  GHashTableIter iter;
  g_hash_table_iter_init(&iter, choices);
  for (gpointer key = NULL, kind = NULL; g_hash_table_iter_next(&iter, &key, &kind);)
    g_hash_table_insert(copy, g_strdup(key), kind);
  return copy;
}

void import_forget_choice(GHashTable *choices, const char *name) {
  g_autofree char *key = name_key(name);
  g_hash_table_remove(choices, key);
}

gboolean import_has_choice(GHashTable *choices, const char *name) {
  g_autofree char *key = name_key(name);
  return g_hash_table_contains(choices, key);
}

static void count_in_group(GArray *groups, GHashTable *places, KindMatch match, int count) {
  char *key = g_strdup_printf("%p %p %d", (void *)match.name, (void *)match.kind, match.sort);
  guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, key));
  if (!place) {
    ImportGroup group = {.name = match.name->text, .sort = match.sort, .kind = match.kind};
    place = g_array_append_val(groups, group)->len;
  }
  g_hash_table_insert(places, key, GUINT_TO_POINTER(place));
  g_array_index(groups, ImportGroup, place - 1).count += count;
}

GArray *import_list_groups(const MapFile *file, int level, GHashTable *choices) {
  const MapLevel *map = file->levels->pdata[level];
  Classifier classifier = classifier_make(map, choices);
  GArray *groups = g_array_new(FALSE, FALSE, sizeof(ImportGroup));
  g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (int i = 0; i < map->objects.count; i++) {
    const MapObject *object = &map->objects.items[i];
    KindMatch match = classify_object(&classifier, object);
    match.kind = kind_for_form(map->profile, match.kind, object->shape);
    count_in_group(groups, places, match, 1);
  }
  for (int i = 0; i < map->grids.count; i++) {
    const MapGrid *grid = &map->grids.items[i];
    for (int t = 0; t < grid->tiles.count; t++)
      count_in_group(groups, places, classify_tile(&classifier, grid, &grid->tiles.items[t]),
                     grid->tiles.items[t].count);
  }
  return groups;
}
