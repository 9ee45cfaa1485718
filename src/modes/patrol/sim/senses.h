/* What guards see and hear of the player, and the state that this puts them in. */
#pragma once

#include "modes/patrol/sim/state.h"

void guards_watch(PatrolWorld *self);
