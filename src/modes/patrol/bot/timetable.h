/* Where every watcher will look, tick by tick, if nobody disturbs them. Ticks count from now. */
#pragma once

#include "modes/patrol/bot/search-monitor.h"
#include "modes/patrol/sim/state.h"

typedef struct Timetable Timetable;

/* Looks up to `ticks` ahead from the world as it stands, and leaves it so. It must stay so while
 * the timetable is read, since its lamps and doors count. */
Timetable *timetable_new(PatrolWorld *patrol, int ticks, SearchMonitor *monitor);
void timetable_free(Timetable *timetable);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Timetable, timetable_free)

/* The last tick that it knows of. */
int timetable_end(const Timetable *timetable);

typedef struct {
  int32_t first, last;
} Interval;

typedef ARRAY(Interval) IntervalList;

/* Adds the intervals, in order, in which a player who stands there is neither seen nor touched. */
void timetable_list_safe(Timetable *timetable, Vec2 place, IntervalList *intervals);

/* Whether the same holds for one who covers a way at an even pace, from `when.first` on. */
bool timetable_is_safe(Timetable *timetable, Segment way, Interval when);

/* Whether no guard would hear a sprint within `margin` of a place. */
bool timetable_is_deaf(Timetable *timetable, Vec2 place, double margin, int tick);
