/* The level's own picture on the canvas. It owes nothing to the selection or the tool. */
#pragma once

#include "render/canvas-view.h"

/* The darkness and the light, which lie under the reference pictures. */
void canvas_draw_lighting(const CanvasView *canvas, const Surroundings *surroundings);
/* All that lies over those. */
void canvas_draw_level(const CanvasView *canvas, const Surroundings *surroundings);
