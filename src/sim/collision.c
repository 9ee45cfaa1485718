#include "sim/collision.h"

#include <assert.h>

#include "base/angle.h"

enum { PUSH_ATTEMPTS = 4, SEARCH_RINGS = 48, SEARCH_SPOKES = 24 };

#define FIRST_STRETCH 3.0
/* The box round a long slanting stretch holds much that is far from it. Where there are more solids
 * than this for each metre of a path, many short stretches cost less than a look at them all. */
#define LONGEST_STRETCH 32.0
#define MANY_SOLIDS_PER_METRE 4

void collision_clear(CollisionWorld *collision) {
  for (int i = 0; i < collision->blocks.count; i++)
    free(collision->blocks.items[i].points);
  array_free(&collision->blocks);
  for (int i = 0; i < collision->covers.count; i++)
    free(collision->covers.items[i].points);
  array_free(&collision->covers);
  array_free(&collision->solids);
  grid_clear(&collision->cover_grid);
  grid_clear(&collision->solid_grid);
  grid_clear(&collision->block_grid);
}

void collision_set_budget(CollisionWorld *collision, WorkBudget *budget) {
  collision->solid_grid.budget = collision->block_grid.budget = budget;
}

void collision_add_solid(CollisionWorld *collision, Solid solid) {
  assert(solid.mask != 0);
  assert(solid.gate >= NO_GATE);
  grid_put(&collision->solid_grid, collision->solids.count,
           box_grow(segment_box(solid.line), real_max(solid.radius, 0)));
  array_push(&collision->solids, solid);
  if (solid.gate >= collision->gate_count)
    collision->gate_count = solid.gate + 1;
}

static void add_edges(CollisionWorld *collision, Polygon polygon, int edges, double radius,
                      CollisionMask mask) {
  for (int i = 0; i < edges; i++)
    collision_add_solid(
        collision,
        (Solid){.line = polygon_edge(polygon, i), .radius = radius, .gate = NO_GATE, .mask = mask});
}

void collision_set_bounds(CollisionWorld *collision, Box bounds) {
  Vec2 corners[4];
  box_corners(bounds, corners);
  add_edges(collision, (Polygon){corners, 4}, 4, 0, MASK_ALL);
  collision->bounds = bounds;
  collision->is_bounded = true;
}

void collision_add_wall(CollisionWorld *collision, Polygon polyline, double thickness,
                        CollisionMask mask) {
  add_edges(collision, polyline, polyline.count - 1, thickness / 2, mask);
}

static void fill_block(CollisionWorld *collision, Polygon outline) {
  grid_put(&collision->block_grid, collision->blocks.count, polygon_box(outline));
  array_push(&collision->blocks, polygon_copy(outline));
}

void collision_add_block(CollisionWorld *collision, Polygon outline, CollisionMask mask) {
  add_edges(collision, outline, outline.count, 0, mask);
  if (mask & MASK_MOVEMENT)
    fill_block(collision, outline);
}

void collision_add_cover(CollisionWorld *collision, Polygon outline) {
  grid_put(&collision->cover_grid, collision->covers.count, polygon_box(outline));
  array_push(&collision->covers, polygon_copy(outline));
}

CollisionWorld collision_copy(const CollisionWorld *collision) {
  CollisionWorld copy = {.is_bounded = collision->is_bounded,
                         .bounds = collision->bounds,
                         .gates_open = collision->gates_open};
  for (int i = 0; i < collision->solids.count; i++)
    collision_add_solid(&copy, collision->solids.items[i]);
  for (int i = 0; i < collision->blocks.count; i++)
    fill_block(&copy, collision->blocks.items[i]);
  for (int i = 0; i < collision->covers.count; i++)
    collision_add_cover(&copy, collision->covers.items[i]);
  return copy;
}

