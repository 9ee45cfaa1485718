#include "modes/patrol/render/renderer.h"

static void build_frame(const Moment *moment, Scene *frame) {
  patrol_build_overlays(moment, frame);
  patrol_build_props(moment, frame);
  patrol_build_cast(moment, frame);
}

/* Under tank controls the camera swings round behind the player, so that left stays left. */
static CameraAim aim_camera(const World *world, double blend) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  const Player *player = self->player;
  gboolean is_tank = self->def.player.controls == CONTROLS_TANK;
  Vec2 focus = vec2_along(body_place(&player->body, blend), player->body.facing, is_tank ? 2.5 : 0);
  return (CameraAim){focus, is_tank ? player->heading : 90, self->def.player.params.camera_follow,
                     .bounds = self->def.bounds};
}

const ModeRenderer patrol_renderer = {.draw_forecast = patrol_draw_forecast,
                                      .draw_future_lighting = patrol_draw_future_lighting,
                                      .build_scenery = patrol_build_scenery,
                                      .build_frame = build_frame,
                                      .aim_camera = aim_camera};
