#include "modes/patrol/scene/scene.h"

static Colour alarm_glow(const Moment *moment) {
  double beat = 0.7 + 0.3 * sin(2 * PI * moment_ambient_seconds(moment));
  return patrol_alarm_ticks_left((const PatrolWorld *)moment->world)
             ? colour_shade(colour_rgb(0x900608), beat)
             : (Colour){0};
}

static void build_frame(const Moment *moment, Scene *frame) {
  if (moment->overlays & OVERLAY_VISION)
    patrol_build_vision(moment, frame);
  patrol_build_overlays(moment, frame);
  patrol_build_noise(moment, frame);
  patrol_build_hands(moment, frame);
  patrol_build_pickups(moment, frame);
  patrol_build_props(moment, frame);
  patrol_build_devices(moment, frame);
  patrol_build_cast(moment, frame);
}

static void add_callouts(const Moment *moment, Callouts *callouts) {
  if (moment->world->status->verdict.outcome != OUTCOME_RUNNING)
    return;
  patrol_add_countdowns(moment, callouts);
  patrol_add_prompt(moment, callouts);
}

/* Under tank controls the camera swings round behind the player, so that left stays left. */
static CameraAim aim_camera(const World *world, double blend) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  const Player *player = self->player;
  bool is_tank = self->def.player.controls == CONTROLS_TANK;
  Vec2 focus = vec2_along(body_place(&player->body, blend), player->body.facing, is_tank ? 2.5 : 0);
  return (CameraAim){focus, is_tank ? player->heading : 90, self->def.player.params.camera_follow,
                     .bounds = self->def.bounds};
}

const ModeScene patrol_scene = {.build_frame = build_frame,
                                .aim_camera = aim_camera,
                                .glow = alarm_glow,
                                .light_stamp = patrol_light_stamp,
                                .build_light = patrol_build_light,
                                .add_callouts = add_callouts};
