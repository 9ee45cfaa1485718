#include "modes/disks/sim/aim.h"

#define SECONDS_TO_STEER_ACROSS 1.6

Aim disks_slide_aim(const DisksWorld *self, Aim aim, Vec2 held, double seconds) {
  Box box = self->def.field.box;
  if (vec2_length(held) == 0)
    return aim;
  double speed = real_max(box_size(box).x, box_size(box).y) / SECONDS_TO_STEER_ACROSS;
  Vec2 place = vec2_along(aim.has_place ? aim_place(aim) : box_centre(box), held, speed * seconds);
  return aim_at_place(
      vec2(real_clamp(place.x, box.min.x, box.max.x), real_clamp(place.y, box.min.y, box.max.y)));
}
