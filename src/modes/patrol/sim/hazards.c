#include "modes/patrol/sim/hazards.h"

/* How near the player's centre may come to a fence. */
#define FENCE_CLEARANCE 1e-4

bool zone_loses(const PatrolDef *def, const ZoneDef *zone, TriggerMoment moment) {
  SPAN_FOR_EACH (i, zone->triggers)
    if (def->triggers.items[i].effect == DO_LOSE && def->triggers.items[i].moment == moment &&
        def->triggers.items[i].delay_ticks == 0)
      return true;
  return false;
}

/* An area that loses on leaving may be entered, and the game won in there. */
static bool is_fenced(const PatrolDef *def, const ZoneDef *zone, Vec2 start) {
  if (!zone_loses(def, zone, ON_ENTER) && !zone_loses(def, zone, ON_LEAVE))
    return false;
  return zone_loses(def, zone, ON_ENTER) != polygon_contains(zone->outline, start);
}

bool hazards_fence_off(const PatrolDef *def, const CollisionWorld *collision,
                       CollisionWorld *fenced) {
  Vec2 start = collision_nearest_room(collision, def->level_start, def->player.radius);
  bool has_fences = false;
  for (int i = 0; i < def->zones.count; i++) {
    const ZoneDef *zone = &def->zones.items[i];
    if (!is_fenced(def, zone, start))
      continue;
    if (!has_fences)
      *fenced = collision_copy(collision);
    has_fences = true;
    for (int edge = 0; edge < zone->outline.count; edge++)
      collision_add_solid(fenced, (Solid){.line = polygon_edge(zone->outline, edge),
                                          .radius = FENCE_CLEARANCE - def->player.radius,
                                          .gate = NO_GATE,
                                          .mask = MASK_MOVEMENT});
  }
  if (has_fences)
    collision_set_budget(fenced, collision_budget(collision));
  return has_fences;
}
