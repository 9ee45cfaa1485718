/* Starts a guard part of the way into its lap, by letting it walk that long before anyone else is
 * there. So it is where its route would really have taken it, walls and all. */
#pragma once

#include "modes/patrol/sim/state.h"

/* Call before the broad phase has any guard in it. It ends early with the budget. */
void route_offset_apply(PatrolWorld *self, int guard);
