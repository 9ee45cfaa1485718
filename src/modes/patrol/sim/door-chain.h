/* A short cut through a chain of doors, each of which hides the way to open the next.
 *
 * The exact test opens one link of a chain in each pass over the level. This treats regions and
 * doors as a graph and follows the whole chain at once. It takes only the plain cases, so it may
 * miss a door that can be opened but never names one that can't. */
#pragma once

#include "modes/patrol/sim/access.h"

/* Sets the flags of shut doors that the player can open. */
void door_chain_follow(Access *access, bool *opens);
