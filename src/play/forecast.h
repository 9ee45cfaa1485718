/* The level running by itself, to show where everything will be at a given second.
 *
 * It has two worlds, so that one thread can work out a moment while another draws the last. */
#pragma once

#include "play/timeline.h"

typedef struct Forecast Forecast;

/* Of the level as it is now, with nobody playing. This only takes a snapshot. */
Forecast *forecast_new(const Level *level);
Forecast *forecast_ref(Forecast *forecast);
void forecast_unref(Forecast *forecast);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Forecast, forecast_unref)

/* The state at that second, or NULL if it is cancelled or the level is too complex. The ticks
 * played so far are kept for the next call. Any thread may call it, but only one at a time. */
MUST_CHECK GBytes *forecast_work_out(Forecast *forecast, double seconds, GCancellable *cancellable);

/* The world in a state that was worked out. It stays so until the next call. */
const World *forecast_show(Forecast *forecast, GBytes *state);
