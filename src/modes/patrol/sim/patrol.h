/* Builds the patrol world and sets the order of a tick. */
#pragma once

#include "modes/patrol/sim/state.h"

/* Takes over the definition's memory. NULL if the budget runs out, or the definition's interrupt
 * cuts it short. Without a budget it never fails. */
MUST_CHECK PatrolWorld *patrol_world_new(const PatrolDef *def, WorkBudget *budget);

/* A tick of a world that nobody plays in. False if the budget runs out: the tick is then half done,
 * and the world can only be freed. */
MUST_CHECK bool patrol_world_tick_within(PatrolWorld *self, WorkBudget *budget);

const char *patrol_guard_state_name(const PatrolWorld *self, int guard);
