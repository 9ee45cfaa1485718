/* What a search has spent. It decides by work, which is the same on every machine; the clock and
 * the cancellable only ever stop it, and then it has no result. */
#pragma once

#include "analysis/search.h"
#include "modes/patrol/sim/state.h"

typedef struct {
  const SearchOptions *options;
  gint64 began;
  gint64 work, max_work; /* moving one actor for one tick costs 1 */
  int progress;
  bool has_stopped;
} SearchMonitor;

/* Whether the search was cancelled or has run out of time or work. */
bool search_monitor_should_stop(SearchMonitor *monitor);

/* Reports a share of the search as done. Progress never falls, though the search may go back. */
void search_monitor_report(SearchMonitor *monitor, double share);

/* Plays a tick, and counts it as work. */
void search_monitor_tick(SearchMonitor *monitor, PatrolWorld *patrol, Input input);
