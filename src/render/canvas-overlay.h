/* What lies over the level on the canvas: the selection, links, problems, the last run's trail,
 * and the tool's sketch and handles. */
#pragma once

#include "render/canvas-view.h"

void canvas_draw_overlay(const CanvasView *canvas);
