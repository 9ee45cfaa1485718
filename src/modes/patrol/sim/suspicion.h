/* The meter of a guard or a camera, from 0 to 1. */
#pragma once

#include "modes/patrol/sim/state.h"

/* How long a full meter takes to empty. */
enum { SUSPICION_DRAIN_TICKS = 2 * TICKS_PER_SECOND };

/* After a tick in which the watcher senses the player. At 1 it has spotted them. */
double suspicion_fill(double meter, const PatrolWorld *self, const Sight *sight,
                      double notice_time);
double suspicion_drain(double meter);

/* Publishes and counts a sighting, and sets off the triggers for it. */
void suspicion_report_sighting(PatrolWorld *self, int32_t watcher, Span triggers);
