#include "sim/sight.h"

#include "base/angle.h"

bool sight_covers(const Sight *sight, const CollisionWorld *collision, Vec2 point) {
  Vec2 offset = vec2_sub(point, sight->eye);
  if (vec2_dot(offset, offset) > sight->range * sight->range)
    return false;
  if (sight->field_of_view < 360 &&
      vec2_dot(offset, sight->facing) <
          vec2_length(offset) * angle_direction(sight->field_of_view / 2).x - 1e-12)
    return false;
  return (!sight->area || polygon_contains(*sight->area, point)) &&
         collision_has_line_of_sight(collision, sight->eye, point);
}
