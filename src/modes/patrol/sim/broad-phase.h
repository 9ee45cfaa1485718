/* What is near each guard, so that one who walks in the open needs no collision test.
 *
 * A guard is filed with the stretch that it is about to walk, and again when it leaves that. None
 * of this is state. It only rules out contacts that can't happen, so no result depends on when it
 * was worked out. */
#pragma once

#include "modes/patrol/sim/state.h"

MUST_CHECK bool broad_phase_init(PatrolWorld *self);
/* Call after any of these guards may have moved. */
void broad_phase_update(PatrolWorld *self, int first, int count);
