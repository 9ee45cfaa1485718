/* What must hold for every level and replay that loads, however odd. */
#pragma once

#include "play/timeline.h"

/* Checks, saves and plays a level, then exports it or plays it again. `chance` picks which, and
 * the player's inputs. */
void exercise_level(const Level *level, guint32 chance);

/* Saves a replay, and plays its start in a level of each mode. */
void exercise_replay(const Replay *replay);

/* A few seconds of walking and clicking. NULL if the level can't be played. */
Timeline *exercise_play(const Level *level, guint32 chance);

/* NULL if the level can't be exported. */
GBytes *exercise_export(const Level *level, const char *format);
