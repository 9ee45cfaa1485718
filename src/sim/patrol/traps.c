#include "sim/patrol/traps.h"

/* How near the player's centre may come to a fence. */
#define FENCE_CLEARANCE 1e-4

bool zone_loses(const PatrolPlan *plan, const ZonePlan *zone, TriggerMoment moment) {
  for (int i = zone->first_trigger; i < zone->first_trigger + zone->trigger_count; i++)
    if (plan->triggers.items[i].effect == DO_LOSE && plan->triggers.items[i].moment == moment)
      return true;
  return false;
}

/* An area that loses on leaving may be entered, and the game won in there. */
static bool is_fenced(const PatrolPlan *plan, const ZonePlan *zone, Vec2 start) {
  if (!zone_loses(plan, zone, ON_ENTER) && !zone_loses(plan, zone, ON_LEAVE))
    return false;
  return zone_loses(plan, zone, ON_ENTER) != polygon_contains(zone->outline, start);
}

bool traps_fence_off(const PatrolPlan *plan, const Map *map, Map *fenced) {
  Vec2 start = map_nearest_room(map, plan->level_start, plan->player.radius);
  bool has_fences = false;
  for (int i = 0; i < plan->zones.count; i++) {
    const ZonePlan *zone = &plan->zones.items[i];
    if (!is_fenced(plan, zone, start))
      continue;
    if (!has_fences)
      *fenced = map_copy(map);
    has_fences = true;
    for (int edge = 0; edge < zone->outline.count; edge++)
      map_add_solid(fenced, (Solid){polygon_edge(zone->outline, edge),
                                    FENCE_CLEARANCE - plan->player.radius, NO_GATE});
  }
  if (has_fences)
    map_set_allowance(fenced, map_allowance(map));
  return has_fences;
}
