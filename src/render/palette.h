/* The canvas's colours, for the light and the dark style, each also in high contrast. */
#pragma once

#include "render/colour.h"

typedef struct {
  Colour paper, outside, ink, accent;
  Colour solid, solid_fill;
  Colour red, orange, gold, green, teal, blue, purple, brown;
  double boldness; /* multiplies the opacity of lines and labels */
} Palette;

const Palette *palette_get(gboolean is_dark, gboolean is_high_contrast);
