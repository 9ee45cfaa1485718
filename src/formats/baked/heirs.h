/* Baking turns a room into an area, a window into a wall and a field into treasures. */
#pragma once

#include "model/level.h"

/* Gives each such heir the type of the entity in `source` that it replaces, made over for its own
 * kind. `baked` has entities of its own, and is left with just the types that they use. */
void bake_hand_down_types(Level *baked, const Level *source);
