/* A guard on its route: relative steps, and the next one at once on contact.
 *
 * Those two rules alone can trap a guard. Every step of a triangle may point into a corner, or
 * the laps may shrink into one. A trapped guard takes a detour into the open and starts again. If
 * other guards keep it from that for long, it squeezes past them. */
#pragma once

#include "modes/patrol/sim/state.h"

void route_following_next_step(PatrolWorld *self, int guard);
/* Walks straight to the guard's target, and then makes the stop at the end of `leg`. */
void route_following_walk_to_stop(PatrolWorld *self, int guard, const Leg *leg);
/* Cuts the stride that a guard has just made short at what it touches. False if there is nothing.
 */
bool route_following_stop_at_contact(PatrolWorld *self, int guard);
void route_following_look_around(PatrolWorld *self, int guard, double heading, double sweep,
                                 int ticks, int repeats);
