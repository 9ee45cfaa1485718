/* How floors and cover look. The canvas, the 3D view and glTF all take it from here. */
#pragma once

#include "modes/patrol/model/kinds.h"

typedef enum {
  FLOOR_TILES,
  FLOOR_WOOD,
  FLOOR_CARPET,
  FLOOR_MARBLE,
  FLOOR_CONCRETE,
  FLOOR_GRASS
} Floor;
typedef enum { COVER_BUSHES, COVER_PLANTS, COVER_CRATES, COVER_FURNITURE } CoverStyle;

enum { COLOUR_AUTOMATIC };

extern const Choice floor_choices[], colour_choices[], cover_choices[];

/* Whether its floor or its colour was chosen. */
static inline gboolean area_has_look(const AreaEntity *area) {
  return area->floor != FLOOR_TILES || area->colour != COLOUR_AUTOMATIC;
}

Colour area_floor_colour(const AreaEntity *area);
