/* Areas and exits: entering and leaving them. */
#pragma once

#include "modes/patrol/sim/state.h"

void zones_update(PatrolWorld *self, const Slide *slide);
void zones_set_inside(PatrolWorld *self, int zone, bool inside);
