/* The perfect game. Flights don't depend on the player, so it needs no search. */
#pragma once

#include "analysis/search.h"

/* Flights are traced tick by tick, and an analysis of a level follows no more ticks than this. */
enum { MAX_TICKS_TO_TRACE = 5000000 };

/* No game under this seed scores more. */
gint64 disks_best_score(const Level *whole, double seed);
/* Hits every disk that scores, and spares those that cost points. */
Replay *disks_play_perfectly(const Level *level, const SearchOptions *options);
