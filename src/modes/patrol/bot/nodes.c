#include "modes/patrol/bot/nodes.h"

#include "base/angle.h"
#include "base/hash.h"
#include "modes/patrol/sim/using.h"

enum { MAX_LATTICE_POINTS = 60000, MAX_PER_SIDE = 4000, PUSHES = 3 };
enum { LATTICE_POINTS_PER_SOLID = 8, APPROACHES = 8 };

/* Room to walk round the outside of everything in a level whose bounds are far away. */
#define OUTSKIRTS 15.0

/* A gap is tight if it has less than this share of the player's radius to spare. */
#define TIGHT_SHARE 0.45

typedef struct {
  Roadmap *roadmap;
  SearchMonitor *monitor;
  GHashTable *taken; /* small cells that have a node, since many gaps share a middle */
} Layout;

static void add_node(Roadmap *roadmap, Vec2 position) {
  if (!collision_has_room(&roadmap->collision, position, roadmap->radius))
    return;
  grid_put(&roadmap->grid, roadmap->nodes.count, box_around(position, 0));
  array_push(&roadmap->nodes, (RoadmapNode){.position = position, .first_edge = NO_INDEX});
}

static void add_if_new(Layout *layout, Vec2 position) {
  uint64_t cell = hash_cell(0, position, layout->roadmap->spacing / 8);
  if (g_hash_table_contains(layout->taken, GSIZE_TO_POINTER(cell)))
    return;
  int count = layout->roadmap->nodes.count;
  add_node(layout->roadmap, position);
  if (layout->roadmap->nodes.count > count)
    g_hash_table_add(layout->taken, GSIZE_TO_POINTER(cell));
}

/* Unlike collision_nearest_room(), this doesn't search when the point is deep in rock. */
static Vec2 push_clear(const Roadmap *roadmap, Vec2 point) {
  double clearance = roadmap->radius * 1.1;
  for (int push = 0; push < PUSHES; push++) {
    Vec2 pushed = point;
    double depth = TOUCH_TOLERANCE;
    GridQuery query = grid_query(&roadmap->collision.solid_grid, box_around(point, clearance));
    for (int i = 0; grid_next(&query, &i);) {
      const Solid *solid = &roadmap->collision.solids.items[i];
      Vec2 touch = segment_closest_point(solid->line, point);
      double overlap = clearance + solid->radius - vec2_distance(touch, point);
      if (solid->gate == NO_GATE && solid->mask & MASK_MOVEMENT && overlap > depth) {
        depth = overlap;
        pushed = vec2_along(point, vec2_unit(vec2_sub(point, touch)), overlap);
      }
    }
    if (vec2_equal(pushed, point))
      break;
    point = pushed;
  }
  return point;
}

static void add_lattice(Layout *layout, Box extent) {
  double spacing = layout->roadmap->spacing;
  int columns = (int)(box_size(extent).x / spacing) + 1;
  int rows = (int)(box_size(extent).y / spacing) + 1;
  /* Designers draw on round numbers, and a node on the very edge of an area is of no use. */
  Vec2 origin = vec2_along(extent.min, vec2(0.4387, 0.4613), spacing);
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns && !search_monitor_should_stop(layout->monitor); column++)
      add_if_new(layout,
                 push_clear(layout->roadmap, vec2_along(origin, vec2(column, row), spacing)));
}

/* The middle of a narrow gap, and a node on each side from which to line up with it. */
static void add_gap_at(Layout *layout, const Solid *first, const Solid *second, Segment bridge,
                       double most_spare) {
  const Roadmap *roadmap = layout->roadmap;
  double width = vec2_distance(bridge.a, bridge.b) - first->radius - second->radius;
  double spare = width - 2 * roadmap->radius;
  if (spare < -TOUCH_TOLERANCE || spare > most_spare)
    return;
  Vec2 across = vec2_unit(vec2_sub(bridge.b, bridge.a));
  Vec2 middle = vec2_along(bridge.a, across, first->radius + width / 2);
  if (!collision_has_room(&roadmap->collision, middle, roadmap->radius))
    return;
  for (int side = -1; side <= 1; side++) {
    Segment way = {middle, vec2_along(middle, vec2_left(across), side * roadmap->spacing * 0.75)};
    /* At a bend, the wall ahead is one of those that the passage goes on between. */
    if (spare < TIGHT_SHARE * roadmap->radius && !roadmap_is_clear(roadmap, way.a, way.b))
      add_node(layout->roadmap,
               vec2_lerp(way.a, way.b,
                         collision_sweep(&roadmap->collision, way, roadmap->radius).share));
    else
      add_if_new(layout, way.b);
  }
}

