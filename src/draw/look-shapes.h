/* Outfits and ornaments, on the canvas. */
#pragma once

#include "draw/icon.h"
#include "scene/look.h"

/* The badge on somebody's icon. It lies within 0.7 of the centre. */
void outfit_draw_badge(const Icon *icon, Outfit outfit, Colour colour);

void ornament_draw(const Icon *icon, Ornament ornament, Colour colour, Colour paper,
                   gboolean is_hollow);
