/* Who is where, and whether that ends the game. */
#pragma once

#include "modes/crossing/sim/state.h"

/* Passengers count with the side where the boat last moored. */
Party crossing_count_side(const CrossingWorld *self, Side side);
Party crossing_count_aboard(const CrossingWorld *self);
Verdict crossing_judge(const World *world);
/* The ticks to show. A countdown is rounded up, so that it shows 00:00 only when it is over. */
int crossing_clock(const World *world);
