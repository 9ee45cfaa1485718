/* What the player could use, where a throw would land, and the thing that was thrown. */
#include "modes/patrol/scene/hud.h"
#include "modes/patrol/scene/scene.h"
#include "modes/patrol/sim/using.h"
#include "scene/words.h"

/* In the rules it lands at once, so it is shown to fly only just long enough to be followed. */
#define FLIGHT_SECONDS 0.22
#define LYING_SECONDS 4.0
#define ABOVE_COUNTDOWN_PIXELS 30

static const Colour chalk = RGB(0xffffff);

static Joint on_arc(Segment flight, double share) {
  double rise = 0.4 * vec2_distance(flight.a, flight.b) * share * (1 - share);
  Joint ground = joint_on_ground(vec2_lerp(flight.a, flight.b, share), vec2(1, 0), 1);
  return joint_move(&ground, 0, 0, 1 - share + rise);
}

static void build_landing(const Moment *moment, Scene *frame, Vec2 aim, bool shows_arc) {
  enum { DOTS = 12 };
  const PatrolWorld *self = (const PatrolWorld *)moment->world;
  Mesh *decals = &frame->layers[LAYER_DECALS];
  Vec2 from = body_place(&self->player->body, moment->blend);
  Segment flight = {from, using_landing(self, from, aim)};
  Colour colour = colour_fade(chalk, shows_arc ? 0.9 : 0.5);
  mesh_flat_ring(decals, flight.b, 0.2, 0.25, DECAL_HEIGHT, colour);
  mesh_flat_ring(decals, flight.b, 0, 0.06, DECAL_HEIGHT, colour);
  for (int i = 2; shows_arc && i < DOTS; i++) {
    Joint dot = on_arc(flight, (double)i / DOTS);
    mesh_block(&frame->layers[LAYER_FIGURES], &dot, vec2(0.03, 0.03), 0, 0.06, chalk);
  }
}

/* A coin. */
static void build_thrown(const Moment *moment, Scene *frame, const Throw *thrown) {
  double age = seconds_since_tick(moment, thrown->tick);
  if (!thrown->tick || age > LYING_SECONDS)
    return;
  double share = real_min(age / FLIGHT_SECONDS, 1);
  Joint place = on_arc(thrown->flight, share);
  Joint coin = joint_pitch(&place, 720 * share);
  mesh_prism(&frame->layers[LAYER_FIGURES], &coin, (Prism){8, 0, 0.07, {0.13, 0.13}, {0.13, 0.13}},
             colour_rgb(0xffd86b));
}

void patrol_build_hands(const Moment *moment, Scene *frame) {
  const PatrolWorld *self = (const PatrolWorld *)moment->world;
  const Body *body = &self->player->body;
  build_thrown(moment, frame, &self->player->last_throw);
  if (self->world.status->verdict.outcome != OUTCOME_RUNNING || patrol_throws_left(self) == 0)
    return;
  build_landing(moment, frame,
                vec2_along(body_place(body, moment->blend), body->facing, THROW_RANGE), false);
  if (moment->aim.has_place)
    build_landing(moment, frame, aim_place(moment->aim), true);
}

void patrol_add_prompt(const Moment *moment, Callouts *callouts) {
  const PatrolWorld *self = (const PatrolWorld *)moment->world;
  Usable usable = using_find(self, self->player->body.position);
  /* Translators: E is the key to press. */
  Callout prompt = {.style = CALLOUT_PROMPT, .text = _("E · Use"), .opacity = 1};
  if (usable.type == USABLE_DOOR) {
    Segment line = self->def.doors.items[usable.index].line;
    usable.place = vec2_lerp(line.a, line.b, 0.5);
    prompt.text = self->door_open[usable.index] && !self->door_shutting[usable.index]
                      ? _("E · Shut")
                      : _("E · Open");
  }
  if (usable.type != USABLE_NOTHING &&
      camera_project(moment->camera, usable.place, CALLOUT_HEIGHT, &prompt.pixel)) {
    if (usable.type == USABLE_SWITCH &&
        patrol_countdown_ticks(self, self->def.switches.items[usable.index].triggers))
      prompt.pixel.y -= ABOVE_COUNTDOWN_PIXELS;
    array_push(callouts, prompt);
  }
}
