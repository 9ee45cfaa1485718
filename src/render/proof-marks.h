/* A proof on the canvas: the path of a winning run, or what the bot couldn't get past. */
#pragma once

#include "analysis/solver.h"
#include "render/canvas-view.h"

void proof_marks_draw(const CanvasView *canvas, const Solution *proof);
