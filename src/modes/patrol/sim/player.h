/* The player's movement, and what the player touches on the way. */
#pragma once

#include "modes/patrol/sim/state.h"

Slide player_move(PatrolWorld *self, Input input);
void player_collect(PatrolWorld *self, const Slide *slide);
void player_meet_guards(PatrolWorld *self, const Slide *slide);
