/* Doors open for their key, a trigger or a hand, and wait for the doorway to clear before they
 * shut. */
#pragma once

#include "modes/patrol/sim/state.h"

/* Without an event. */
void door_set_open(PatrolWorld *self, int door, bool open);
void door_open(PatrolWorld *self, int door);
void door_shut(PatrolWorld *self, int door);
void doors_update(PatrolWorld *self);

/* Guards walk as if manual doors were open, and open those that they have just walked into. */
void doors_give_way_to_guards(PatrolWorld *self);

/* It is shut, and has a key that the player lacks. */
bool door_is_locked(const PatrolWorld *self, int door);
