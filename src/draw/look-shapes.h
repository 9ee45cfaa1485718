/* The shapes of outfits and ornaments. */
#pragma once

#include "draw/icon.h"
#include "draw/look.h"
#include "draw/mesh.h"

/* The badge on somebody's icon. It lies within 0.7 of the centre. */
void outfit_draw_badge(const Icon *icon, Outfit outfit, Colour colour);

void ornament_draw(const Icon *icon, Ornament ornament, Colour colour, Colour paper,
                   gboolean is_hollow);
/* At a scale of one it fits a circle of radius 0.4 m, and faces along x. */
void ornament_build(Mesh *mesh, const Joint *ground, Ornament ornament, Colour colour);
