/* What the HUD and the end card say about a patrol game. */
#pragma once

#include "modes/patrol/sim/state.h"
#include "play/game.h"

int patrol_count(const World *world, Counter counters[MAX_COUNTERS]);
Briefing patrol_brief(const World *world);
Readout patrol_read_out(const World *world);
const char *patrol_explain(const World *world);
int patrol_sum_up(const World *world, Counter figures[MAX_COUNTERS]);

/* Until the first of some triggers' delays runs out, or 0 if none is running. */
int patrol_countdown_ticks(const PatrolWorld *self, Span triggers);
