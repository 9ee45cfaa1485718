#include "sim/sight.h"

#include "base/angle.h"

Box sight_box(const Sight *sight) {
  static const Vec2 compass[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
  Vec2 half = angle_direction(real_min(sight->field_of_view, 360) / 2);
  Box box = box_between(vec2_rotate(sight->facing, half),
                        vec2_rotate(sight->facing, vec2(half.x, -half.y)));
  box = box_include(box, vec2(0, 0));
  for (int i = 0; i < COUNT_OF(compass); i++)
    if (vec2_dot(compass[i], sight->facing) >= half.x)
      box = box_include(box, compass[i]);
  return (Box){vec2_along(sight->eye, box.min, sight->range),
               vec2_along(sight->eye, box.max, sight->range)};
}

bool sight_is_exposed(const Sight *sight, const CollisionWorld *collision, Vec2 point) {
  return (!sight->area || polygon_contains(*sight->area, point)) &&
         !collision_is_in_cover(collision, point) &&
         (!sight->lighting || vec2_distance(sight->eye, point) <= sight->dark_range ||
          lighting_is_lit(sight->lighting, collision, point));
}

double sight_range_at(const Sight *sight, const CollisionWorld *collision, Vec2 point) {
  bool is_lit = !sight->lighting || lighting_is_lit(sight->lighting, collision, point);
  return sight_in_light(*sight, is_lit).range;
}

bool sight_senses(const Sight *sight, const CollisionWorld *collision, Vec2 point) {
  Vec2 offset = vec2_sub(point, sight->eye);
  if (vec2_dot(offset, offset) > sight->range * sight->range)
    return false;
  if (sight->field_of_view < 360 &&
      vec2_dot(offset, sight->facing) <
          vec2_length(offset) * angle_direction(sight->field_of_view / 2).x - 1e-12)
    return false;
  return sight_is_exposed(sight, collision, point) &&
         collision_cast_ray(collision, (Segment){sight->eye, point}, sight_mask(sight)).solid ==
             NO_SOLID;
}
