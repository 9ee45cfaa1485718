/* The river crossing in play. */
#pragma once

#include "modes/crossing/sim/judge.h"
#include "modes/crossing/sim/state.h"

void crossing_def_clear(CrossingDef *def);

/* Takes over the definition's banks. */
CrossingWorld *crossing_world_new(const CrossingDef *def);
/* A world to try things in, without banks. */
CrossingWorld *crossing_world_copy(const CrossingWorld *self);

/* From the start to the far side, as a unit vector. */
Vec2 crossing_course(const Vec2 moorings[2]);
/* Half the boat's length and half its width. Seats are in pairs, and more make it wider. */
Vec2 crossing_boat_size(int seats);
