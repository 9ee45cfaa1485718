/* Rings for sprints, throws and shouts. A steady one lies as far out as the noise carries, and a
 * ripple runs out to it. */
#include "modes/patrol/scene/noise-front.h"
#include "modes/patrol/scene/scene.h"

#define RIPPLE_SECONDS 0.7
#define FADE_SECONDS 1.6

enum { MAX_SHOUTS_SHOWN = 6 };

typedef struct {
  Vec2 place;
  double range;
  double ripple; /* the share of the way that it has come; none is drawn from 1 on */
  Colour colour;
} Ring;

static void build_front(Scene *frame, const Noise *noise, double distance, double width,
                        Colour colour) {
  NoiseFront front = {0};
  noise_trace_front(noise, distance, &front);
  for (int i = 0; i < front.count; i++)
    mesh_flat_line(&frame->layers[LAYER_DECALS], front.items[i], width, DECAL_HEIGHT, colour);
  array_free(&front);
}

static bool build_ring(const Moment *moment, Scene *frame, Ring ring) {
  if (ring.range <= 0 || !camera_may_show(moment->camera, box_around(ring.place, ring.range)))
    return false;
  Noise noise = noise_new((const PatrolWorld *)moment->world, ring.place, ring.range);
  build_front(frame, &noise, ring.range, 0.1, colour_fade(ring.colour, 0.8));
  if (ring.ripple < 1 && !moment->is_calm)
    build_front(frame, &noise, ring.range * ring.ripple, 0.07,
                colour_fade(ring.colour, 0.75 - 0.45 * ring.ripple));
  noise_clear(&noise);
  return true;
}

/* For a noise that was made once, if it ever was. */
static bool build_echo(const Moment *moment, Scene *frame, Ring ring, int32_t tick) {
  double age = seconds_since_tick(moment, tick);
  if (!tick || age >= FADE_SECONDS)
    return false;
  ring.ripple = age / RIPPLE_SECONDS;
  ring.colour = colour_fade(ring.colour, real_min(2 * (1 - age / FADE_SECONDS), 1));
  return build_ring(moment, frame, ring);
}

/* Guards differ in their hearing, so the player's noises are shown for the keenest. */
void patrol_build_noise(const Moment *moment, Scene *frame) {
  const PatrolWorld *self = (const PatrolWorld *)moment->world;
  const Player *player = self->player;
  if (player->is_noisy && self->world.status->verdict.outcome == OUTCOME_RUNNING)
    build_ring(moment, frame,
               (Ring){.place = body_place(&player->body, moment->blend),
                      .range = self->longest_hearing,
                      .ripple = fmod(moment->seconds / RIPPLE_SECONDS, 1),
                      .colour = RGB(0xffffff)});
  build_echo(moment, frame,
             (Ring){.place = player->last_throw.flight.b,
                    .range = self->longest_hearing,
                    .colour = RGB(0xffffff)},
             player->last_throw.tick);
  for (int i = 0, shown = 0; i < self->def.guards.count && shown < MAX_SHOUTS_SHOWN; i++)
    shown += build_echo(moment, frame,
                        (Ring){.place = patrol_guard(self, i)->shout_place,
                               .range = self->def.guards.items[i].params.shout_radius,
                               .colour = RGB(0xff6b5e)},
                        patrol_guard(self, i)->shout_tick);
}
