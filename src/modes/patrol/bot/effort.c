#include "modes/patrol/bot/effort.h"

enum { PROGRESS_FULL = 1000 };

void effort_report(Effort *effort, double share) {
  int progress = (int)(real_clamp(share, 0, 1) * PROGRESS_FULL);
  if (progress <= effort->progress)
    return;
  effort->progress = progress;
  if (effort->options->progress)
    g_atomic_int_set(effort->options->progress, progress);
}

bool effort_is_over(Effort *effort) {
  if (effort->is_over)
    return true;
  const SearchOptions *options = effort->options;
  double seconds = (double)(g_get_monotonic_time() - effort->began) / G_USEC_PER_SEC;
  effort->is_over =
      seconds >= options->time_limit || g_cancellable_is_cancelled(options->cancellable);
  if (!effort->is_over)
    effort_report(effort, seconds / options->time_limit);
  return effort->is_over;
}
