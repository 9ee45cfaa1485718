/* Lines that no run crosses without losing, as walls for a proof.
 *
 * The checks' own fences (sim/hazards.h) lie on an area's outline, which a player may yet brush.
 * These lie far enough on the losing side of it that whatever they shut off is so in every run. */
#pragma once

#include "modes/patrol/sim/def.h"

/* Makes a copy of the collision world with those walls. False, with nothing to clear, if no area
 * loses. */
bool pitfalls_wall_off(const PatrolDef *def, const CollisionWorld *collision, Vec2 start,
                       CollisionWorld *walled);
