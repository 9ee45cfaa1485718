#include "formats/import/inference.h"

#include "base/grid.h"
#include "formats/import/classifier.h"

#define TRACED_SHARE 0.8

enum { SAMPLED_CELLS = 1000, SAMPLING_BUDGET = 20000000 };

static gboolean is_covered(const MapLevel *level, const Grid *walls, Vec2 point, int *budget) {
  GridQuery query = grid_query(walls, (Box){point, point});
  for (int i = 0; *budget > 0 && grid_next(&query, &i);) {
    *budget -= level->objects.items[i].shape.points.count;
    if (polygon_contains(level->objects.items[i].shape.points, point))
      return TRUE;
  }
  return FALSE;
}

/* Estimates the share of cells that lie under wall objects from evenly spaced samples, since a
 * layer may have millions of cells and only a large majority matters. */
static gboolean is_traced(const MapLevel *level, const MapGrid *grid, const Grid *walls,
                          int *budget) {
  int count = 0;
  for (int i = 0; i < grid->tiles.count; i++)
    count += grid->tiles.items[i].count;
  int stride = count / SAMPLED_CELLS + 1;
  int seen = 0;
  int covered = 0;
  for (int c = 0; c < grid->chunks.count; c++) {
    const MapChunk *chunk = &grid->chunks.items[c];
    for (int y = 0, i = 0; y < chunk->height; y++)
      for (int x = 0; x < chunk->width; x++)
        if (chunk->cells[i++] && seen++ % stride == 0)
          covered += is_covered(
              level, walls, map_grid_point(grid, chunk->x + x + 0.5, chunk->y + y + 0.5), budget);
  }
  return covered * stride > TRACED_SHARE * count;
}

/* Many games paint their walls on a layer, and then draw the real ones over it as objects. */
static void find_traced_layers(MapLevel *level, int *budget) {
  Grid walls = {0};
  Classifier classifier = {.map = level};
  for (int i = 0; level->grids.count && i < level->objects.count; i++) {
    const MapObject *object = &level->objects.items[i];
    if (object->shape.points.count > 2 &&
        classify_object(&classifier, object).kind == level->profile->obstacle)
      grid_put(&walls, i, polygon_box(object->shape.points));
  }
  for (int i = 0; walls.entries.count && i < level->grids.count; i++) {
    MapGrid *grid = &level->grids.items[i];
    const MapLayer *layer = grid->tiles.count ? grid->tiles.items[0].label.layer : NULL;
    if (layer && layer->name->meaning.kind == level->profile->obstacle && layer->solid != SAID_YES)
      grid->is_traced = is_traced(level, grid, &walls, budget);
  }
  grid_clear(&walls);
}

static void find_mixed_layers(MapLevel *level) {
  for (int i = 0; i < level->objects.count; i++) {
    const MapLabel *label = &level->objects.items[i].label;
    const MapName *names[] = {label->class, label->name};
    const Kind *of_layer = label->layer->name->meaning.kind;
    for (int n = 0; n < COUNT_OF(names); n++) {
      const Kind *kind =
          names[n] && names[n]->meaning.role != WORD_ALONE ? names[n]->meaning.kind : NULL;
      if (of_layer && kind && kind != of_layer && !kind->is_inert && kind->shape == SHAPE_POINT)
        label->layer->is_mixed = TRUE;
    }
  }
}

static void link_named_paths(MapObject *object, GHashTable *paths) {
  for (int i = 0; i < object->properties.count; i++) {
    const Member *member = &object->properties.items[i];
    const MapObject *path = g_hash_table_lookup(paths, member->value);
    if (path && name_is_of_route(member->name))
      array_push(&object->links, (MapLink){.id = path->id, .is_route = TRUE, .is_named = TRUE});
  }
}

static gboolean is_route_link(MapLink link, const MapObject *target) {
  const MapName *name = target->label.class ? target->label.class : target->label.name;
  return link.is_route || (name ? name->meaning.role == WORD_ROUTE
                                : link.is_listed && target->shape.form == FORM_POINT);
}

/* Before Tiled had links, a guard named its path in a text. */
static void find_routes(MapLevel *level) {
  g_autoptr(GHashTable) paths = g_hash_table_new(g_str_hash, g_str_equal);
  for (int i = 0; i < level->objects.count && !level->exported_mode; i++) {
    MapObject *object = &level->objects.items[i];
    if (object->label.name && object->shape.form >= FORM_POLYGON)
      g_hash_table_insert(paths, object->label.name->text, object);
  }
  for (int i = 0; i < level->objects.count; i++) {
    MapObject *object = &level->objects.items[i];
    link_named_paths(object, paths);
    for (int j = 0; j < object->links.count; j++) {
      MapLink *link = &object->links.items[j];
      MapObject *target = map_level_find(level, link->id);
      if (!target || target == object)
        continue;
      link->is_route = is_route_link(*link, target);
      target->is_route |= link->is_route || (target->shape.form == FORM_LINE && !link->if_kind &&
                                             target->label.layer == object->label.layer);
    }
  }
}

void infer_from_levels(ImportContext *context, MapFile *file) {
  int budget = SAMPLING_BUDGET;
  for (guint i = 0; import_context_ok(context) && i < file->levels->len; i++) {
    find_routes(file->levels->pdata[i]);
    find_mixed_layers(file->levels->pdata[i]);
    find_traced_layers(file->levels->pdata[i], &budget);
  }
}
