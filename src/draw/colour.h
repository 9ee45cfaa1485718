#pragma once

#include <glib.h>

#include "base/vec2.h"

typedef struct {
  guint8 red, green, blue, alpha;
} Colour;

/* For tables. */
#define RGB(hex)                                                                                   \
  { ((hex) >> 16) & 0xff, ((hex) >> 8) & 0xff, (hex)&0xff, 0xff }

static inline Colour colour_rgb(guint32 hex) {
  return (Colour){(guint8)(hex >> 16), (guint8)(hex >> 8), (guint8)hex, 0xff};
}

static inline guint32 colour_to_rgb(Colour colour) {
  return (guint32)colour.red << 16 | (guint32)colour.green << 8 | colour.blue;
}

static inline Colour colour_fade(Colour colour, double opacity) {
  colour.alpha = (guint8)real_min(colour.alpha * opacity, 255);
  return colour;
}

static inline Colour colour_mix(Colour from, Colour to, double share) {
  return (Colour){(guint8)(from.red + (to.red - from.red) * share),
                  (guint8)(from.green + (to.green - from.green) * share),
                  (guint8)(from.blue + (to.blue - from.blue) * share), from.alpha};
}

static inline Colour colour_shade(Colour colour, double light) {
  return (Colour){(guint8)real_min(colour.red * light, 255),
                  (guint8)real_min(colour.green * light, 255),
                  (guint8)real_min(colour.blue * light, 255), colour.alpha};
}
