/* How floors, walls and cover look. The canvas, the 3D view and glTF all take it from here. */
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

/* Whether its floor, its colour or its cover style was chosen. */
static inline gboolean area_has_look(const AreaEntity *area) {
  return area->floor != FLOOR_TILES || area->colour != COLOUR_AUTOMATIC ||
         area->cover_style != COVER_BUSHES;
}

Colour area_floor_colour(const AreaEntity *area);
gboolean area_material(const Entity *entity, Material *material);
/* An obstacle's and a door's too. */
gboolean wall_material(const Entity *wall, Material *material);

/* cover.c: an array of Furnishing, which is empty unless the area is cover. */
GArray *area_furnish(const Entity *entity);
