/* Turns a crossing level into a world. */
#pragma once

#include "model/crossing/kinds.h"
#include "sim/crossing/crossing.h"

CrossingWorld *crossing_world_from_level(const Level *level);
