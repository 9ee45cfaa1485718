/* The puzzle's states, and the fewest crossings between them.
 *
 * A state is only two counts and a side, so there are a few thousand at most, and a breadth-first
 * search visits them all. */
#pragma once

#include <glib.h>

#include "modes/crossing/sim/crossing.h"

enum { UNREACHABLE = -1 };

typedef struct {
  Party waiting; /* on the start side */
  Side boat;
} PuzzleState;

/* The fewest crossings from some states to each of the others. */
typedef struct {
  gint16 crossings[MAX_OF_A_PARTY + 1][MAX_OF_A_PARTY + 1][2];
} Distances;

static inline int distances_get(const Distances *distances, PuzzleState state) {
  return distances->crossings[state.waiting.priests][state.waiting.devils][state.boat];
}

PuzzleState state_of(const CrossingWorld *world);
gboolean state_is_goal(const Puzzle *puzzle, PuzzleState state);
PuzzleState state_after(PuzzleState state, Party load);

/* Steps `load`, from zero, through those that the boat can safely take over. */
gboolean state_next_load(const Puzzle *puzzle, PuzzleState state, Party *load);

Distances distances_from_start(const Puzzle *puzzle);
Distances distances_to_goal(const Puzzle *puzzle);

/* A load that starts a shortest solution, and among those the nearest to who is aboard. There must
 * be a crossing left to make. */
Party state_best_load(const Puzzle *puzzle, const Distances *to_goal, PuzzleState state,
                      Party aboard);
