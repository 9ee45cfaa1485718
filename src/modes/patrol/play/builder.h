/* Turns a patrol level into the simulation's definition of it. */
#pragma once

#include "modes/patrol/sim/def.h"
#include "play/game.h"

/* A link to a missing entity, or to one of the wrong kind, counts as no link. */
PatrolDef patrol_def_from_level(const Level *level, const PlayOptions *options);
