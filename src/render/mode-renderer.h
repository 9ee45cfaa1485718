/* A mode's part in drawing: what its world does on the canvas, and that world in 3D. */
#pragma once

#include "render/canvas-view.h"
#include "scene/mode-scene.h"

typedef struct {
  const ModeScene *scene;
  void (*draw_forecast)(const CanvasView *canvas, DrawPass pass);

  /* The rest are optional. */
  /* Drawn on the canvas under the entities, from a complete level. */
  void (*draw_backdrop)(const CanvasView *canvas, const Level *whole);
  /* The darkness and the light on the canvas, from a forecast that is past the start. */
  void (*draw_future_lighting)(const CanvasView *canvas);
  /* Stands an actor of this look at the origin, facing along x. */
  void (*build_actor)(Mesh *mesh, const Entity *entity);
} ModeRenderer;

const ModeRenderer *mode_renderer_of(const Mode *mode);
