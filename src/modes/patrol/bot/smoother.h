/* Takes the twitches out of a winning run.
 *
 * It replaces a stretch of inputs with one that is held, and that brings the player to the same
 * place at the same tick, so the timing against the guards is kept. Every stretch is played before
 * it is believed. */
#pragma once

#include "modes/patrol/bot/search-monitor.h"

/* The world must stand at the run's start, and is left in any state. The run still wins, with no
 * more sightings or alarms, unless the monitor has stopped. */
void smooth_run(PatrolWorld *patrol, SearchMonitor *monitor, GArray *inputs);
