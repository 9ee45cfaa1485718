/* Adaptive ray casting. A wedge between two rays is halved until the ray down its middle meets
 * things where the wedge's straight borders say it would. A thing that is narrower than a wedge
 * could slip between rays, so a wedge is also split at each corner that may show in it. */
#include "sim/rays.h"

#include "base/angle.h"

#define WIDEST_WEDGE_DEGREES 15.0
#define MIN_TOLERANCE 0.008
#define TOLERANCE_PER_METRE 4e-4
#define THINNEST_SPAN 1e-6

/* Past this many rays, or the budget, wedges are split no further. */
enum { MAX_RAYS = 8192 };
enum { USUAL_NEARBY_SOLIDS = 32 };

/* The edges of many pools cross each other so often that it is far quicker to sample the light
 * along each ray, and to close in on each change by bisection. */
enum { MAX_TRACED_POOLS = 6, LIGHT_SAMPLES = 32, LIGHT_BISECTIONS = 5 };
#define SAMPLED_TOLERANCE_PER_METRE 0.02

typedef struct {
  Vec2 offset; /* from the eye */
  double distance;
} Corner;

typedef struct {
  const Sight *sight;
  const CollisionWorld *collision;
  CollisionMask mask;
  bool is_sight; /* the area, the covers and the dark count */
  bool samples_light;
  double tolerance;
  ARRAY(Segment) edges; /* of whatever counts for sight, within range */
  ARRAY(Corner) corners;
  int cast_count;
  Rays result;
} Caster;

static void add_corner(Caster *caster, Vec2 place, double radius) {
  Vec2 offset = vec2_sub(place, caster->sight->eye);
  double distance = vec2_length(offset) - radius;
  if (distance < caster->sight->range)
    array_push(&caster->corners, (Corner){offset, distance});
}

static void add_outline(Caster *caster, Polygon outline, Box near) {
  for (int i = 0; i < outline.count; i++)
    if (box_overlaps(near, segment_box(polygon_edge(outline, i)))) {
      array_push(&caster->edges, polygon_edge(outline, i));
      add_corner(caster, outline.points[i], 0);
    }
}

static bool is_short_in_dark(const Sight *sight) {
  return sight->lighting && sight->dark_range < sight->range;
}

/* Of a pool's many corners, only those where its edge turns back can hide in a wedge. */
static void add_pool(Caster *caster, Lamp lamp, Box near) {
  Rays pool = rays_cast_from(lamp.position, lamp.radius, caster->collision, MASK_SIGHT);
  Vec2 previous = {0};
  double last_turn = 0;
  for (int i = 0; i < pool.rays.count; i++) {
    const Ray *ray = &pool.rays.items[i];
    Vec2 end = vec2_along(lamp.position, ray->direction, pool.distances.items[ray->first_mark]);
    Segment edge = {previous, end};
    previous = end;
    if (i == 0 || !box_overlaps(near, segment_box(edge)))
      continue;
    array_push(&caster->edges, edge);
    double turn =
        vec2_cross(vec2_sub(edge.a, caster->sight->eye), vec2_sub(end, caster->sight->eye));
    if (turn * last_turn <= 0)
      add_corner(caster, edge.a, 0);
    last_turn = turn;
  }
  rays_clear(&pool);
}

static void gather_light(Caster *caster, Box near) {
  const Lighting *lighting = caster->sight->lighting;
  GridQuery query = grid_query(&lighting->area_grid, near);
  for (int i = 0; grid_next(&query, &i);)
    add_outline(caster, lighting->dark_areas.items[i], near);
  int pools[MAX_TRACED_POOLS + 1];
  int count = 0;
  query = grid_query(&lighting->lamp_grid, near);
  while (count < COUNT_OF(pools) && grid_next(&query, &pools[count]))
    count += lighting_lamp_is_on(lighting, pools[count]);
  caster->samples_light = count > MAX_TRACED_POOLS;
  if (caster->samples_light)
    caster->tolerance =
        real_max(caster->tolerance, caster->sight->range * SAMPLED_TOLERANCE_PER_METRE);
  for (int i = 0; !caster->samples_light && i < count; i++)
    add_pool(caster, lighting->lamps.items[pools[i]], near);
}

static void gather_outlines(Caster *caster, Box near) {
  if (caster->sight->area)
    add_outline(caster, *caster->sight->area, near);
  GridQuery query = grid_query(&caster->collision->cover_grid, near);
  for (int i = 0; grid_next(&query, &i);)
    add_outline(caster, caster->collision->covers.items[i], near);
  if (is_short_in_dark(caster->sight))
    gather_light(caster, near);
}

