/* Turns a patrol level into the simulation's plan of it. */
#pragma once

#include "play/game.h"
#include "sim/patrol/plan.h"

/* A link to a missing entity, or to one of the wrong kind, counts as no link. */
PatrolPlan patrol_plan_from_level(const Level *level, const PlayOptions *options);
