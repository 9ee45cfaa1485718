/* Turns treasure fields into treasures, at random places that the player can reach
 * without losing.
 *
 * Rejection sampling: a place is drawn evenly from the field's triangles, and kept if it passes
 * each test. The free ground's shape never has to be worked out. */
#pragma once

#include "modes/patrol/sim/def.h"
#include "sim/collision.h"

MUST_CHECK bool scatter_treasures(PatrolDef *def, const CollisionWorld *collision);