static bool is_present(const CollisionWorld *collision, const Solid *solid, CollisionMask mask) {
  return solid->mask & mask && (solid->gate == NO_GATE || !collision->gates_open[solid->gate]);
}

/* A quick test for a solid that lies wholly to one side of a path's line. */
static bool is_aside(Segment path, double length, Segment line, double radius) {
  Vec2 motion = vec2_sub(path.b, path.a);
  double a = vec2_cross(motion, vec2_sub(line.a, path.a));
  double b = vec2_cross(motion, vec2_sub(line.b, path.a));
  return real_min(a, b) > radius * length || real_max(a, b) < -radius * length;
}

/* It looks along ever longer stretches of the path, so a wall close by ends it early. */
CollisionHit collision_cast(const CollisionWorld *collision, Segment path, double radius,
                            CollisionMask mask) {
  CollisionHit hit = {1, NO_SOLID};
  double length = vec2_distance(path.a, path.b);
  bool is_dense =
      length > LONGEST_STRETCH && collision->solids.count > length * MANY_SOLIDS_PER_METRE;
  double longest = is_dense ? LONGEST_STRETCH / length : 1;
  for (double from = 0; from < 1 && from <= hit.share;) {
    double to = real_min(
        1, from + real_min(longest, from + FIRST_STRETCH / real_max(length, FIRST_STRETCH)));
    /* The answer is the same for one long stretch, which looks at no solid twice. */
    if (is_dense && collision_is_over_budget(collision))
      to = 1;
    Box stretch = box_between(vec2_lerp(path.a, path.b, from), vec2_lerp(path.a, path.b, to));
    GridQuery query = grid_query(&collision->solid_grid, box_grow(stretch, radius));
    for (int i = 0; grid_next(&query, &i);) {
      const Solid *solid = &collision->solids.items[i];
      if (i == hit.solid || is_aside(path, length, solid->line, radius + solid->radius) ||
          !is_present(collision, solid, mask))
        continue;
      double share = segment_sweep(path, solid->line, radius + solid->radius);
      if (share < hit.share || (share == hit.share && i < hit.solid))
        hit = (CollisionHit){share, i};
    }
    from = to;
  }
  return hit;
}

/* A path that runs right through a solid from well clear of it needs no point of contact. */
static bool stops(const Solid *solid, Segment path, double radius) {
  double reach = radius + solid->radius;
  return (segment_crosses(path, solid->line) &&
          segment_point_distance(solid->line, path.a) > reach) ||
         segment_sweep(path, solid->line, reach) < 1;
}

bool collision_is_blocked(const CollisionWorld *collision, Segment path, double radius,
                          int *suspect) {
  const Solid *solids = collision->solids.items;
  if (*suspect == NO_SOLID || !is_present(collision, &solids[*suspect], MASK_MOVEMENT) ||
      !stops(&solids[*suspect], path, radius))
    *suspect = collision_sweep(collision, path, radius).solid;
  return *suspect != NO_SOLID;
}

bool collision_is_in_cover(const CollisionWorld *collision, Vec2 place) {
  GridQuery query = grid_query(&collision->cover_grid, box_around(place, 0));
  for (int i = 0; grid_next(&query, &i);)
    if (polygon_contains(collision->covers.items[i], place))
      return true;
  return false;
}

/* Collide and slide: it moves up to the contact, projects what is left of the motion onto the
 * solid's tangent, and sweeps again. Each piece is swept, so the circle never has to be pushed out.
 */
Slide collision_slide(const CollisionWorld *collision, Vec2 from, Vec2 motion, double radius) {
  Slide slide = {{from}, 1};
  Vec2 wish = motion;
  /* Stopping once the slide turns against the wish keeps a circle still in a sharp corner. */
  do {
    CollisionHit hit = collision_sweep(collision, (Segment){from, vec2_add(from, motion)}, radius);
    from = vec2_along(from, motion, hit.share);
    slide.points[slide.count++] = from;
    if (hit.solid == NO_SOLID)
      break;
    Vec2 touch = segment_closest_point(collision->solids.items[hit.solid].line, from);
    Vec2 tangent = vec2_left(vec2_unit(vec2_sub(from, touch)));
    motion = vec2_scale(tangent, vec2_dot(motion, tangent) * (1 - hit.share));
  } while (slide.count < SLIDE_MAX_POINTS && vec2_dot(motion, wish) > 0);
  return slide;
}

