/* Plays a crossing to its end in the fewest crossings. */
#pragma once

#include "analysis/analysis.h"
#include "modes/crossing/bot/states.h"

/* The Input of each tick from the world's present one, as if there were no countdown. NULL if the
 * puzzle can't be solved from there, or would take longer than a replay may, or the deadline
 * passes. */
GArray *autoplay_play(const CrossingWorld *world, Deadline deadline);

/* Whether a run of this many more ticks ends before the countdown does. */
gboolean autoplay_is_in_time(const CrossingWorld *world, gint64 ticks);

Advice autoplay_advise(const World *world, GCancellable *cancellable);
