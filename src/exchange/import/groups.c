/* Which kind each object and tile becomes. */
#include "exchange/import/conversion.h"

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

static gboolean is_chosen(GHashTable *choices, const MapName *name, GroupSort sort,
                          Ruling *ruling) {
  gpointer kind = NULL;
  if (!name || !choices || !g_hash_table_lookup_extended(choices, name->key, NULL, &kind))
    return FALSE;
  *ruling = (Ruling){kind, name, sort, FALSE};
  return TRUE;
}

static gboolean is_usual(const MapLevel *map, const MapName *name, GroupSort sort, Ruling *ruling) {
  if (!name)
    return FALSE;
  const Kind *kind = map->own_mode ? mode_find_kind(map->own_mode, name->key) : NULL;
  if (!kind && name->usual && (!map->own_mode || map->own_mode == &patrol_mode))
    kind = name->usual;
  if (kind)
    *ruling = (Ruling){kind, name, sort, FALSE};
  return kind != NULL;
}

Ruling ruling_for_object(const MapLevel *map, const MapObject *object, GHashTable *choices) {
  const MapLabel *label = &object->label;
  Ruling ruling = {map->own_mode ? mode_find_kind(map->own_mode, "marker") : &marker_kind,
                   label->layer, GROUP_OBJECT_LAYER, TRUE};
  if (is_chosen(choices, label->name, GROUP_NAME, &ruling) ||
      is_chosen(choices, label->class, GROUP_CLASS, &ruling) ||
      is_usual(map, label->class, GROUP_CLASS, &ruling) ||
      is_usual(map, label->name, GROUP_NAME, &ruling) ||
      is_chosen(choices, label->layer, GROUP_OBJECT_LAYER, &ruling) ||
      is_chosen(choices, label->layer_class, GROUP_OBJECT_LAYER, &ruling))
    return ruling;
  /* Layers called “Obstacles” hold health packs too, so a layer speaks only for the nameless. */
  if (label->class || label->name)
    return (Ruling){ruling.kind, label->class ? label->class : label->name,
                    label->class ? GROUP_CLASS : GROUP_NAME, TRUE};
  if (!is_usual(map, label->layer, GROUP_OBJECT_LAYER, &ruling))
    is_usual(map, label->layer_class, GROUP_OBJECT_LAYER, &ruling);
  return ruling;
}

Ruling ruling_for_tile(const MapLevel *map, const MapGrid *grid, const MapTile *tile,
                       GHashTable *choices) {
  const MapLabel *label = &tile->label;
  const MapName *own = label->class ? label->class : label->layer;
  Ruling ruling = {NULL, own, GROUP_TILES, TRUE};
  gboolean is_decided = is_chosen(choices, label->class, GROUP_TILES, &ruling) ||
                        is_chosen(choices, label->name, GROUP_TILES, &ruling) ||
                        is_chosen(choices, label->layer, GROUP_TILES, &ruling) ||
                        is_chosen(choices, label->layer_class, GROUP_TILES, &ruling) ||
                        is_usual(map, label->class, GROUP_TILES, &ruling) ||
                        is_usual(map, label->layer_class, GROUP_TILES, &ruling) ||
                        (!grid->is_traced && is_usual(map, label->layer, GROUP_TILES, &ruling));
  if (!is_decided && tile->solids.count)
    ruling.kind = mode_find_kind(map->own_mode ? map->own_mode : &patrol_mode, "obstacle");
  if (ruling.kind == &wall_kind)
    ruling.kind = &obstacle_kind;
  ruling.name = own;
  return ruling;
}

static void tally(GArray *groups, GHashTable *places, Ruling ruling, int count) {
  char *key = g_strdup_printf("%p %p %d", (void *)ruling.name, (void *)ruling.kind, ruling.sort);
  guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, key));
  if (!place) {
    ImportGroup group = {ruling.name->text, ruling.sort, 0, ruling.kind};
    place = g_array_append_val(groups, group)->len;
  }
  g_hash_table_insert(places, key, GUINT_TO_POINTER(place));
  g_array_index(groups, ImportGroup, place - 1).count += count;
}

GArray *import_list_groups(const MapFile *file, int level, GHashTable *choices) {
  const MapLevel *map = file->levels->pdata[level];
  GArray *groups = g_array_new(FALSE, FALSE, sizeof(ImportGroup));
  g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (int i = 0; i < map->objects.count; i++) {
    const MapObject *object = &map->objects.items[i];
    Ruling ruling = ruling_for_object(map, object, choices);
    ruling.kind = kind_for_form(ruling.kind, object->shape);
    tally(groups, places, ruling, 1);
  }
  for (int i = 0; i < map->grids.count; i++) {
    const MapGrid *grid = &map->grids.items[i];
    for (int t = 0; t < grid->tiles.count; t++)
      tally(groups, places, ruling_for_tile(map, grid, &grid->tiles.items[t], choices),
            grid->tiles.items[t].count);
  }
  return groups;
}
