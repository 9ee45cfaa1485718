/* The only place that ends a patrol game. A loss outranks a win in the same tick. */
#pragma once

#include "modes/patrol/sim/state.h"

Verdict patrol_judge(const World *world);
