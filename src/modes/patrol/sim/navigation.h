/* The patrol game's own action: going round obstacles to the guard's target, which may move.
 *
 * The guard goes straight while it can. Otherwise it follows a path from the navigator, skips each
 * corner that it can see past, and searches again when the path is blocked or the goal has moved.
 */
#pragma once

#include "modes/patrol/sim/state.h"

void navigation_start(PatrolWorld *self, int guard, Vec2 target);
/* False if the searches of this tick have used up their quota. */
bool navigation_find_path(PatrolWorld *self, int guard, Vec2 goal, NavPath *nav_path);
bool navigation_advance(World *world, int guard, Action *action);
