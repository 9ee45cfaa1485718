/* Turns a patrol level into the simulation's definition of it. */
#pragma once

#include "modes/patrol/sim/def.h"
#include "play/game.h"

/* A link to a missing entity, or to one of the wrong kind, counts as no link. If the budget runs
 * out the definition is empty, and no world can be made under that budget. */
PatrolDef patrol_def_from_level(const Level *level, const PlayOptions *options, WorkBudget *budget);
