/* The parts of the disk shoot's analysis. */
#pragma once

#include "analysis/analysis.h"
#include "modes/disks/play/builder.h"

/* Flights are traced tick by tick, and an analysis of a level follows no more ticks than this. */
enum { MAX_TICKS_TO_TRACE = 5000000 };

/* bot.c */
/* No game under this seed scores more. */
gint64 disks_best_score(const Level *whole, double seed);
/* Hits every disk that scores, and spares those that cost points. */
Replay *disks_play_perfectly(const Level *level, const SearchOptions *options);

/* flights.c */
void disks_check_flights(CheckContext *context, const Level *whole);

/* chart.c */
Diagram *disks_chart_difficulty(const Level *level, GCancellable *cancellable);
