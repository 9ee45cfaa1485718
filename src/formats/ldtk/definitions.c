#include "formats/ldtk/definitions.h"

static int whole(LdtkReader *reader, JsonObject *json, const char *name) {
  return (int)tree_whole(reader->context, json, name, G_MININT, G_MAXINT);
}

/* Layers and tilesets draw their uids from one count. */
static char *cell_key(LdtkReader *reader, JsonObject *json, const char *uid, int number) {
  return g_strdup_printf("%d %d", whole(reader, json, uid), number);
}

static void cell_free(gpointer data) {
  CellDefinition *cell = data;
  array_free(&cell->tags);
  g_free(cell);
}

static CellDefinition *define_cell(LdtkReader *reader, JsonObject *owner, int number) {
  g_autofree char *key = cell_key(reader, owner, "uid", number);
  CellDefinition *cell = g_hash_table_lookup(reader->cells, key);
  import_context_spend(reader->context, COST_PROPERTY_BYTES, 4 * sizeof *cell);
  if (!cell) {
    cell = g_new0(CellDefinition, 1);
    g_hash_table_insert(reader->cells, g_steal_pointer(&key), cell);
  }
  return cell;
}

gboolean ldtk_means_wall(const LdtkReader *reader, const MapName *name) {
  return name && name->meaning.kind == reader->file->vocabulary.profile->obstacle;
}

/* Returns whether any of its tags is a wall's. */
static gboolean read_tileset(LdtkReader *reader, JsonObject *tileset) {
  ImportContext *context = reader->context;
  gboolean has_walls = FALSE;
  JsonObject *json = NULL;
  for (int i = 0; (json = tree_item(context, tileset, "enumTags", i)); i++) {
    const MapName *tag = map_file_name_or_null(reader->file, tree_text(json, "enumValueId"));
    for (int t = 0; tag && t < tree_length(context, json, "tileIds") && !context->error; t++) {
      double id = tree_node_number(context, tree_element(json, "tileIds", t), "tileIds");
      CellDefinition *cell = define_cell(reader, tileset, (int)CLAMP(id, -1, G_MAXINT));
      array_push(&cell->tags, tag);
      has_walls |= ldtk_means_wall(reader, tag);
      reader->has_tagged_tiles = TRUE;
    }
  }
  return has_walls;
}

static void read_layer(LdtkReader *reader, JsonObject *json, GHashTable *walled_tilesets) {
  ImportContext *context = reader->context;
  LayerDefinition *layer = g_new(LayerDefinition, 1);
  g_hash_table_insert(reader->layers, GINT_TO_POINTER(whole(reader, json, "uid")), layer);
  /* LDtk counts from the ground's speed. */
  layer->parallax =
      vec2_sub(vec2(1, 1), tree_pair(context, json, "parallaxFactorX", "parallaxFactorY"));
  layer->has_walls =
      g_hash_table_contains(walled_tilesets, GINT_TO_POINTER(whole(reader, json, "tilesetDefUid")));

  g_autoptr(GHashTable) groups = g_hash_table_new(NULL, NULL);
  JsonObject *item = NULL;
  for (int i = 0; (item = tree_item(context, json, "intGridValuesGroups", i)); i++)
    g_hash_table_insert(
        groups, GINT_TO_POINTER(whole(reader, item, "uid")),
        (gpointer)map_file_name_or_null(reader->file, tree_text(item, "identifier")));
  for (int i = 0; (item = tree_item(context, json, "intGridValues", i)); i++) {
    int value = whole(reader, item, "value");
    CellDefinition *cell = define_cell(reader, json, value ? value : i + 1);
    const MapName *group =
        g_hash_table_lookup(groups, GINT_TO_POINTER(whole(reader, item, "groupUid")));
    cell->name = map_file_name_or_null(reader->file, tree_text(item, "identifier"));
    if (group)
      array_push(&cell->tags, group);
    layer->has_walls |= ldtk_means_wall(reader, cell->name) || ldtk_means_wall(reader, group);
  }
}

void ldtk_read_definitions(LdtkReader *reader, JsonObject *definitions) {
  ImportContext *context = reader->context;
  reader->layers = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  reader->cells = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, cell_free);
  reader->looping_uids = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) walled_tilesets = g_hash_table_new(NULL, NULL);
  JsonObject *json = NULL;
  JsonObject *field = NULL;
  for (int i = 0; (json = tree_item(context, definitions, "tilesets", i)); i++)
    if (read_tileset(reader, json))
      g_hash_table_add(walled_tilesets, GINT_TO_POINTER(whole(reader, json, "uid")));
  for (int i = 0; (json = tree_item(context, definitions, "layers", i)); i++)
    read_layer(reader, json, walled_tilesets);
  for (int i = 0; (json = tree_item(context, definitions, "entities", i)); i++)
    for (int j = 0; (field = tree_item(context, json, "fieldDefs", j)); j++)
      if (g_str_equal(tree_text(field, "editorDisplayMode"), "PointPathLoop"))
        g_hash_table_add(reader->looping_uids, GINT_TO_POINTER(whole(reader, field, "uid")));
}

void ldtk_clear_definitions(LdtkReader *reader) {
  g_hash_table_unref(reader->layers);
  g_hash_table_unref(reader->cells);
  g_hash_table_unref(reader->looping_uids);
}

const LayerDefinition *ldtk_find_layer(LdtkReader *reader, JsonObject *layer) {
  return g_hash_table_lookup(reader->layers, GINT_TO_POINTER(whole(reader, layer, "layerDefUid")));
}

const CellDefinition *ldtk_find_cell(LdtkReader *reader, JsonObject *json, const char *uid,
                                     int number) {
  g_autofree char *key = cell_key(reader, json, uid, number);
  return g_hash_table_lookup(reader->cells, key);
}
