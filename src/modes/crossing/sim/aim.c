#include "modes/crossing/sim/aim.h"

static bool is_left_of(const CrossingWorld *self, int first, int second) {
  Vec2 offset =
      vec2_sub(self->actions.bodies[second].position, self->actions.bodies[first].position);
  double along = vec2_dot(offset, crossing_course(self->def.moorings));
  return along != 0 ? along > 0 : first < second;
}

Aim crossing_step_aim(const CrossingWorld *self, Aim aim, Vec2 pressed) {
  double step = pressed.x - pressed.y;
  if (step == 0)
    return aim;
  if (aim.actor < 1 || aim.actor > self->world.actor_count)
    return (Aim){.actor = BOAT + 1};
  int from = aim.actor - 1;
  int next = NOBODY;
  for (int body = 0; body < self->world.actor_count; body++)
    if (body != from && is_left_of(self, from, body) == (step > 0) &&
        (next == NOBODY || is_left_of(self, body, next) == (step > 0)))
      next = body;
  return next == NOBODY ? aim : (Aim){.actor = next + 1};
}
