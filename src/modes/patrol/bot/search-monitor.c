#include "modes/patrol/bot/search-monitor.h"

#include "modes/patrol/sim/watchers.h"

enum { PROGRESS_FULL = 1000, PLAYER_WORK = 3 };

void search_monitor_report(SearchMonitor *monitor, double share) {
  int progress = (int)(real_clamp(share, 0, 1) * PROGRESS_FULL);
  if (progress <= monitor->progress)
    return;
  monitor->progress = progress;
  if (monitor->options->progress)
    g_atomic_int_set(monitor->options->progress, progress);
}

bool search_monitor_should_stop(SearchMonitor *monitor) {
  if (monitor->has_stopped)
    return true;
  const SearchOptions *options = monitor->options;
  double seconds = (double)(g_get_monotonic_time() - monitor->began) / G_USEC_PER_SEC;
  monitor->has_stopped = monitor->work > monitor->max_work || seconds >= options->time_limit ||
                         g_cancellable_is_cancelled(options->cancellable);
  if (!monitor->has_stopped)
    search_monitor_report(monitor, seconds / options->time_limit);
  return monitor->has_stopped;
}

void search_monitor_tick(SearchMonitor *monitor, PatrolWorld *patrol, Input input) {
  world_tick(&patrol->world, input);
  monitor->work += PLAYER_WORK + patrol_watcher_count(patrol);
}
