/* Gets the player to one goal without disturbing anybody, however long that takes to wait for.
 *
 * Watchers who never notice the player keep to a timetable. So this is safe interval path planning
 * (Phillips and Likhachev, 2011): A* over each node's spells of safety, in which a wait of any
 * length is one step. The way that it finds is then played for real. */
#pragma once

#include "modes/patrol/bot/moves.h"

/* It knows only direct controls, and goals that are met by walking there. */
bool timed_search_applies(const PatrolWorld *patrol, Goal goal);

typedef struct TimedSearcher TimedSearcher;

TimedSearcher *timed_searcher_new(PatrolWorld *patrol, const Roadmap *roadmap,
                                  SearchMonitor *monitor);
void timed_searcher_free(TimedSearcher *searcher);

/* On success the world is at the goal, and the inputs have been added. Otherwise the world is in
 * any state. The more often it has failed at a goal, the more often it doesn't try. */
bool timed_searcher_run(TimedSearcher *searcher, Goal goal, GArray *inputs);

/* Whether it has met a treasure that no wait seems to get it to. */
bool timed_searcher_is_stumped(const TimedSearcher *searcher);
