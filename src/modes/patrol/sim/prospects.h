/* What could ever happen in a level, going by what it has and not by where things are. */
#pragma once

#include "modes/patrol/sim/def.h"

/* Whether there is an exit, a treasure that a win takes, or a trigger that wins. */
bool patrol_def_has_goal(const PatrolDef *def);

/* Whether there is a camera, or a trigger that raises the alarm and doesn't wait for it. */
bool patrol_def_may_raise_alarm(const PatrolDef *def);

/* A loss outranks a win, so no run outlasts the first tick. */
static inline bool trigger_loses_at_start(const TriggerDef *trigger) {
  return trigger->moment == ON_START && trigger->effect == DO_LOSE && trigger->delay_ticks == 0;
}
