#include "formats/import/doors.h"

#include "base/grid.h"

/* In tiles: how far beyond a door's end its wall may start. */
#define REACH 0.25
/* In metres: a wall that is a line may meet a door at its corner. */
#define LINE_MARGIN 0.11

enum { MEETS_NOTHING, MEETS_DOOR, MEETS_WALL };
enum { FITTING_BUDGET = 200000000 };

typedef struct {
  const Conversion *conversion;
  Grid solids; /* by slot */
  Grid doors;  /* by their place among the doorways */
  int budget;
} DoorFitter;

static gboolean meets_solid(const Entity *solid, Segment probe) {
  if (solid->kind->shape == SHAPE_POLYGON)
    return polygon_contains(solid->points, vec2_lerp(probe.a, probe.b, 0.2)) ||
           polygon_contains(solid->points, probe.b);
  for (int i = 0; i < entity_edge_count(solid); i++)
    if (segment_distance(polygon_edge(solid->points, i), probe) <= LINE_MARGIN)
      return TRUE;
  return FALSE;
}

/* What lies just beyond `line.b`. */
static int look_beyond(DoorFitter *fitter, Segment line) {
  const Conversion *conversion = fitter->conversion;
  double share = REACH * conversion->map->tile_size / vec2_distance(line.a, line.b);
  Segment probe = {line.b, vec2_lerp(line.a, line.b, 1 + share)};
  Box bounds = conversion->map->bounds;
  int met = !box_is_empty(bounds) && !box_contains(bounds, probe.b) ? MEETS_DOOR : MEETS_NOTHING;
  GridQuery query = grid_query(&fitter->solids, box_grow(segment_box(probe), LINE_MARGIN));
  for (int slot = 0; fitter->budget > 0 && grid_next(&query, &slot);) {
    const Entity *solid = level_get(conversion->level, slot);
    fitter->budget -= solid->points.count;
    if (meets_solid(solid, probe))
      return MEETS_WALL;
  }
  query = grid_query(&fitter->doors, (Box){probe.b, probe.b});
  for (int i = 0; !met && fitter->budget-- > 0 && grid_next(&query, &i);)
    if (polygon_contains((Polygon){conversion->doorways.items[i].corners, 4}, probe.b))
      met = MEETS_DOOR;
  return met;
}

/* Scores chords across the rectangle by what a probe meets beyond each end, and keeps the best. A
 * tall picture of a door may meet its wall only at the foot, so several are tried each way. With
 * nothing to go by, it lies along the middle, the long way. */
static void lay_door(DoorFitter *fitter, const Doorway *doorway) {
  static const double depths[] = {0.5, 0.25, 0.75, 0.1, 0.9};
  const Vec2 *c = doorway->corners;
  int longer = vec2_distance(c[0], c[1]) < vec2_distance(c[1], c[2]);
  int best = -1;
  for (int i = 0; i < 2 * COUNT_OF(depths) && best < 2 * MEETS_WALL; i++) {
    Segment chord = rectangle_chord(c, (longer + i) % 2, depths[i / 2]);
    if (vec2_equal(chord.a, chord.b))
      continue;
    int score = look_beyond(fitter, chord) + look_beyond(fitter, (Segment){chord.b, chord.a});
    if (score > best) {
      best = score;
      entity_set_points(doorway->door, (Vec2[]){chord.a, chord.b}, 2);
    }
  }
}

void convert_doors(Conversion *conversion) {
  DoorFitter fitter = {.conversion = conversion, .budget = FITTING_BUDGET};
  if (!conversion->doorways.count)
    return;
  LEVEL_FOR_EACH (slot, conversion->level, NULL) {
    const Entity *entity = level_get(conversion->level, slot);
    if (profile_is_terrain(conversion->map->profile, entity->kind))
      grid_put(&fitter.solids, slot, entity_frame(entity));
  }
  for (int i = 0; i < conversion->doorways.count; i++)
    grid_put(&fitter.doors, i, polygon_box((Polygon){conversion->doorways.items[i].corners, 4}));
  for (int i = 0; i < conversion->doorways.count && import_context_ok(&conversion->context); i++)
    lay_door(&fitter, &conversion->doorways.items[i]);
  grid_clear(&fitter.solids);
  grid_clear(&fitter.doors);
}
