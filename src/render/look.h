/* A mode's part in drawing: its entities on the canvas, and its world in 3D. */
#pragma once

#include "render/plan-view.h"
#include "render/scene.h"

#define SMALLEST_ICON_PIXELS 6.0

/* Everything's ground, such as fills and routes, is drawn before anything's body. */
typedef enum { PASS_GROUND, PASS_BODY } PlanPass;

typedef struct {
  void (*draw_entity)(const PlanView *plan, const Entity *entity, PlanPass pass);
  void (*draw_forecast)(const PlanView *plan, PlanPass pass);

  /* What never moves: LAYER_FLOOR, LAYER_SHADOWS and LAYER_SOLIDS. */
  void (*build_scenery)(const World *world, Scene *scenery);
  void (*build_frame)(const Moment *moment, Scene *frame);
  CameraAim (*aim_camera)(const World *world, double blend);

  /* The rest are optional. */
  gboolean is_daylit;
  /* Drawn on the canvas under the entities, from a complete level. */
  void (*draw_backdrop)(const PlanView *plan, const Level *whole);
  /* What is under a pixel, in a game that is played by clicking. */
  Aim (*point_at)(const World *world, const Camera *camera, Vec2 pixel);
  void (*add_callouts)(const Moment *moment, GArray *callouts);
} Look;

const Look *look_of(const Mode *mode);

/* One pass of the mode's backdrop and, faintly, of the entities that it supplies to `whole`. */
void look_draw_supplied(const PlanView *plan, const Level *whole, PlanPass pass);