static void gather(Caster *caster) {
  Box near = box_grow(sight_box(caster->sight), caster->tolerance);
  if (caster->is_sight)
    gather_outlines(caster, near);
  GridQuery query = grid_query(&caster->collision->solid_grid, near);
  for (int i = 0; grid_next(&query, &i);) {
    const Solid *solid = &caster->collision->solids.items[i];
    add_corner(caster, solid->line.a, solid->radius);
    add_corner(caster, solid->line.b, solid->radius);
  }
}

static bool is_exposed(const Caster *caster, Vec2 place) {
  return !caster->is_sight || sight_is_exposed(caster->sight, caster->collision, place);
}

static int compare_distances(const void *first, const void *second) {
  double a = *(const double *)first;
  double b = *(const double *)second;
  return (a > b) - (a < b);
}

/* A quick test that most of a pool's many edges pass. */
static bool is_to_one_side(Vec2 eye, Vec2 direction, Segment edge) {
  return vec2_cross(direction, vec2_sub(edge.a, eye)) *
             vec2_cross(direction, vec2_sub(edge.b, eye)) >
         THINNEST_SPAN;
}

static bool is_lit_along(const Caster *caster, Vec2 direction, double distance) {
  return lighting_is_lit(caster->sight->lighting, caster->collision,
                         vec2_along(caster->sight->eye, direction, distance));
}

static void mark_light_changes(Caster *caster, Vec2 direction, double length) {
  double step = caster->sight->range / LIGHT_SAMPLES;
  double end = length - caster->tolerance / 4;
  double from = caster->sight->dark_range;
  bool is_lit = from < end && is_lit_along(caster, direction, from);
  while (from < end) {
    double to = real_min(from + step, end);
    double near = from;
    double far = to;
    from = to;
    if (is_lit_along(caster, direction, to) == is_lit)
      continue;
    for (int i = 0; i < LIGHT_BISECTIONS; i++) {
      double middle = (near + far) / 2;
      *(is_lit_along(caster, direction, middle) == is_lit ? &near : &far) = middle;
    }
    array_push(&caster->result.distances, (near + far) / 2);
    is_lit = !is_lit;
  }
}

static void find_marks(Caster *caster, Ray *ray) {
  const Sight *sight = caster->sight;
  Rays *result = &caster->result;
  Segment line = {sight->eye, vec2_along(sight->eye, ray->direction, sight->range)};
  double length = collision_cast_ray(caster->collision, line, caster->mask).share * sight->range;
  ray->first_mark = result->distances.count;
  for (int i = 0; i < caster->edges.count; i++) {
    if (is_to_one_side(sight->eye, ray->direction, caster->edges.items[i]) ||
        !segment_crosses(line, caster->edges.items[i]))
      continue;
    double distance = vec2_distance(sight->eye, segment_bridge(line, caster->edges.items[i]).a);
    if (distance > THINNEST_SPAN && distance < length)
      array_push(&result->distances, distance);
  }
  if (is_short_in_dark(sight) && sight->dark_range < length)
    array_push(&result->distances, sight->dark_range);
  if (caster->samples_light)
    mark_light_changes(caster, ray->direction, length);
  array_push(&result->distances, length);
  ray->mark_count = result->distances.count - ray->first_mark;
  qsort(result->distances.items + ray->first_mark, ray->mark_count, sizeof(double),
        compare_distances);
}

static void find_ends(Caster *caster, Ray *ray) {
  Rays *result = &caster->result;
  ray->first_end = result->distances.count;
  bool is_sensing = false;
  double from = 0;
  for (int i = 0; i < ray->mark_count; i++) {
    double to = result->distances.items[ray->first_mark + i];
    if (to - from < THINNEST_SPAN)
      continue;
    if (is_exposed(caster, vec2_along(caster->sight->eye, ray->direction, (from + to) / 2)) !=
        is_sensing) {
      is_sensing = !is_sensing;
      array_push(&result->distances, from);
    }
    from = to;
  }
  if (is_sensing)
    array_push(&result->distances, from);
  ray->end_count = result->distances.count - ray->first_end;
}

static Ray cast(Caster *caster, Vec2 direction) {
  Ray ray = {.direction = direction};
  caster->cast_count++;
  find_marks(caster, &ray);
  find_ends(caster, &ray);
  return ray;
}

static double mark(const Caster *caster, Ray ray, int i) {
  return caster->result.distances.items[ray.first_mark + i];
}

static double ray_length(const Caster *caster, Ray ray) {
  return mark(caster, ray, ray.mark_count - 1);
}

static bool is_straight(const Caster *caster, Ray first, Ray middle, Ray last) {
  if (first.mark_count != middle.mark_count || last.mark_count != middle.mark_count ||
      first.end_count != middle.end_count || last.end_count != middle.end_count)
    return false;
  for (int i = 0; i < middle.mark_count; i++) {
    double a = mark(caster, first, i);
    double b = mark(caster, last, i);
    /* The length of a triangle's angle bisector. */
    double expected =
        a + b > 0 ? 2 * a * b * vec2_dot(first.direction, middle.direction) / (a + b) : 0;
    if (fabs(mark(caster, middle, i) - expected) > caster->tolerance)
      return false;
  }
  return true;
}

