/* How far a noise carries, and who comes to it. */
#pragma once

#include "modes/patrol/sim/state.h"

/* Whether a listener is nearer to a noise than `range`, by the level's way of measuring. */
bool sound_reaches(const PatrolWorld *self, Vec2 noise, Vec2 listener, double range);
/* The same within a tick, which has a quota for it. */
bool sound_is_heard(PatrolWorld *self, Vec2 noise, Vec2 listener, double range);

/* Each guard that hears it goes to look. `loudness` multiplies how far they hear. */
void sound_make_noise(PatrolWorld *self, Vec2 place, double loudness);
/* Calls those within the guard's shout to the player's place. */
void sound_shout(PatrolWorld *self, int guard);
