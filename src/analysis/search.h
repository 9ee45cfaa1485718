/* What a search for a winning run is given. */
#pragma once

#include <gio/gio.h>

#include "analysis/obstruction.h"
#include "io/replay-file.h"
#include "model/level.h"

typedef struct {
  double seed;
  double time_limit;         /* in seconds of real time */
  GCancellable *cancellable; /* may be NULL */
  int *progress;             /* may be NULL; set atomically, from 0 to 1000 */
  Obstruction *obstruction;  /* may be NULL; set if the search finds no run, and can tell why */
} SearchOptions;

/* When to give up. */
typedef struct {
  double end;                /* in microseconds of the monotonic clock */
  GCancellable *cancellable; /* may be NULL */
} Deadline;

/* The options' time limit, from this moment. */
static inline Deadline deadline_from_options(const SearchOptions *options) {
  return (Deadline){(double)g_get_monotonic_time() + options->time_limit * G_USEC_PER_SEC,
                    options->cancellable};
}

static inline Deadline deadline_on_cancel(GCancellable *cancellable) {
  return (Deadline){INFINITY, cancellable};
}

static inline gboolean deadline_has_passed(Deadline deadline) {
  return g_cancellable_is_cancelled(deadline.cancellable) ||
         (double)g_get_monotonic_time() >= deadline.end;
}

/* The inputs of a run that wins, or NULL if it found none. The time limit only cancels: the run
 * never depends on the clock. It keeps no state between calls, so several threads may search at
 * once. */
typedef Replay *(*SearchFunc)(const Level *level, const SearchOptions *options);
