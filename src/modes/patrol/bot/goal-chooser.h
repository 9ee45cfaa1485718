/* Chooses what to do next, from the world as it stands. */
#pragma once

#include "modes/patrol/bot/goals.h"

typedef struct {
  const Roadmap *roadmap;
  SearchMonitor *monitor;
  Rng *rng;
  DistanceField to_player;
  GoalList goals; /* to choose among */
  NodeList nodes; /* working memory */
} GoalChooser;

GoalChooser goal_chooser_new(const Roadmap *roadmap, SearchMonitor *monitor, Rng *rng);
void goal_chooser_clear(GoalChooser *chooser);

/* Starts `to_player` afresh. It comes before either of the next two. */
void goal_chooser_start(GoalChooser *chooser, Caution caution);

/* As far as `to_player` has been extended. INFINITY if no way is known. */
double goal_chooser_distance(GoalChooser *chooser, Goal goal);

/* The nearest that wins, is needed or opens a door. A loose choice may be nearly any of those or
 * one that buys time, and is the wider for each failed try. NULL if none is in reach. */
const Goal *goal_chooser_pick(GoalChooser *chooser, bool is_loose, int tries);
