/* The bot: searches for a winning run against the real simulation. */
#pragma once

#include "analysis/search.h"

/* A SearchFunc. It prefers a run in which the player is never spotted. */
Replay *patrol_bot_search(const Level *level, const SearchOptions *options);