/* Moves the corners that are strictly between two directions to the front, and counts them. */
static int corners_between(Corner *corners, int count, Vec2 first, Vec2 last) {
  int between = 0;
  for (int i = 0; i < count; i++) {
    Corner corner = corners[i];
    if (vec2_cross(first, corner.offset) > THINNEST_SPAN &&
        vec2_cross(corner.offset, last) > THINNEST_SPAN) {
      corners[i] = corners[between];
      corners[between++] = corner;
    }
  }
  return between;
}

/* Adds the rays that belong between two. The wedge's corners are among the first `count`. */
static void split(Caster *caster, Ray first, Ray last, int count) {
  if (vec2_distance(first.direction, last.direction) * caster->sight->range <=
          caster->tolerance / 2 ||
      caster->cast_count >= MAX_RAYS || collision_is_over_budget(caster->collision))
    return;
  count = corners_between(caster->corners.items, count, first.direction, last.direction);
  Ray middle = cast(caster, vec2_unit(vec2_add(first.direction, last.direction)));
  bool is_done = is_straight(caster, first, middle, last);
  double longest = real_max(ray_length(caster, first), ray_length(caster, last));
  for (int i = 0; is_done && i < count; i++)
    if (caster->corners.items[i].distance < longest + caster->tolerance) {
      middle = cast(caster, vec2_unit(caster->corners.items[i].offset));
      is_done = false;
    }
  if (!is_done)
    split(caster, first, middle, count);
  array_push(&caster->result.rays, middle);
  if (!is_done)
    split(caster, middle, last, count);
}

static Rays cast_all(const Sight *sight, const CollisionWorld *collision, CollisionMask mask,
                     bool is_sight) {
  Caster caster = {.sight = sight,
                   .collision = collision,
                   .mask = mask,
                   .is_sight = is_sight,
                   .tolerance = real_max(MIN_TOLERANCE, sight->range * TOLERANCE_PER_METRE)};
  gather(&caster);
  int wedges = (int)real_max(1, ceil(sight->field_of_view / WIDEST_WEDGE_DEGREES));
  Ray previous = {0};
  for (int i = 0; i <= wedges; i++) {
    double angle = sight->field_of_view * ((double)i / wedges - 0.5);
    Ray ray = cast(&caster, vec2_rotate(sight->facing, angle_direction(angle)));
    if (i > 0)
      split(&caster, previous, ray, caster.corners.count);
    array_push(&caster.result.rays, ray);
    previous = ray;
  }
  array_free(&caster.edges);
  array_free(&caster.corners);
  return caster.result;
}

/* Only the solids that could come between the eye or a lamp and what is seen. It shares the rest.
 */
static CollisionWorld nearby_solids(const Sight *sight, const CollisionWorld *collision) {
  Box seen = box_grow(sight_box(sight), MIN_TOLERANCE);
  Box near = seen;
  GridQuery query = grid_query(&sight->lighting->lamp_grid, seen);
  for (int i = 0; grid_next(&query, &i);)
    near = box_include(near, sight->lighting->lamps.items[i].position);
  CollisionWorld nearby = {.covers = collision->covers,
                           .solid_grid = {.budget = collision_budget(collision)},
                           .cover_grid = collision->cover_grid,
                           .gates_open = collision->gates_open};
  array_reserve(&nearby.solids, USUAL_NEARBY_SOLIDS);
  query = grid_query(&collision->solid_grid, near);
  for (int i = 0; grid_next(&query, &i);)
    if (collision->solids.items[i].mask & (MASK_SIGHT | sight_mask(sight)))
      collision_add_solid(&nearby, collision->solids.items[i]);
  return nearby;
}

/* In the dark, each ray leads to several more from the lamps, so it pays to pick the solids first.
 */
Rays rays_cast_sight(const Sight *sight, const CollisionWorld *collision) {
  if (!is_short_in_dark(sight))
    return cast_all(sight, collision, sight_mask(sight), true);
  CollisionWorld nearby = nearby_solids(sight, collision);
  Rays rays = cast_all(sight, &nearby, sight_mask(sight), true);
  array_free(&nearby.solids);
  grid_clear(&nearby.solid_grid);
  return rays;
}

Rays rays_cast_from(Vec2 centre, double range, const CollisionWorld *collision,
                    CollisionMask mask) {
  return cast_all(&(Sight){.eye = centre, .facing = {1, 0}, .range = range, .field_of_view = 360},
                  collision, mask, false);
}

void rays_clear(Rays *rays) {
  array_free(&rays->rays);
  array_free(&rays->distances);
}
