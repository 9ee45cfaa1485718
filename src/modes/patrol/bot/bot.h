/* The bot: searches for a winning run against the real simulation. */
#pragma once

#include "analysis/search.h"

/* A SearchFunc. It prefers a run in which the player is never spotted, and no alarm is raised. */
Replay *patrol_bot_search(const Level *level, const SearchOptions *options);
/* The same, but it gives up after so much work, which is the same point on every machine. Moving
 * one actor for one tick costs 1. */
Replay *patrol_bot_search_within(const Level *level, const SearchOptions *options, gint64 max_work);
