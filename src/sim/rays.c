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

typedef struct {
  Vec2 offset; /* from the eye */
  double distance;
} Corner;

typedef struct {
  const Sight *sight;
  const CollisionWorld *collision;
  CollisionMask mask;
  double tolerance;
  ARRAY(Segment) edges; /* of the area and the covers, within range */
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

static void gather_outlines(Caster *caster, Box near) {
  if (caster->sight->area)
    add_outline(caster, *caster->sight->area, near);
  GridQuery query = grid_query(&caster->collision->cover_grid, near);
  for (int i = 0; grid_next(&query, &i);)
    add_outline(caster, caster->collision->covers.items[i], near);
}

static void gather(Caster *caster) {
  Box near = box_around(caster->sight->eye, caster->sight->range);
  if (caster->mask == MASK_SIGHT)
    gather_outlines(caster, near);
  GridQuery query = grid_query(&caster->collision->solid_grid, near);
  for (int i = 0; grid_next(&query, &i);) {
    const Solid *solid = &caster->collision->solids.items[i];
    add_corner(caster, solid->line.a, solid->radius);
    add_corner(caster, solid->line.b, solid->radius);
  }
}

static bool is_exposed(const Caster *caster, Vec2 place) {
  return caster->mask != MASK_SIGHT || sight_is_exposed(caster->sight, caster->collision, place);
}

static int compare_distances(const void *first, const void *second) {
  double a = *(const double *)first;
  double b = *(const double *)second;
  return (a > b) - (a < b);
}

static void find_marks(Caster *caster, Ray *ray) {
  const Sight *sight = caster->sight;
  Rays *result = &caster->result;
  Segment line = {sight->eye, vec2_along(sight->eye, ray->direction, sight->range)};
  double length = collision_cast_ray(caster->collision, line, caster->mask).share * sight->range;
  ray->first_mark = result->distances.count;
  for (int i = 0; i < caster->edges.count; i++) {
    if (!segment_crosses(line, caster->edges.items[i]))
      continue;
    double distance = vec2_distance(sight->eye, segment_bridge(line, caster->edges.items[i]).a);
    if (distance > THINNEST_SPAN && distance < length)
      array_push(&result->distances, distance);
  }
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

Rays rays_cast(const Sight *sight, const CollisionWorld *collision, CollisionMask mask) {
  Caster caster = {.sight = sight,
                   .collision = collision,
                   .mask = mask,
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

void rays_clear(Rays *rays) {
  array_free(&rays->rays);
  array_free(&rays->distances);
}
