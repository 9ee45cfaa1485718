/* The bot: searches for a winning run against the real simulation. */
#pragma once

#include "analysis/search.h"

/* Whatever its time limit, a search gives up after this much work. */
enum { BOT_MAX_WORK = 2000000000 };

/* A SearchFunc. It prefers a run in which the player is never spotted, and no alarm is raised. */
Replay *patrol_bot_search(const Level *level, const SearchOptions *options);
/* The same, but it ends after so much work, with the best run so far, on every machine alike.
 * Moving one actor for one tick costs 1. */
Replay *patrol_bot_search_within(const Level *level, const SearchOptions *options, gint64 max_work);
