#include "formats/import/cells.h"

#include "formats/import/outlines.h"

/* Cells that merge with each other. Solid ones merge across names, and layers that line up. */
typedef struct {
  Conversion *conversion;
  const MapGrid *grid;
  KindMatch match;
  GArray *runs;
} Batch;

typedef struct {
  Conversion *conversion;
  GPtrArray *batches;
  GHashTable *batch_by_key;
  GArray *boxes; /* collision rectangles that don't fill their cells */
  const Kind *obstacle;
  int plain_tiles; /* whose properties no entity takes */
} CellMerger;

static void batch_free(gpointer batch) {
  g_array_unref(((Batch *)batch)->runs);
  g_free(batch);
}

static GArray *runs_for(CellMerger *merger, const MapGrid *grid, KindMatch match) {
  if (match.kind == merger->obstacle)
    match.name = NULL;
  char *key = g_strdup_printf("%p %p %a %a %a", (void *)match.kind, (void *)match.name,
                              grid->corner.x, grid->corner.y, grid->cell_size);
  Batch *batch = g_hash_table_lookup(merger->batch_by_key, key);
  if (!batch) {
    batch = g_new(Batch, 1);
    *batch = (Batch){.conversion = merger->conversion,
                     .grid = grid,
                     .match = match,
                     .runs = g_array_new(FALSE, FALSE, sizeof(Run))};
    g_ptr_array_add(merger->batches, batch);
  }
  g_hash_table_insert(merger->batch_by_key, key, batch);
  return batch->runs;
}

static gboolean is_upright_rectangle(MapShape shape) {
  Vec2 size = box_size(polygon_box(shape.points));
  return shape.form != FORM_LINE && shape.points.count == 4 &&
         fabs(fabs(polygon_signed_area(shape.points)) - size.x * size.y) < 1e-9;
}

static gboolean fills_cell(const MapGrid *grid, const MapTile *tile) {
  if (tile->solids.count != 1 || !is_upright_rectangle(tile->solids.items[0]))
    return tile->solids.count == 0;
  /* Shapes drawn by hand miss the edge by a part of a pixel. */
  Box box = polygon_box(tile->solids.items[0].points);
  Box cell = {{0, -grid->cell_size}, {grid->cell_size, 0}};
  double slack = 0.02 * grid->cell_size;
  return box_encloses(box_grow(cell, slack), box) && box_encloses(box, box_grow(cell, -slack));
}

static void add_solids(CellMerger *merger, const MapTile *tile, Vec2 corner) {
  ImportContext *context = &merger->conversion->context;
  for (int i = 0; i < tile->solids.count && import_context_spend(context, COST_RUNS, 1); i++) {
    MapShape shape = {tile->solids.items[i].form, polygon_copy(tile->solids.items[i].points)};
    for (int p = 0; p < shape.points.count; p++)
      shape.points.points[p] =
          import_context_point(context, vec2_add(corner, shape.points.points[p]));
    Box box = polygon_box(shape.points);
    if (is_upright_rectangle(tile->solids.items[i]))
      g_array_append_val(merger->boxes, box);
    else
      conversion_add(merger->conversion, merger->obstacle, shape);
    free(shape.points.points);
  }
}

static void name_entity(Batch *batch, Entity *entity) {
  const MapName *name = batch->match.name;
  if (name && *name->text && record_type_find(&entity->kind->type, "name") &&
      import_context_spend(&batch->conversion->context, COST_PROPERTY_BYTES,
                           (double)strlen(name->text)))
    entity->name = g_strdup(name->text);
}

static void add_single(Batch *batch, const MapTile *tile, Vec2 centre) {
  ImportContext *context = &batch->conversion->context;
  const ImportProfile *profile = batch->conversion->map->profile;
  const Kind *kind = batch->match.kind;
  if (kind == profile->player && batch->match.reason != BY_CHOICE &&
      batch->conversion->has_player) {
    batch->conversion->extra_player = batch->match.name;
    kind = profile->marker;
  }
  batch->conversion->has_player |= kind == profile->player;
  centre = import_context_point(context, centre);
  Entity *entity = conversion_add(batch->conversion, kind, (MapShape){FORM_POINT, {&centre, 1}});
  name_entity(batch, entity);
  if (record_type_find(&entity->kind->type, "properties") &&
      import_context_spend_members(context, tile->properties))
    entity->properties = members_copy(tile->properties);
}