/* The solid that a circle is deepest in, or NO_SOLID. */
static int deepest_overlap(const CollisionWorld *collision, Vec2 centre, double radius) {
  int deepest = NO_SOLID;
  double depth = TOUCH_TOLERANCE;
  GridQuery query = grid_query(&collision->solid_grid, box_around(centre, radius));
  for (int i = 0; grid_next(&query, &i);) {
    const Solid *solid = &collision->solids.items[i];
    double overlap = radius + solid->radius - segment_point_distance(solid->line, centre);
    if (is_present(collision, solid, MASK_MOVEMENT) &&
        (overlap > depth || (overlap == depth && i < deepest))) {
      deepest = i;
      depth = overlap;
    }
  }
  return deepest;
}

bool collision_may_touch(const CollisionWorld *collision, Box box) {
  GridQuery query = grid_query(&collision->solid_grid, box);
  for (int i = 0; grid_next(&query, &i);)
    if (segment_meets_box(collision->solids.items[i].line,
                          box_grow(box, collision->solids.items[i].radius)))
      return true;
  return false;
}

bool collision_has_room(const CollisionWorld *collision, Vec2 centre, double radius) {
  if (collision->is_bounded && !box_contains(collision->bounds, centre))
    return false;
  GridQuery query = grid_query(&collision->block_grid, box_around(centre, 0));
  for (int i = 0; grid_next(&query, &i);) {
    work_budget_charge(collision_budget(collision), collision->blocks.items[i].count, centre);
    if (polygon_contains(collision->blocks.items[i], centre))
      return false;
  }
  return deepest_overlap(collision, centre, radius) == NO_SOLID;
}

static Vec2 push_out(const CollisionWorld *collision, Vec2 centre, double radius) {
  for (int attempt = 0; attempt < PUSH_ATTEMPTS; attempt++) {
    int overlapped = deepest_overlap(collision, centre, radius);
    if (overlapped == NO_SOLID)
      break;
    const Solid *solid = &collision->solids.items[overlapped];
    Vec2 touch = segment_closest_point(solid->line, centre);
    centre = vec2_along(touch, vec2_unit(vec2_sub(centre, touch)), radius + solid->radius);
  }
  return centre;
}

/* Pushing out of the deepest overlap serves beside a wall. Inside a block or a pile it may not, so
 * then it tries rings that widen geometrically, which bounds the work for any depth. */
Vec2 collision_nearest_room(const CollisionWorld *collision, Vec2 centre, double radius) {
  Vec2 start = centre;
  if (collision->is_bounded && !box_contains(collision->bounds, centre)) {
    Box inside = box_grow(collision->bounds, -radius);
    start = vec2(real_clamp(centre.x, inside.min.x, inside.max.x),
                 real_clamp(centre.y, inside.min.y, inside.max.y));
  }
  Vec2 pushed = push_out(collision, start, radius);
  if (collision_has_room(collision, pushed, radius))
    return pushed;

  double reach = 0;
  for (int ring = 0; ring < SEARCH_RINGS; ring++) {
    reach = reach * 1.15 + 0.15;
    for (int spoke = 0; spoke < SEARCH_SPOKES && !collision_is_over_budget(collision); spoke++) {
      Vec2 candidate = vec2_along(start, angle_direction(360.0 * spoke / SEARCH_SPOKES), reach);
      if (collision_has_room(collision, candidate, radius))
        return candidate;
    }
  }
  return centre;
}
