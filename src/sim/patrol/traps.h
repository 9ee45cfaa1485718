/* Areas that lose the game, as walls to what the player can usefully get to. */
#pragma once

#include "sim/map.h"
#include "sim/patrol/plan.h"

/* Whether entering the zone loses the game, or leaving it, as the moment asks. */
bool zone_loses(const PatrolPlan *plan, const ZonePlan *zone, TriggerMoment moment);

/* Makes a copy of the map in which the player's centre can't cross the outline of any losing area
 * but one that loses at the very start. False, with nothing to clear, if there is none. */
bool traps_fence_off(const PatrolPlan *plan, const Map *map, Map *fenced);
