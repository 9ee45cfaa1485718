/* What a type can look like. */
#pragma once

#include "scene/mesh.h"
#include "scene/palette.h"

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
                          : colour_mix(palette_hue(palette_get(false, false), hue),
                                       palette_hue(palette_get(true, false), hue), 0.3);
}

/* An ornament's colour: its type's, or else its kind's. */
static inline Colour ornament_colour(Hue own, Hue usual) {
  return hue_in_scene(own ? own : usual, colour_rgb(0xa3a7b8));
}

/* At a scale of one it fits a circle of radius 0.4 m, and faces along x. */
void ornament_build(Mesh *mesh, const Joint *ground, Ornament ornament, Colour colour);

/* How an entity looks by its type. A zeroed one changes nothing. */
typedef struct {
  int32_t id;
  Hue colour;
  Outfit outfit;
  Ornament model;
} Look;

/* In order of id. */
typedef ARRAY(Look) Looks;

/* `looks` may be NULL. */
Look looks_find(const Looks *looks, int32_t id);
