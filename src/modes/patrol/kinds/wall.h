/* What rooms and openings share with drawn walls. */
#pragma once

#include "model/drawing.h"
#include "modes/patrol/model/barrier.h"
#include "modes/patrol/model/walls.h"

void wall_draw(const Drawing *drawing, const Entity *wall, DrawPass pass);
void wall_draw_piece(const Drawing *drawing, const Entity *owner, const Piece *piece,
                     Barrier barrier);
