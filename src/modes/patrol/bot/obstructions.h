/* Works out what keeps stopping a planner, for when it finds no win. */
#pragma once

#include "modes/patrol/bot/goal-chooser.h"

typedef struct {
  Obstruction first;
  int count;
} Suspect;

/* A zeroed one is empty. Release it with obstruction_tally_clear(). */
typedef struct {
  ARRAY(Suspect) suspects;
  int progress; /* the most that a run had made when it was stopped */
} ObstructionTally;

void obstruction_tally_clear(ObstructionTally *tally);

/* Only what stops the runs that have made the most progress counts. */
void obstruction_tally_add(ObstructionTally *tally, Obstruction obstruction, int progress);
Obstruction obstruction_tally_commonest(const ObstructionTally *tally);

/* The watcher who has just caught or spotted the player, or NO_INDEX. */
int obstruction_find_watcher(const PatrolWorld *patrol);

/* What has just caught or spotted the player, or lost the game. */
Obstruction obstruction_of_failure(const PatrolWorld *patrol);

/* The door or the gap on the way to the goal that matters most, when the chooser can get to none.
 * It leaves anything in the distance field. */
Obstruction obstruction_of_dead_end(GoalChooser *chooser, Roadmap *roadmap, DistanceField *to_goal);
