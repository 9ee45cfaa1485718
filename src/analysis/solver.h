/* Whether a level can be won. */
#pragma once

#include "analysis/analysis.h"
#include "play/timeline.h"

typedef enum { SOLVE_UNKNOWN, SOLVE_SOLVED, SOLVE_IMPOSSIBLE } SolveResult;

typedef struct {
  SolveResult result;
  Replay *replay; /* if solved: it has been played, and it wins */
  int ticks, score, times_spotted;
  int event_count; /* of the analysis's counted_event */
  GArray *trail;   /* if solved: Vec2, where the first actor was at the start and after each tick */
  char *reason;    /* if impossible */
  Obstruction obstruction; /* if unknown */
  char *obstruction_text;  /* NULL if there is none */
} Solution;

Solution *solver_solve(const Level *level, const SearchOptions *options);
/* The solution that a run makes, or NULL if it doesn't end in a win. */
Solution *solution_from_run(const Level *level, const Timeline *run);
/* The same for these Input, played from the level's own start with no playtest aid. NULL
 * once it is cancelled. */
Solution *solution_from_inputs(const Level *level, double seed, const GArray *inputs,
                               GCancellable *cancellable);
void solution_free(Solution *solution);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Solution, solution_free)

/* Tries `count` seeds from the options' own upwards, on every core, each within the time limit.
 * Returns those that it did not win, in order, as an array of double. */
GArray *solver_try_seeds(const Level *level, const SearchOptions *options, int count);

typedef enum { SEED_UNTRIED, SEED_WON, SEED_NOT_WON } SeedFate;

/* The same, but it sets each seed's SeedFate atomically as soon as that is known. */
void solver_try_each_seed(const Level *level, const SearchOptions *options, int count, int *fates);
/* After the highest seed comes the lowest. */
double solver_seed_at(double first, int index);

/* The run, if it stands at a win from the level's own start and seed, with no edit and no playtest
 * aid on the way. Else NULL. */
Replay *solver_fair_win(const Level *level, const Timeline *timeline);

const char *solve_result_name(SolveResult result);
