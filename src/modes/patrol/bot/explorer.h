/* Finds the tricks that the planner doesn't know, by trying things at random.
 *
 * As in Go-Explore (Ecoffet and others, 2019), it keeps the soonest run to each kind of state that
 * it has met, goes back to one that it has seldom tried, and plays on from there. So a guard who
 * has been drawn off by a noise, or woken, is built on although nothing says that it helps. */
#pragma once

#include "modes/patrol/bot/roadmap.h"
#include "modes/patrol/bot/search-monitor.h"

typedef struct Explorer Explorer;

/* The run starts from the world as it stands. It may share the world and the roadmap. */
Explorer *explorer_new(PatrolWorld *patrol, Roadmap *roadmap, SearchMonitor *monitor,
                       bool must_hide);
void explorer_free(Explorer *explorer);

/* Plays on once. True if that wins: the world is then at the win, and the whole run has been added
 * to `inputs`. */
bool explorer_advance(Explorer *explorer, GArray *inputs);
