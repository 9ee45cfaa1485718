/* Security cameras. Only those near the player, or still suspicious, have any work in a tick. */
#pragma once

#include "modes/patrol/sim/state.h"

void cameras_init(PatrolWorld *self);
void cameras_watch(PatrolWorld *self);
