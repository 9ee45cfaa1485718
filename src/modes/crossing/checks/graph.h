/* The drawing of the state graph. */
#pragma once

#include "analysis/diagram.h"
#include "modes/crossing/sim/crossing.h"

/* The states by their distance from the start, and a best path from the world's. */
Diagram *crossing_draw_states(const CrossingWorld *world);
