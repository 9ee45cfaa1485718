/* Areas and exits: entering, leaving, and the triggers that this sets off.
 *
 * Only the player's own movement fires a trigger, and no trigger moves the player, so one trigger
 * can never set off another. */
#pragma once

#include "modes/patrol/sim/state.h"

void zones_update(PatrolWorld *self, const Slide *slide);
void zones_set_inside(PatrolWorld *self, int zone, bool inside);
