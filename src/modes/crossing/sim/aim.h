/* Aiming with keys or a stick. */
#pragma once

#include "modes/crossing/sim/crossing.h"

/* Steps through the boat and the figures in the order in which they stand, from the start side. */
Aim crossing_step_aim(const CrossingWorld *self, Aim aim, Vec2 pressed);
