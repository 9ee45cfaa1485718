/* LDtk's IntGrid, tile and automatic layers. */
#include "exchange/ldtk/reader.h"

char *ldtk_value_key(Intake *intake, JsonObject *json, const char *uid, gint64 value) {
  return g_strdup_printf("%" G_GINT64_FORMAT ":%" G_GINT64_FORMAT,
                         tree_whole(intake, json, uid, G_MININT, G_MAXINT), value);
}

MapGrid ldtk_layer_grid(LdtkReader *reader, JsonObject *layer) {
  Vec2 offset = tree_pair(reader->intake, layer, "__pxTotalOffsetX", "__pxTotalOffsetY");
  return (MapGrid){
      vec2_along(reader->level->corner, vec2(offset.x, -offset.y), 1 / reader->tile_size),
      .cell_size = tree_size(reader->intake, layer, "__gridSize") / reader->tile_size};
}

typedef struct {
  LdtkReader *reader;
  JsonObject *json;
  const MapName *name;
  MapGrid grid;
  MapChunk chunk;
  GHashTable *cell_by_value;
} GridLayer;

/* An IntGrid value with no name of its own is called LAYER:VALUE. Artwork has the value -1. */
static MapTile describe_value(GridLayer *layer, int value) {
  LdtkReader *reader = layer->reader;
  MapTile tile = {.label.layer = layer->name};
  if (value < 0)
    return tile;
  g_autofree char *key = ldtk_value_key(reader->intake, layer->json, "layerDefUid", value);
  g_autofree char *stand_in = g_strdup_printf("%s:%d", layer->name->text, value);
  intake_spend(reader->intake, COST_PROPERTY_BYTES, (double)(4 * (sizeof tile + strlen(stand_in))));
  const MapName *own = g_hash_table_lookup(reader->value_names, key);
  tile.label.class = own ? own : map_file_name(reader->file, stand_in);
  tile.label.name = map_file_name(reader->file, strrchr(stand_in, ':') + 1);
  return tile;
}

static void paint(GridLayer *layer, gsize index, int value) {
  guint32 cell =
      GPOINTER_TO_UINT(g_hash_table_lookup(layer->cell_by_value, GINT_TO_POINTER(value)));
  if (!cell) {
    array_push(&layer->grid.tiles, describe_value(layer, value));
    cell = layer->grid.tiles.count;
    g_hash_table_insert(layer->cell_by_value, GINT_TO_POINTER(value), GUINT_TO_POINTER(cell));
  }
  layer->grid.tiles.items[cell - 1].count += !layer->chunk.cells[index];
  layer->chunk.cells[index] = cell;
}

static void paint_values(GridLayer *layer, int count) {
  Intake *intake = layer->reader->intake;
  if (!tree_node(layer->json, "intGridCsv") && tree_node(layer->json, "intGrid"))
    intake_refuse(intake, PROWL_IMPORT_ERROR, PROWL_IMPORT_ERROR_UNSUPPORTED,
                  _("the project is older than LDtk 0.8; save it again with a newer one"));
  if (tree_length(intake, layer->json, "intGridCsv") != count)
    intake_fail(intake, _("“intGridCsv” doesn’t hold the %d values that its size calls for"),
                count);
  for (int i = 0; i < count && !intake->error; i++) {
    double value =
        tree_node_number(intake, tree_element(layer->json, "intGridCsv", i), "intGridCsv");
    if (value < 0 || value > G_MAXINT || value != floor(value))
      intake_fail(intake, _("item %d of “intGridCsv” is not a whole number from 0 up"), i + 1);
    else if (value > 0)
      paint(layer, i, (int)value);
  }
}

static void paint_tiles(GridLayer *layer, const char *list) {
  Intake *intake = layer->reader->intake;
  double size = tree_size(intake, layer->json, "__gridSize");
  JsonObject *tile = NULL;
  for (int i = 0; (tile = tree_item(intake, layer->json, list, i)); i++) {
    Vec2 at = ldtk_pair(intake, tile, "px");
    Vec2 cell = vec2(round(at.x / size), round(at.y / size));
    if (cell.x >= 0 && cell.y >= 0 && cell.x < layer->chunk.width && cell.y < layer->chunk.height)
      paint(layer, (gsize)(cell.y * layer->chunk.width + cell.x), -1);
  }
}

void ldtk_read_grid(LdtkReader *reader, JsonObject *json) {
  Intake *intake = reader->intake;
  g_autoptr(GHashTable) cell_by_value = g_hash_table_new(NULL, NULL);
  GridLayer layer = {reader,
                     json,
                     map_file_name(reader->file, tree_text(json, "__identifier")),
                     ldtk_layer_grid(reader, json),
                     {0},
                     cell_by_value};
  layer.chunk.width = (int)tree_whole(intake, json, "__cWid", 0, MOST_CELLS_ACROSS);
  layer.chunk.height = (int)tree_whole(intake, json, "__cHei", 0, MOST_CELLS_ACROSS);
  if (!intake_spend(intake, COST_CELLS, (double)MAX(layer.chunk.width, 1) * layer.chunk.height))
    return;
  int count = layer.chunk.width * layer.chunk.height;
  layer.chunk.cells = g_new0(guint32, count + 1);
  if (g_str_equal(tree_text(json, "__type"), "IntGrid")) {
    paint_values(&layer, count);
    if (tree_length(intake, json, "autoLayerTiles"))
      g_ptr_array_add(reader->level->notes,
                      g_strdup_printf(_("“%s”, its artwork: left out"), layer.name->text));
  } else {
    paint_tiles(&layer, "gridTiles");
    paint_tiles(&layer, "autoLayerTiles");
  }
  array_push(&layer.grid.chunks, layer.chunk);
  array_push(&reader->level->grids, layer.grid);
}
