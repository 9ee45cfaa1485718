/* A mode's part in drawing: its entities on the canvas, and its world in 3D. */
#pragma once

#include "render/canvas-view.h"
#include "render/scene.h"

#define SMALLEST_ICON_PIXELS 6.0

/* Everything's ground, such as fills and routes, is drawn before anything's body. */
typedef enum { PASS_GROUND, PASS_BODY } CanvasPass;

typedef struct {
  void (*draw_entity)(const CanvasView *canvas, const Entity *entity, CanvasPass pass);
  void (*draw_forecast)(const CanvasView *canvas, CanvasPass pass);

  /* What never moves: LAYER_FLOOR, LAYER_SHADOWS and LAYER_SOLIDS. */
  void (*build_scenery)(const World *world, Scene *scenery);
  void (*build_frame)(const Moment *moment, Scene *frame);
  CameraAim (*aim_camera)(const World *world, double blend);

  /* The rest are optional. */
  gboolean is_daylit;
  /* Drawn on the canvas under the entities, from a complete level. */
  void (*draw_backdrop)(const CanvasView *canvas, const Level *whole);
  /* What is under a pixel, in a game that is played by clicking. */
  Aim (*point_at)(const World *world, const Camera *camera, Vec2 pixel);
  void (*add_callouts)(const Moment *moment, GArray *callouts);
} ModeRenderer;

const ModeRenderer *mode_renderer_of(const Mode *mode);

/* One pass of the mode's backdrop and, faintly, of the entities that it supplies to `whole`. */
void mode_renderer_draw_supplied(const CanvasView *canvas, const Level *whole, CanvasPass pass);
