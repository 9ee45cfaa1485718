/* Gets the player past the guards to one goal: a best-first search over moves.
 *
 * Guards react to the player, so no map of danger stays true. Each move is played in the real
 * simulation from a snapshot, and the distance field is the heuristic. States that hash alike are
 * tried once. */
#pragma once

#include "modes/patrol/bot/moves.h"

/* In expansions: all told, and in a row that bring the goal no nearer. */
typedef struct {
  int total, patience;
} Effort;

enum { SETBACK_POINTS = 12 };

/* The nearest to its goal that a search came to grief at a watcher's hands. */
typedef struct {
  int watcher;              /* NO_INDEX if it never did */
  Vec2 way[SETBACK_POINTS]; /* from that place onwards */
} Setback;

typedef struct {
  bool succeeded;
  int slips;
  Setback setback;
  Obstruction obstruction;
} GoalSearchResult;

/* Starts from the world as it stands, and gives up when its effort is spent. On success the world
 * is at the goal, or where a door has shut, and the inputs have been added. Otherwise the world is
 * in any state. Failures are noted on the roadmap. */
GoalSearchResult goal_search_run(const MoveContext *context, Roadmap *roadmap, Effort effort,
                                 Rng *rng, GArray *inputs);
