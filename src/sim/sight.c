#include "sim/sight.h"

#include "base/angle.h"

#define RAY_SPACING_DEGREES 4.0
enum { REFINEMENTS = 6 };

bool sight_covers(const Sight *sight, const Map *map, Vec2 point) {
  Vec2 offset = vec2_sub(point, sight->eye);
  if (vec2_dot(offset, offset) > sight->range * sight->range)
    return false;
  if (sight->field_of_view < 360 &&
      vec2_dot(offset, sight->facing) <
          vec2_length(offset) * angle_direction(sight->field_of_view / 2).x - 1e-12)
    return false;
  return (!sight->area || polygon_contains(*sight->area, point)) &&
         map_has_line_of_sight(map, sight->eye, point);
}

typedef struct {
  double angle;
  Vec2 end;
  int solid;
} Ray;

typedef struct {
  const Sight *sight;
  const Map *map;
  Vec2 *points;
  int count;
  int spare; /* points left for refinement */
  bool is_in_area;
} Fan;

static Ray cast(const Fan *fan, double angle) {
  const Sight *sight = fan->sight;
  Vec2 far =
      vec2_along(sight->eye, vec2_rotate(sight->facing, angle_direction(angle)), sight->range);
  MapHit hit = map_sweep(fan->map, (Segment){sight->eye, far}, SIGHT_RADIUS);
  /* A fan can't have holes, so it stops where a ray first leaves the area. */
  for (int i = 0; fan->is_in_area && i < sight->area->count; i++) {
    double share =
        segment_sweep((Segment){sight->eye, far}, polygon_edge(*sight->area, i), SIGHT_RADIUS);
    if (share < hit.share)
      hit = (MapHit){share, NO_SOLID - 1 - i};
  }
  return (Ray){angle, vec2_lerp(sight->eye, far, hit.share), hit.solid};
}

/* Neighbouring rays that end on different things have a corner or a shadow's edge between. */
static void refine(Fan *fan, Ray first, Ray last, int depth) {
  if (first.solid == last.solid || depth == 0 || fan->spare == 0)
    return;
  fan->spare--;
  Ray middle = cast(fan, (first.angle + last.angle) / 2);
  refine(fan, first, middle, depth - 1);
  fan->points[fan->count++] = middle.end;
  refine(fan, middle, last, depth - 1);
}

int sight_outline(const Sight *sight, const Map *map, Vec2 points[SIGHT_MAX_POINTS]) {
  int gaps = (int)real_max(1, ceil(sight->field_of_view / RAY_SPACING_DEGREES));
  Fan fan = {sight,
             map,
             points,
             0,
             SIGHT_MAX_POINTS - gaps - 1,
             sight->area && polygon_contains(*sight->area, sight->eye)};
  Ray previous = cast(&fan, -sight->field_of_view / 2);
  points[fan.count++] = previous.end;
  for (int i = 1; i <= gaps; i++) {
    Ray ray = cast(&fan, sight->field_of_view * ((double)i / gaps - 0.5));
    refine(&fan, previous, ray, REFINEMENTS);
    points[fan.count++] = ray.end;
    previous = ray;
  }
  return fan.count;
}
