/* Areas that lose the game, as walls to what the player can usefully get to. */
#pragma once

#include "modes/patrol/sim/def.h"
#include "sim/collision.h"

/* Whether entering the zone loses the game at once, or leaving it, as the moment asks. */
bool zone_loses(const PatrolDef *def, const ZoneDef *zone, TriggerMoment moment);

/* Makes a copy of the collision world in which the player's centre can't cross the outline of any
 * losing area but one that loses at the very start. False, with nothing to clear, if there is none.
 */
bool hazards_fence_off(const PatrolDef *def, const CollisionWorld *collision,
                       CollisionWorld *fenced);
