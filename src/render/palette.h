/* The canvas's colours, for the light and the dark style. */
#pragma once

#include "render/colour.h"

typedef struct {
  Colour paper, outside, ink, accent;
  Colour solid, solid_fill;
  Colour red, orange, gold, green, teal, blue, purple, brown;
} Palette;

const Palette *palette_get(gboolean is_dark);
