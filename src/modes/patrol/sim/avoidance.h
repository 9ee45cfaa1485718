/* How a navigating guard gets past the others: local avoidance.
 *
 * Guards never block it; it only steps aside for them. Stepping aside can itself go on for ever, as
 * when the next corner of the way lies under a sentry. So a guard that has walked for a while and
 * got nowhere squeezes straight past, and no crowd can jam. */
#pragma once

#include "modes/patrol/sim/state.h"

/* The first two bend the stride that a guard has just made. */
void avoidance_veer(PatrolWorld *self, int guard, Vec2 to, bool can_search_again);
/* False if the guard can't get to its target, because the other one is on it. */
bool avoidance_go_round(PatrolWorld *self, int guard);
bool avoidance_is_taken(const PatrolWorld *self, int guard, Vec2 place);
