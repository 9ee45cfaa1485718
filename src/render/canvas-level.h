/* The level's own picture on the canvas. It owes nothing to the selection or the tool. */
#pragma once

#include "render/canvas-view.h"

void canvas_draw_level(const CanvasView *canvas);
