/* Turns a crossing level into a world. */
#pragma once

#include "modes/crossing/model/kinds.h"
#include "modes/crossing/sim/crossing.h"

CrossingWorld *crossing_world_from_level(const Level *level);
