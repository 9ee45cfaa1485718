#include "scene/aiming.h"

/* A stick counts as a press once it is half way over. */
static double lean(int axis) {
  return (axis > INPUT_FULL / 2) - (axis < -INPUT_FULL / 2);
}

static double press(int before, int now) {
  return lean(before) == lean(now) ? 0 : lean(now);
}

bool aiming_steer(Aiming *aiming, const ModeHud *hud, const World *world, Input held,
                  double seconds) {
  Input before = aiming->held;
  Steering steering = {.held = vec2_scale(vec2(held.x, held.y), 1.0 / INPUT_FULL),
                       .pressed = vec2(press(before.x, held.x), press(before.y, held.y)),
                       .seconds = seconds};
  aiming->held = held;
  aiming->aim = hud->steer(world, aiming->aim, &steering);
  return held.sprint && !before.sprint;
}
