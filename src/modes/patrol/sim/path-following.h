/* A guard on a `path` keeps to the drawn line.
 *
 * While nothing is in the way it walks straight from corner to corner. After a contact it navigates
 * from waypoint to waypoint, each the next free place on the line, until it is on the line again.
 * Where there is no short way round, as at a shut door, it pauses and walks the path in reverse. */
#pragma once

#include "modes/patrol/sim/state.h"

void path_following_begin(PatrolWorld *self, int guard);
void path_following_join_nearest(PatrolWorld *self, int guard);
void path_following_carry_on(PatrolWorld *self, int guard);
void path_following_go_round(PatrolWorld *self, int guard);
