#include "formats/ldtk/grids.h"

#include "formats/ldtk/definitions.h"

typedef struct {
  LdtkReader *reader;
  JsonObject *json;
  MapLayer *layer;
  MapGrid grid;
  MapChunk chunk;
  GHashTable *cell_by_value;
} GridLayer;

/* Stands for every tile that has no tags. */
enum { PLAIN = -1 };

static MapTags copy_tags(LdtkReader *reader, const CellDefinition *definition) {
  int count = definition ? definition->tags.count : 0;
  if (!import_context_spend(reader->context, COST_PROPERTY_BYTES,
                            (double)(sizeof(MapTile) + count * sizeof(gpointer))))
    count = 0;
  MapTags tags = map_file_new_tags(reader->file, count);
  for (; definition && tags.count < count; tags.count++)
    tags.items[tags.count] = definition->tags.items[tags.count];
  return tags;
}

/* An IntGrid value with no name of its own is called LAYER:VALUE. */
static MapTile describe_value(GridLayer *layer, int value) {
  LdtkReader *reader = layer->reader;
  const CellDefinition *definition = ldtk_find_cell(reader, layer->json, "layerDefUid", value);
  MapTile tile = {.label = {.layer = layer->layer, .tags = copy_tags(reader, definition)}};
  g_autofree char *stand_in = g_strdup_printf("%s:%d", layer->layer->name->text, value);
  import_context_spend(reader->context, COST_PROPERTY_BYTES,
                       (double)(4 * (sizeof tile + strlen(stand_in))));
  tile.label.has_made_up_class = !definition || !definition->name;
  tile.label.class =
      tile.label.has_made_up_class ? map_file_name(reader->file, stand_in) : definition->name;
  tile.label.name = map_file_name(reader->file, strrchr(stand_in, ':') + 1);
  return tile;
}

static MapTile describe_tile(GridLayer *layer, int id) {
  const CellDefinition *definition =
      id == PLAIN ? NULL : ldtk_find_cell(layer->reader, layer->json, "__tilesetDefUid", id);
  return (MapTile){.label = {.layer = layer->layer, .tags = copy_tags(layer->reader, definition)}};
}

static guint32 cell_for(GridLayer *layer, int value, MapTile (*describe)(GridLayer *, int)) {
  guint32 cell =
      GPOINTER_TO_UINT(g_hash_table_lookup(layer->cell_by_value, GINT_TO_POINTER(value)));
  if (!cell) {
    array_push(&layer->grid.tiles, describe(layer, value));
    cell = layer->grid.tiles.count;
    g_hash_table_insert(layer->cell_by_value, GINT_TO_POINTER(value), GUINT_TO_POINTER(cell));
  }
  return cell;
}

/* Tiles can be stacked, and a flower mustn't hide the rock beneath it. */
static void paint(GridLayer *layer, int index, guint32 cell) {
  guint32 *place = &layer->chunk.cells[index];
  if (*place == cell)
    return;
  if (*place) {
    MapChunk above = {.x = index % layer->chunk.width,
                      .y = index / layer->chunk.width,
                      .width = 1,
                      .height = 1,
                      .cells = g_new(guint32, 1)};
    array_push(&layer->grid.chunks, above);
    place = above.cells;
  }
  *place = cell;
  layer->grid.tiles.items[cell - 1].count++;
}

static void paint_values(GridLayer *layer, int count) {
  ImportContext *context = layer->reader->context;
  if (!tree_node(layer->json, "intGridCsv") && tree_node(layer->json, "intGrid"))
    import_context_refuse(context, PROWL_IMPORT_ERROR, PROWL_IMPORT_ERROR_UNSUPPORTED,
                          _("the project is older than LDtk 0.8; save it again with a newer one"));
  if (tree_length(context, layer->json, "intGridCsv") != count)
    import_context_fail(
        context, _("“intGridCsv” doesn’t hold the %d values that its size calls for"), count);
  for (int i = 0; i < count && !context->error; i++) {
    double value =
        tree_node_number(context, tree_element(layer->json, "intGridCsv", i), "intGridCsv");
    if (value < 0 || value > G_MAXINT || value != floor(value))
      import_context_fail(context, _("item %d of “intGridCsv” is not a whole number from 0 up"),
                          i + 1);
    else if (value > 0)
      paint(layer, i, cell_for(layer, (int)value, describe_value));
  }
}

static void paint_tiles(GridLayer *layer, const char *list) {
  ImportContext *context = layer->reader->context;
  double size = tree_size(context, layer->json, "__gridSize");
  JsonObject *tile = NULL;
  for (int i = 0; (tile = tree_item(context, layer->json, list, i)); i++) {
    Vec2 at = ldtk_pair(context, tile, "px");
    Vec2 cell = vec2(round(at.x / size), round(at.y / size));
    int id = (int)tree_whole(context, tile, "t", G_MININT, G_MAXINT);
    if (!layer->reader->has_tagged_tiles || !tree_node(layer->json, "__tilesetDefUid") ||
        !ldtk_find_cell(layer->reader, layer->json, "__tilesetDefUid", id))
      id = PLAIN;
    if (cell.x >= 0 && cell.y >= 0 && cell.x < layer->chunk.width && cell.y < layer->chunk.height &&
        !(id == PLAIN && layer->grid.is_artwork))
      paint(layer, (int)(cell.y * layer->chunk.width + cell.x), cell_for(layer, id, describe_tile));
  }
}

/* Its values, or else its tiles. */
static void read_cells(LdtkReader *reader, JsonObject *json, MapLayer *owner, gboolean has_values,
                       gboolean is_artwork) {
  ImportContext *context = reader->context;
  g_autoptr(GHashTable) cell_by_value = g_hash_table_new(NULL, NULL);
  GridLayer layer = {.reader = reader,
                     .json = json,
                     .layer = owner,
                     .grid = ldtk_layer_grid(reader, json),
                     .cell_by_value = cell_by_value};
  layer.grid.is_artwork = is_artwork;
  layer.chunk.width = (int)tree_whole(context, json, "__cWid", 0, MAX_CELLS_ACROSS);
  layer.chunk.height = (int)tree_whole(context, json, "__cHei", 0, MAX_CELLS_ACROSS);
  if (!import_context_spend(context, COST_CELLS,
                            (double)MAX(layer.chunk.width, 1) * layer.chunk.height))
    return;
  int count = layer.chunk.width * layer.chunk.height;
  layer.chunk.cells = g_new0(guint32, count + 1);
  if (has_values) {
    paint_values(&layer, count);
  } else {
    paint_tiles(&layer, "gridTiles");
    paint_tiles(&layer, "autoLayerTiles");
  }
  array_push(&layer.grid.chunks, layer.chunk);
  array_push(&reader->level->grids, layer.grid);
}

void ldtk_read_grid(LdtkReader *reader, JsonObject *json, MapLayer *layer) {
  gboolean has_values = g_str_equal(tree_text(json, "__type"), "IntGrid");
  read_cells(reader, json, layer, has_values, FALSE);
  if (!has_values || !tree_length(reader->context, json, "autoLayerTiles"))
    return;
  /* Of the tiles that its rules paint, those with tags may still mean something. */
  if (reader->has_tagged_tiles)
    read_cells(reader, json, layer, FALSE, TRUE);
  g_ptr_array_add(reader->level->notes,
                  g_strdup_printf(_("“%s”, its artwork: left out"), layer->name->text));
}
