/* The puzzle's states, and the fewest crossings between them. */
#pragma once

#include <glib.h>

#include "modes/crossing/sim/crossing.h"

enum { NO_WAY = -1 };

typedef struct {
  Party waiting; /* on the start side */
  Side boat;
} Stand;

/* The fewest crossings from some states to each of the others. */
typedef struct {
  gint16 crossings[MAX_OF_A_PARTY + 1][MAX_OF_A_PARTY + 1][2];
} Distances;

static inline int distances_get(const Distances *distances, Stand stand) {
  return distances->crossings[stand.waiting.priests][stand.waiting.devils][stand.boat];
}

Stand stand_of(const CrossingWorld *world);
gboolean stand_is_goal(const Puzzle *puzzle, Stand stand);
Stand stand_after(Stand stand, Party load);

/* Steps `load`, from zero, through those that the boat can safely take over. */
gboolean stand_next_load(const Puzzle *puzzle, Stand stand, Party *load);

Distances distances_from_start(const Puzzle *puzzle);
Distances distances_to_goal(const Puzzle *puzzle);

/* A load that starts a shortest solution, and among those the nearest to who is aboard. There must
 * be a crossing left to make. */
Party stand_best_load(const Puzzle *puzzle, const Distances *to_goal, Stand stand, Party aboard);