/* A passage may be tight all along, and then no point of the lattice fits in it. */
static void add_gap(Layout *layout, const Solid *first, const Solid *second) {
  const Roadmap *roadmap = layout->roadmap;
  Segment bridge = segment_bridge(first->line, second->line);
  double tight = TIGHT_SHARE * roadmap->radius;
  add_gap_at(layout, first, second, bridge, roadmap->spacing);
  if (vec2_distance(bridge.a, bridge.b) - first->radius - second->radius >
      2 * roadmap->radius + tight)
    return;
  Segment facing = {segment_closest_point(first->line, second->line.a),
                    segment_closest_point(first->line, second->line.b)};
  int steps =
      (int)real_min(ceil(vec2_distance(facing.a, facing.b) / roadmap->spacing), MAX_PER_SIDE);
  for (int step = 0; steps > 0 && step <= steps; step++) {
    Vec2 far =
        segment_closest_point(second->line, vec2_lerp(facing.a, facing.b, (double)step / steps));
    add_gap_at(layout, first, second, (Segment){segment_closest_point(first->line, far), far},
               tight);
  }
}

static void add_gaps(Layout *layout) {
  const Roadmap *roadmap = layout->roadmap;
  const CollisionWorld *collision = &roadmap->collision;
  for (int i = 0; i < collision->solids.count && !search_monitor_should_stop(layout->monitor);
       i++) {
    const Solid *solid = &collision->solids.items[i];
    double range = solid->radius + 2 * roadmap->radius + roadmap->spacing;
    GridQuery query = grid_query(&collision->solid_grid, box_grow(segment_box(solid->line), range));
    for (int other = 0; grid_next(&query, &other);)
      if (other > i && solid->mask & collision->solids.items[other].mask & MASK_MOVEMENT)
        add_gap(layout, solid, &collision->solids.items[other]);
  }
}

static void add_landmark(Layout *layout, Vec2 position) {
  Roadmap *roadmap = layout->roadmap;
  if (!search_monitor_should_stop(layout->monitor))
    add_node(roadmap, collision_nearest_room(&roadmap->collision, position, roadmap->radius));
}

/* An area may be thinner than the lattice. */
static void add_inside(Layout *layout, Polygon outline) {
  g_autofree int *corners = g_new(int, 3 * outline.count);
  int triangles = polygon_triangulate(outline, corners);
  for (int i = 0; i < triangles; i++) {
    Vec2 triangle[3];
    for (int j = 0; j < 3; j++)
      triangle[j] = outline.points[corners[3 * i + j]];
    add_landmark(layout, polygon_centre((Polygon){triangle, 3}));
  }
}

/* A thing may be within range only across a gap that the player can't pass. */
static void add_approaches(Layout *layout, Vec2 place, double range) {
  Roadmap *roadmap = layout->roadmap;
  add_landmark(layout, place);
  if (search_monitor_should_stop(layout->monitor) ||
      collision_has_room(&roadmap->collision, place, range))
    return;
  for (int i = 0; i < APPROACHES; i++) {
    Vec2 from = vec2_along(place, angle_direction(360.0 * i / APPROACHES), range + roadmap->radius);
    if (!collision_has_room(&roadmap->collision, from, roadmap->radius) ||
        roadmap_is_clear(roadmap, from, place))
      continue;
    Slide slide =
        collision_slide(&roadmap->collision, from, vec2_sub(place, from), roadmap->radius);
    add_node(roadmap, slide.points[slide.count - 1]);
  }
}

/* The safe way past a harmful trigger may be narrower than the lattice. */
static void add_border(Layout *layout, Polygon outline) {
  const Roadmap *roadmap = layout->roadmap;
  double margin = roadmap->radius / 3;
  double outwards = polygon_signed_area(outline) > 0 ? -margin : margin;
  for (int i = 0; i < outline.count && !search_monitor_should_stop(layout->monitor); i++) {
    Segment edge = polygon_edge(outline, i);
    Vec2 along = vec2_unit(vec2_sub(edge.b, edge.a));
    Vec2 start = vec2_along(vec2_along(edge.a, along, -margin), vec2_left(along), outwards);
    double length = vec2_distance(edge.a, edge.b) + 2 * margin;
    int steps = (int)ceil(length / roadmap->spacing);
    for (int step = 0; step <= steps; step++)
      add_if_new(layout, vec2_along(start, along, length * step / steps));
  }
}

