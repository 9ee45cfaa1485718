/* The canvas's colours, for the light and the dark style, each also in high contrast. */
#pragma once

#include "scene/colour.h"

typedef struct {
  Colour paper, outside, ink, accent;
  Colour unlit, lamplit; /* the paper in the dark, and where a light shines */
  Colour solid, solid_fill;
  Colour red, orange, gold, green, teal, blue, purple, brown;
  double boldness; /* multiplies the opacity of lines and labels */
} Palette;

typedef enum {
  HUE_SOLID,
  HUE_RED,
  HUE_ORANGE,
  HUE_GOLD,
  HUE_GREEN,
  HUE_TEAL,
  HUE_BLUE,
  HUE_PURPLE,
  HUE_BROWN,
} Hue;

Colour palette_hue(const Palette *palette, Hue hue);
const Palette *palette_get(bool is_dark, bool is_high_contrast);
