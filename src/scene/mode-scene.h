/* A mode's part in the 3D view. */
#pragma once

#include "scene/moment.h"

/* A mode's NAME_scene. */
typedef struct {
  void (*build_frame)(const Moment *moment, Scene *frame);
  CameraAim (*aim_camera)(const World *world, double blend);

  /* The rest are optional. */
  bool is_daylit;
  /* What is added to the picture towards its edges, as for an alarm. */
  Colour (*glow)(const Moment *moment);
  /* Zero if all of the world is lit. Otherwise it changes whenever the light may have. */
  uint64_t (*light_stamp)(const World *world);
  void (*build_light)(const World *world, Box region, SceneLight *light);
  /* What is under a pixel, in a game that is played by clicking. */
  Aim (*point_at)(const World *world, const Camera *camera, Vec2 pixel);
  void (*add_callouts)(const Moment *moment, Callouts *callouts);
} ModeScene;