/* Where the cells of one tile go. Without runs, each cell is dealt with alone. */
static Batch batch_for_tile(CellMerger *merger, const MapGrid *grid, const MapTile *tile) {
  Conversion *conversion = merger->conversion;
  KindMatch match = classify_tile(&conversion->classifier, grid, tile);
  const Kind *kind = match.kind;
  gboolean is_single =
      kind && kind->shape <= SHAPE_POINT && !record_type_find(&kind->type, "points");
  gboolean merges = kind && !is_single && (kind != merger->obstacle || fills_cell(grid, tile));
  if (!is_single && tile->properties.count)
    merger->plain_tiles += tile->count;
  return (Batch){.conversion = conversion,
                 .grid = grid,
                 .match = match,
                 .runs = merges ? runs_for(merger, grid, match) : NULL};
}

static void gather_row(CellMerger *merger, const MapGrid *grid, Batch *batches,
                       const MapChunk *chunk, int y) {
  ImportContext *context = &merger->conversion->context;
  const guint32 *cells = chunk->cells + (size_t)y * chunk->width;
  for (int x = 0; x < chunk->width && !context->error; x++) {
    g_assert(cells[x] <= (guint32)grid->tiles.count);
    Batch *batch = cells[x] ? &batches[cells[x] - 1] : NULL;
    if (!batch || !batch->match.kind)
      continue;
    const MapTile *tile = &grid->tiles.items[cells[x] - 1];
    Run run = {.row = chunk->y + y, .start = chunk->x + x, .end = chunk->x + x + 1};
    if (batch->runs) {
      for (; x + 1 < chunk->width && cells[x + 1] && batches[cells[x + 1] - 1].runs == batch->runs;
           x++)
        run.end++;
      import_context_spend(context, COST_RUNS, 1);
      g_array_append_val(batch->runs, run);
    } else if (batch->match.kind == merger->obstacle) {
      add_solids(merger, tile, map_grid_point(grid, run.start, run.row));
    } else {
      add_single(batch, tile, map_grid_point(grid, run.start + 0.5, run.row + 0.5));
    }
  }
}

static void gather(CellMerger *merger, const MapGrid *grid) {
  g_autofree Batch *batches = g_new0(Batch, grid->tiles.count + 1);
  for (int i = 0; i < grid->tiles.count; i++)
    batches[i] = batch_for_tile(merger, grid, &grid->tiles.items[i]);
  for (int i = 0; i < grid->chunks.count; i++)
    for (int y = 0;
         y < grid->chunks.items[i].height && import_context_ok(&merger->conversion->context); y++)
      gather_row(merger, grid, batches, &grid->chunks.items[i], y);
}

static gboolean add_outline(Polygon outline, gpointer data) {
  Batch *batch = data;
  ImportContext *context = &batch->conversion->context;
  for (int i = 0; i < outline.count; i++)
    outline.points[i] = import_context_point(
        context, map_grid_point(batch->grid, outline.points[i].x, outline.points[i].y));
  Entity *entity =
      conversion_add(batch->conversion, batch->match.kind, (MapShape){FORM_POLYGON, outline});
  name_entity(batch, entity);
  return import_context_ok(context);
}

/* Cells are gathered as runs along their rows and traced into outlines, so that the work and the
 * level grow with the length of the walls and not with their area. Collision shapes that don't fill
 * their cells are merged as boxes where they can be. */
void convert_cells(Conversion *conversion) {
  ImportContext *context = &conversion->context;
  g_autoptr(GPtrArray) batches = g_ptr_array_new_with_free_func(batch_free);
  g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(Box));
  conversion->has_player = conversion->classifier.player != NULL;
  CellMerger merger = {.conversion = conversion,
                       .batches = batches,
                       .batch_by_key = by_key,
                       .boxes = boxes,
                       .obstacle = conversion->map->profile->obstacle};
  for (int i = 0; i < conversion->map->grids.count && import_context_ok(context); i++) {
    gather(&merger, &conversion->map->grids.items[i]);
    import_context_progress(context, 400, 700, (i + 1.0) / conversion->map->grids.count);
  }
  for (guint i = 0; i < batches->len && import_context_ok(context); i++) {
    outlines_trace(((Batch *)batches->pdata[i])->runs, add_outline, batches->pdata[i]);
    import_context_progress(context, 700, 900, (i + 1.0) / batches->len);
  }
  if (import_context_ok(context))
    boxes_merge(boxes);
  for (guint i = 0; i < boxes->len && import_context_ok(context); i++) {
    Vec2 corners[4];
    box_corners(g_array_index(boxes, Box, i), corners);
    conversion_add(conversion, merger.obstacle, (MapShape){FORM_BOX, {corners, 4}});
  }
  if (merger.plain_tiles)
    g_ptr_array_add(
        conversion->notes,
        g_strdup_printf(_("Tiles whose properties were left out: %d"), merger.plain_tiles));
}
