/* The level's own picture on the canvas. It owes nothing to the selection or the tool. */
#pragma once

#include "render/cone-store.h"

/* The darkness and the light, which lie under the reference pictures. It fills the store. */
void canvas_draw_lighting(const CanvasView *canvas, ConeStore *cones);
/* All that lies over those. */
void canvas_draw_level(const CanvasView *canvas, ConeStore *cones);
