/* A mode's part in drawing: what its world does on the canvas, and that world in 3D. */
#pragma once

#include "render/canvas-view.h"
#include "render/moment.h"

typedef struct {
  void (*draw_forecast)(const CanvasView *canvas, DrawPass pass);

  /* What never moves, in a world and the level that it was built from. */
  void (*build_scenery)(const Level *level, const World *world, Scene *scenery);
  void (*build_frame)(const Moment *moment, Scene *frame);
  CameraAim (*aim_camera)(const World *world, double blend);

  /* The rest are optional. */
  gboolean is_daylit;
  /* What is added to the picture towards its edges, as for an alarm. */
  Colour (*glow)(const Moment *moment);
  /* Zero if all of the world is lit. Otherwise it changes whenever the light may have. */
  guint64 (*light_stamp)(const World *world);
  void (*build_light)(const World *world, Box region, SceneLight *light);
  /* Drawn on the canvas under the entities, from a complete level. */
  void (*draw_backdrop)(const CanvasView *canvas, const Level *whole);
  /* The darkness and the light on the canvas, from a forecast that is past the start. */
  void (*draw_future_lighting)(const CanvasView *canvas);
  /* Stands an actor of this look at the origin, facing along x. */
  void (*build_actor)(Mesh *mesh, const Entity *entity);
  /* What is under a pixel, in a game that is played by clicking. */
  Aim (*point_at)(const World *world, const Camera *camera, Vec2 pixel);
  void (*add_callouts)(const Moment *moment, GArray *callouts);
} ModeRenderer;

const ModeRenderer *mode_renderer_of(const Mode *mode);
