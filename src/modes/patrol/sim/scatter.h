/* Turns treasure fields into treasures, at random places that the player can reach
 * without losing. */
#pragma once

#include "modes/patrol/sim/def.h"
#include "sim/collision.h"

MUST_CHECK bool scatter_treasures(PatrolDef *def, const CollisionWorld *collision);
