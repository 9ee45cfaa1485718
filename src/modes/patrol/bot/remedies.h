/* What to do about a watcher that has stopped a goal search: work something, or throw something. */
#pragma once

#include "modes/patrol/bot/goal-chooser.h"
#include "modes/patrol/bot/goal-search.h"

/* A random one, most likely of those that promise most. The chooser must have its goals, and the
 * danger map its forecast. False if it finds none. */
bool remedy_choose(GoalChooser *chooser, DangerMap *danger_map, const Setback *setback,
                   Goal *remedy);
