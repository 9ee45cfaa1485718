/* What could ever happen in a level, going by what it has and not by where things are. */
#pragma once

#include "modes/patrol/sim/def.h"

/* Whether there is an exit, a treasure that a win takes, or a trigger that wins. */
bool patrol_def_has_goal(const PatrolDef *def);

/* Whether there is a camera, or a trigger that raises the alarm and doesn't wait for it. */
bool patrol_def_may_raise_alarm(const PatrolDef *def);
