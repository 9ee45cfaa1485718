/* What a type can look like. */
#pragma once

#include "draw/palette.h"

typedef enum {
  OUTFIT_USUAL,
  OUTFIT_CAP,
  OUTFIT_HELMET,
  OUTFIT_SUIT,
  OUTFIT_HOOD,
  OUTFIT_COAT,
  OUTFIT_COUNT
} Outfit;

/* A simple model that stands for a marker or a pickup. */
typedef enum {
  ORNAMENT_NONE,
  ORNAMENT_CRATE,
  ORNAMENT_BARREL,
  ORNAMENT_CONE,
  ORNAMENT_CRYSTAL,
  ORNAMENT_STATUE,
  ORNAMENT_TERMINAL,
  ORNAMENT_COUNT
} Ornament;

/* A hue in 3D, which has no light and dark styles. HUE_SOLID gives `usual`. */
static inline Colour hue_in_scene(Hue hue, Colour usual) {
  return hue == HUE_SOLID ? usual
                          : colour_mix(palette_hue(palette_get(FALSE, FALSE), hue),
                                       palette_hue(palette_get(TRUE, FALSE), hue), 0.3);
}
