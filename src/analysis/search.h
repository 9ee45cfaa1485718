/* What a search for a winning run is given. */
#pragma once

#include <gio/gio.h>

#include "io/replay-file.h"
#include "model/level.h"

typedef struct {
  double seed;
  double time_limit;         /* in seconds of real time */
  GCancellable *cancellable; /* may be NULL */
  int *progress;             /* may be NULL; set atomically, from 0 to 1000 */
} SearchOptions;

/* The inputs of a run that wins, or NULL if it found none. It keeps no state between calls, so
 * several threads may search at once. */
typedef Replay *(*SearchFunc)(const Level *level, const SearchOptions *options);
