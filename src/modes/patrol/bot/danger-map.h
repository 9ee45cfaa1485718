/* How much of the near future each node of a roadmap is watched, for a player who crouches.
 *
 * It samples where the watchers will look if nobody disturbs them. That is only a guide to which
 * way to try first, since the goal search plays each move for real. A node is worked out when it is
 * first asked for, so a short search on a large map stays cheap. */
#pragma once

#include "modes/patrol/bot/roadmap.h"
#include "modes/patrol/bot/search-monitor.h"

typedef struct DangerMap DangerMap;

DangerMap *danger_map_new(const Roadmap *roadmap, SearchMonitor *monitor);
void danger_map_free(DangerMap *map);

/* Looks ahead from the world as it stands, and leaves it so. */
void danger_map_forecast(DangerMap *map, PatrolWorld *patrol);

/* From 0 to 1. The world must stand as it did for the forecast, since its lamps and doors count. */
double danger_map_at(DangerMap *map, int node);

/* Where a watcher will be at some moment of the forecast. */
Vec2 danger_map_sample_place(const DangerMap *map, int watcher, Rng *rng);
