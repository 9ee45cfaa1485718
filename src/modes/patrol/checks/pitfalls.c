#include "modes/patrol/checks/pitfalls.h"

#include "modes/patrol/sim/hazards.h"

/* In metres: how far a wall lies beyond an outline, and how near the player's centre comes to it.
 */
#define DEPTH 1e-3
#define CLEARANCE 1e-4
#define ON_EDGE 1e-9

typedef struct {
  const PatrolDef *def;
  CollisionWorld *walled;
  WorkBudget *budget;
  ARRAY(Polygon) pits; /* the areas that lose on entering */
} Walling;

static void add_wall(Walling *walling, Segment line) {
  collision_add_solid(walling->walled, (Solid){.line = line,
                                               .radius = CLEARANCE - walling->def->player.radius,
                                               .gate = NO_GATE,
                                               .mask = MASK_MOVEMENT});
}

static double distance_to_outline(Polygon outline, Segment line) {
  double least = INFINITY;
  for (int i = 0; i < outline.count; i++)
    least = real_min(least, segment_distance(polygon_edge(outline, i), line));
  return least;
}

static Vec2 left_of_edge(Polygon outline, int index) {
  Segment edge = polygon_edge(outline, index % outline.count);
  return vec2_left(vec2_unit(vec2_sub(edge.b, edge.a)));
}

/* Where the corner at the end of an edge goes when every edge moves to its left. */
static Vec2 mitre(Polygon outline, int index, double offset) {
  Vec2 before = left_of_edge(outline, index);
  Vec2 after = left_of_edge(outline, index + 1);
  return vec2_along(outline.points[(index + 1) % outline.count], vec2_add(before, after),
                    offset / real_max(1 + vec2_dot(before, after), DEPTH));
}

/* An outline may be flat or cross itself, so each piece is kept only if it lies where it should. */
static void add_ring(Walling *walling, Polygon outline, bool is_inside, double distance) {
  double offset = (polygon_signed_area(outline) > 0) == is_inside ? distance : -distance;
  for (int i = 0;
       i < outline.count && work_budget_spend(walling->budget, outline.count, outline.points[i]);
       i++) {
    Segment line = {mitre(outline, i, offset), mitre(outline, i + 1, offset)};
    if (polygon_contains(outline, line.a) == is_inside &&
        distance_to_outline(outline, line) > distance - DEPTH / 2)
      add_wall(walling, line);
  }
}

/* The rings of two areas that share some edge leave a channel between them, which this dams. */
static void dam_channel(Walling *walling, Polygon first, Segment edge, Polygon second) {
  Vec2 along = vec2_unit(vec2_sub(edge.b, edge.a));
  for (int i = 0; i < second.count; i++) {
    Segment other = polygon_edge(second, i);
    Vec2 from = segment_closest_point(edge, other.a);
    Vec2 to = segment_closest_point(edge, other.b);
    if (vec2_distance(from, to) < DEPTH || segment_point_distance(other, from) > ON_EDGE ||
        segment_point_distance(other, to) > ON_EDGE)
      continue;
    Vec2 middle = vec2_lerp(from, to, 0.5);
    Vec2 across = vec2_scale(vec2_left(along), polygon_signed_area(first) > 0 ? DEPTH : -DEPTH);
    Segment dam = {vec2_add(middle, across), vec2_sub(middle, across)};
    if (polygon_contains(first, dam.a) && polygon_contains(second, dam.b))
      add_wall(walling, dam);
  }
}

static void add_pit(Walling *walling, Polygon outline) {
  add_ring(walling, outline, true, DEPTH);
  Box near = box_grow(polygon_box(outline), DEPTH);
  for (int i = 0; i < walling->pits.count; i++) {
    Polygon other = walling->pits.items[i];
    bool is_near = box_overlaps(near, polygon_box(other));
    int64_t steps = (int64_t)other.count * (is_near ? outline.count : 1);
    if (!work_budget_spend(walling->budget, steps, outline.points[0]))
      break;
    for (int edge = 0; is_near && edge < outline.count; edge++)
      dam_channel(walling, outline, polygon_edge(outline, edge), other);
  }
  array_push(&walling->pits, outline);
}

/* Leaving counts only at the end of a tick, and only once a tick has ended inside. */
static void add_pen(Walling *walling, Polygon outline, Vec2 start) {
  const PlayerParams *params = &walling->def->player.params;
  double gait = real_max(1, real_max(params->sprint_factor, params->crouch_factor));
  double step = params->speed * gait / TICKS_PER_SECOND + DEPTH;
  if (distance_to_outline(outline, (Segment){start, start}) > step)
    add_ring(walling, outline, false, step);
}

bool pitfalls_wall_off(const PatrolDef *def, const CollisionWorld *collision, Vec2 start,
                       CollisionWorld *walled) {
  Walling walling = {.def = def, .walled = walled, .budget = collision_budget(collision)};
  bool has_walls = false;
  for (int i = 0; i < def->zones.count; i++) {
    const ZoneDef *zone = &def->zones.items[i];
    bool starts_inside = polygon_contains(zone->outline, start);
    if (!zone_loses(def, zone, starts_inside ? ON_LEAVE : ON_ENTER))
      continue;
    if (!has_walls)
      *walled = collision_copy(collision);
    has_walls = true;
    if (starts_inside)
      add_pen(&walling, zone->outline, start);
    else
      add_pit(&walling, zone->outline);
  }
  if (has_walls)
    collision_set_budget(walled, walling.budget);
  array_free(&walling.pits);
  return has_walls;
}
