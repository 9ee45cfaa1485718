/* What a click or a throw would be for. */
#include "web/host.h"
#include "web/stage.h"

static void report(Aim aim) {
  host_set_aim(aim.actor, aim.has_place, aim_place(aim).x, aim_place(aim).y);
}

static Aim aim_ahead(const Stage *self) {
  return self->hud->aim_throw ? self->hud->aim_throw(self->world) : (Aim){0};
}

void stage_aim_at(Stage *self, double x, double y) {
  Vec2 place = {0, 0};
  if (self->scene->point_at)
    self->aiming.aim = self->scene->point_at(self->world, &self->camera, vec2(x, y));
  else if (aim_ahead(self).has_place && camera_unproject(&self->camera, vec2(x, y), &place))
    self->aiming.aim = aim_at_place(place);
  else
    self->aiming.aim = (Aim){0};
  report(self->aiming.aim);
}

void stage_aim_nowhere(Stage *self) {
  self->aiming.aim = (Aim){0};
  report(self->aiming.aim);
}

void stage_aim_ahead(const Stage *self) {
  report(aim_ahead(self));
}

bool stage_steer(Stage *self, double x, double y, bool is_pressed, double seconds) {
  Input held = input_from_move(vec2(x, y));
  held.sprint = is_pressed;
  bool clicks = aiming_steer(&self->aiming, self->hud, self->world, held, seconds);
  report(self->aiming.aim);
  return clicks;
}