static void add_pickup(Layout *layout, const PickupDef *pickup) {
  const Roadmap *roadmap = layout->roadmap;
  double range = pickup->radius + roadmap->radius;
  add_approaches(layout, pickup->position, range);
  if (pickup_penalty(&roadmap->patrol->def, pickup) == 0)
    return;
  Vec2 corners[APPROACHES];
  for (int i = 0; i < APPROACHES; i++)
    corners[i] = vec2_along(pickup->position, angle_direction(360.0 * i / APPROACHES), range);
  add_border(layout, (Polygon){corners, APPROACHES});
}

static void add_landmarks(Layout *layout) {
  const PatrolWorld *patrol = layout->roadmap->patrol;
  const PatrolDef *def = &patrol->def;
  add_landmark(layout, patrol->player->body.position);
  for (int i = 0; i < def->treasures.count; i++)
    add_pickup(layout, &def->treasures.items[i]);
  for (int i = 0; i < def->keys.count; i++)
    add_pickup(layout, &def->keys.items[i]);
  for (int i = 0; i < def->switches.count; i++)
    add_approaches(layout, def->switches.items[i].position, USE_RANGE);
  for (int i = 0; i < def->zones.count && !search_monitor_should_stop(layout->monitor); i++) {
    const ZoneDef *zone = &def->zones.items[i];
    if (zone->is_exit || zone->triggers.count)
      add_inside(layout, zone->outline);
    if (zone_penalty(def, zone) > 0)
      add_border(layout, zone->outline);
  }
}

static Box box_of_goals(const PatrolWorld *patrol) {
  const PatrolDef *def = &patrol->def;
  Box box = box_around(patrol->player->body.position, 0);
  for (int i = 0; i < def->zones.count; i++)
    if (def->zones.items[i].is_exit || def->zones.items[i].triggers.count)
      box = box_union(box, polygon_box(def->zones.items[i].outline));
  for (int i = 0; i < def->treasures.count; i++)
    box = box_include(box, def->treasures.items[i].position);
  for (int i = 0; i < def->keys.count; i++)
    box = box_include(box, def->keys.items[i].position);
  for (int i = 0; i < def->switches.count; i++)
    box = box_include(box, def->switches.items[i].position);
  return box;
}

static Box take_in_if_near(Box box, Box other, double margin) {
  return box_overlaps(box_grow(box, margin), other) ? box_union(box, other) : box;
}

static Box take_in_neighbours(const PatrolDef *def, Box box, double margin) {
  for (int i = 0; i < def->walls.count; i++)
    box = take_in_if_near(box, polygon_box(def->walls.items[i].line), margin);
  for (int i = 0; i < def->obstacles.count; i++)
    box = take_in_if_near(box, polygon_box(def->obstacles.items[i].outline), margin);
  for (int i = 0; i < def->doors.count; i++)
    box = take_in_if_near(box, segment_box(def->doors.items[i].line), margin);
  for (int i = 0; i < def->zones.count; i++)
    box = take_in_if_near(box, polygon_box(def->zones.items[i].outline), margin);
  return box;
}

/* The goals and whatever may stand between them. A stray wall far away is in nobody's way, and
 * would only coarsen the lattice. The margin doubles so that there are few passes. */
static Box extent_of(const PatrolWorld *patrol) {
  double outskirts = OUTSKIRTS + 4 * patrol->def.player.radius;
  Box box = box_of_goals(patrol);
  for (int pass = 0;; pass++) {
    Box grown = take_in_neighbours(&patrol->def, box, ldexp(outskirts, pass));
    if (vec2_equal(grown.min, box.min) && vec2_equal(grown.max, box.max))
      return box_intersection(box_grow(box, outskirts), patrol->def.bounds);
    box = grown;
  }
}

void nodes_lay_out(Roadmap *roadmap, SearchMonitor *monitor) {
  Box extent = extent_of(roadmap->patrol);
  Vec2 size = box_is_empty(extent) ? vec2(0, 0) : box_size(extent);
  double points =
      MAX_LATTICE_POINTS + (double)LATTICE_POINTS_PER_SOLID * roadmap->collision.solids.count;
  double finest = real_max(sqrt(size.x * size.y / points), real_max(size.x, size.y) / MAX_PER_SIDE);
  roadmap->spacing = real_max(real_max(1.75 * roadmap->radius, 0.4), finest);
  roadmap->max_edge = 1.6 * roadmap->spacing;

  g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
  Layout layout = {.roadmap = roadmap, .monitor = monitor, .taken = taken};
  add_landmarks(&layout);
  add_gaps(&layout);
  if (!box_is_empty(extent))
    add_lattice(&layout, extent);
}
