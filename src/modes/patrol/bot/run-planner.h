/* Strings goal searches into a whole run, going back and trying again when one fails.
 *
 * It is greedy, with backtracking: the nearest goal comes next, and a failure makes the choice more
 * random. Trying every order of the goals would take factorial time. When a watcher is why it
 * failed, it may first try a remedy, and then the same goal again. */
#pragma once

#include "modes/patrol/bot/roadmap.h"
#include "modes/patrol/bot/search-monitor.h"

typedef struct RunPlanner RunPlanner;

typedef enum { PLANNER_SEARCHING, PLANNER_WON, PLANNER_HOPELESS } RunPlannerState;

/* The run starts from the world as it stands. Several planners may share a world and a roadmap. */
RunPlanner *run_planner_new(PatrolWorld *patrol, Roadmap *roadmap, SearchMonitor *monitor,
                            bool must_hide);
void run_planner_free(RunPlanner *planner);

/* Tries one goal search. Hopeless means that the roadmap leads to no goal from the start. */
RunPlannerState run_planner_advance(RunPlanner *planner);

/* Whether no wait seems to get it to a treasure, in a level that offers no other means. */
bool run_planner_is_stumped(const RunPlanner *planner);

/* What has most often stopped its best runs. */
Obstruction run_planner_obstruction(const RunPlanner *planner);

/* These describe the run so far. */
const GArray *run_planner_inputs(const RunPlanner *planner);
int run_planner_slips(const RunPlanner *planner); /* sightings and alarms */
double run_planner_share_done(const RunPlanner *planner);
