/* Doors open for their key, and wait for the doorway to clear before they shut. */
#pragma once

#include "modes/patrol/sim/state.h"

void door_open(PatrolWorld *self, int door);
void doors_update(PatrolWorld *self);
