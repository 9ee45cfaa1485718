#pragma once

#include <stdint.h>

#include "base/vec2.h"

typedef struct {
  uint8_t red, green, blue, alpha;
} Colour;

/* For tables. */
#define RGB(hex)                                                                                   \
  { ((hex) >> 16) & 0xff, ((hex) >> 8) & 0xff, (hex)&0xff, 0xff }

static inline Colour colour_rgb(uint32_t hex) {
  return (Colour){(uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex, 0xff};
}

static inline uint32_t colour_to_rgb(Colour colour) {
  return (uint32_t)colour.red << 16 | (uint32_t)colour.green << 8 | colour.blue;
}

static inline Colour colour_fade(Colour colour, double opacity) {
  colour.alpha = (uint8_t)real_min(colour.alpha * opacity, 255);
  return colour;
}

static inline Colour colour_mix(Colour from, Colour to, double share) {
  return (Colour){(uint8_t)(from.red + (to.red - from.red) * share),
                  (uint8_t)(from.green + (to.green - from.green) * share),
                  (uint8_t)(from.blue + (to.blue - from.blue) * share), from.alpha};
}

static inline Colour colour_shade(Colour colour, double light) {
  return (Colour){(uint8_t)real_min(colour.red * light, 255),
                  (uint8_t)real_min(colour.green * light, 255),
                  (uint8_t)real_min(colour.blue * light, 255), colour.alpha};
}
