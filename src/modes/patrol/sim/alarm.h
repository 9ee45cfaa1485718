/* The alarm, which calls every guard that answers it. */
#pragma once

#include "modes/patrol/sim/state.h"

/* While it is on, a new cause only makes it last longer, and may move the search. True if it was
 * quiet. */
bool alarm_raise(PatrolWorld *self, int32_t cause, Vec2 place);
void alarm_update(PatrolWorld *self);
