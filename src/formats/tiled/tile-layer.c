#include "formats/tiled/tile-layer.h"

#include "formats/tiled/properties.h"
#include "formats/tiled/shapes.h"
#include "formats/tiled/tile-data.h"
#include "formats/tiled/tileset.h"

typedef struct {
  TiledReader *reader;
  LayerPlace place;
  MapGrid grid;
  GHashTable *cell_by_id;
  guint32 plain_cell; /* shared by every tile that is only a picture */
} TileLayer;

/* From the unit square of a tile's picture to metres from its cell's corner. A picture stands on
 * the bottom left of its cell. */
static Transform cell_placing(TiledReader *reader, TileUse tile) {
  Vec2 cell = reader->tile_size;
  double metres = reader->level->tile_size;
  Vec2 own = tile_pixel_size(reader, tile);
  Vec2 size = g_str_equal(tree_text(tile.tileset, "tilerendersize"), "grid") ? cell : own;
  Vec2 nudge = tree_pair(reader->context, tree_object(tile.tileset, "tileoffset"), "x", "y");
  nudge = vec2(nudge.x * size.x / own.x, nudge.y * size.y / own.y);
  if (tile.id & FLIP_DIAGONALLY)
    size = vec2(size.y, size.x);
  return transform_after(transform_scale(vec2(0, 0), metres / cell.x, -metres / cell.y),
                         (Transform){.x_axis = {size.x, 0},
                                     .y_axis = {0, size.y},
                                     .shift = {nudge.x, nudge.y + cell.y - size.y}});
}

static MapTile describe_tile(TileLayer *layer, TileUse use) {
  TiledReader *reader = layer->reader;
  MapTile tile = {.label.layer = layer->place.layer};
  tile.solids = tile_solids(reader, use, cell_placing(reader, use), &tile.label);
  tile.properties = tiled_properties(reader, use.json, tiled_class(use.json));
  import_context_spend(reader->context, COST_PROPERTY_BYTES,
                       (double)(sizeof tile + strlen(tiled_class(use.json))));
  tile.label.class = map_file_name_or_null(reader->file, tiled_class(use.json));
  map_label_read_solidity(&tile.label, reader->file, tile.properties);
  return tile;
}

static guint32 cell_for(TileLayer *layer, guint32 id) {
  guint32 cell = GPOINTER_TO_UINT(g_hash_table_lookup(layer->cell_by_id, GUINT_TO_POINTER(id)));
  if (cell)
    return cell;
  TileUse use = tilesets_find(layer->reader, layer->reader->tilesets, id, layer->place.layer);
  if (!use.json && layer->plain_cell)
    return layer->plain_cell;
  array_push(&layer->grid.tiles, describe_tile(layer, use));
  cell = layer->grid.tiles.count;
  g_hash_table_insert(layer->cell_by_id, GUINT_TO_POINTER(id), GUINT_TO_POINTER(cell));
  if (!use.json)
    layer->plain_cell = cell;
  return cell;
}

static void read_chunk(TileLayer *layer, JsonObject *json, JsonObject *part) {
  ImportContext *context = layer->reader->context;
  MapChunk chunk = {0};
  chunk.x = (int)tree_whole(context, part, "x", -MAX_CELLS_ACROSS, MAX_CELLS_ACROSS);
  chunk.y = (int)tree_whole(context, part, "y", -MAX_CELLS_ACROSS, MAX_CELLS_ACROSS);
  chunk.width = (int)tree_whole(context, part, "width", 0, MAX_CELLS_ACROSS);
  chunk.height = (int)tree_whole(context, part, "height", 0, MAX_CELLS_ACROSS);
  gsize count = (gsize)chunk.width * chunk.height;
  if (!count && tree_node(part, "data") && !tree_node(part, chunk.width ? "height" : "width"))
    import_context_fail(context, _("“%s” must be a number"), chunk.width ? "height" : "width");
  chunk.cells = count ? tile_data_decode(context, json, part, count) : NULL;
  if (!chunk.cells)
    return;
  guint32 id = 0;
  guint32 cell = 0;
  for (gsize i = 0; i < count && (i % 0x10000 ? !context->error : import_context_ok(context));
       i++) {
    if (chunk.cells[i] != id) {
      id = chunk.cells[i];
      cell = id & TILE_NUMBER_MASK ? cell_for(layer, id) : 0;
    }
    if (cell)
      layer->grid.tiles.items[cell - 1].count++;
    if (id) /* a page of zeros that is never written takes no memory */
      chunk.cells[i] = cell;
  }
  array_push(&layer->grid.chunks, chunk);
}

void tiled_read_tiles(TiledReader *reader, JsonObject *json, LayerPlace place) {
  g_autoptr(GHashTable) cell_by_id = g_hash_table_new(NULL, NULL);
  TileLayer layer = {.reader = reader,
                     .place = place,
                     .grid = {.corner = layer_transform(reader, place.offset).shift,
                              .cell_size = reader->level->tile_size},
                     .cell_by_id = cell_by_id};
  JsonObject *chunk = NULL;
  for (int i = 0; (chunk = tree_item(reader->context, json, "chunks", i)); i++)
    read_chunk(&layer, json, chunk);
  const char *text = tree_text(json, "data");
  gboolean is_blank = text[strspn(text, " \t\r\n")] == '\0' && (*text || !tree_node(json, "data"));
  /* An empty layer may have neither chunks nor data. */
  if (!tree_node(json, "chunks") &&
      !(is_blank && (reader->is_infinite || !tree_node(json, "encoding"))))
    read_chunk(&layer, json, json);
  array_push(&reader->level->grids, layer.grid);
}
