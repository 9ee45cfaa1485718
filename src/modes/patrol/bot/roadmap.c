#include "modes/patrol/bot/roadmap.h"

#define ALARM_PENALTY 400.0
#define NUISANCE_PENALTY 40.0

/* Inputs are rounded, so the player is never quite on an edge. Sliding makes up the difference. */
#define SLACK 0.999

static double trigger_penalty(const TriggerDef *trigger) {
  if (trigger->effect == DO_LOSE)
    return LOSE_PENALTY;
  if (trigger->effect == DO_RAISE_ALARM)
    return ALARM_PENALTY;
  bool is_harmful = trigger->effect == DO_SHUT_DOOR || trigger->effect == DO_ALERT_GUARD ||
                    trigger->effect == DO_WAKE_GUARD || trigger->effect == DO_TURN_ON;
  return is_harmful ? NUISANCE_PENALTY : 0;
}

static double worst_penalty(const PatrolDef *def, Span triggers, TriggerMoment moment) {
  double penalty = 0;
  SPAN_FOR_EACH (i, triggers)
    if (def->triggers.items[i].moment == moment)
      penalty = real_max(penalty, trigger_penalty(&def->triggers.items[i]));
  return penalty;
}

double zone_penalty(const PatrolDef *def, const ZoneDef *zone) {
  return real_max(worst_penalty(def, zone->triggers, ON_ENTER),
                  worst_penalty(def, zone->triggers, ON_LEAVE));
}

double pickup_penalty(const PatrolDef *def, const PickupDef *pickup) {
  return worst_penalty(def, pickup->triggers, ON_COLLECT);
}

/* A treasure that a win needs is no use avoiding, unless it loses the game. */
static double penalty_of_pickups(const Roadmap *roadmap, Segment path, bool are_keys) {
  const PatrolWorld *patrol = roadmap->patrol;
  double range = roadmap->radius * 1.05;
  double total = 0;
  GridQuery query = grid_query(are_keys ? &patrol->key_grid : &patrol->treasure_grid,
                               box_grow(segment_box(path), range));
  for (int i = 0; grid_next(&query, &i);) {
    const PickupDef *pickup =
        are_keys ? &patrol->def.keys.items[i] : &patrol->def.treasures.items[i];
    double penalty = pickup_penalty(&patrol->def, pickup);
    if ((are_keys || pickup->is_optional || penalty == LOSE_PENALTY) &&
        segment_point_distance(path, pickup->position) <= range + pickup->radius)
      total += penalty;
  }
  return total;
}

static bool comes_near(Polygon outline, Segment path, double margin) {
  for (int i = 0; i < outline.count; i++)
    if (segment_distance(path, polygon_edge(outline, i)) <= margin)
      return true;
  return false;
}

double roadmap_penalty(const Roadmap *roadmap, Vec2 from, Vec2 to) {
  const PatrolDef *def = &roadmap->patrol->def;
  double margin = roadmap->radius / 20;
  double total = 0;
  GridQuery query =
      grid_query(&roadmap->patrol->zone_grid, box_grow(box_between(from, to), margin));
  for (int i = 0; grid_next(&query, &i);) {
    const ZoneDef *zone = &def->zones.items[i];
    double penalty = zone_penalty(def, zone);
    if (penalty > 0 && comes_near(zone->outline, (Segment){from, to}, margin))
      total += penalty;
  }
  if (roadmap->traits.has_wired_pickups)
    total += penalty_of_pickups(roadmap, (Segment){from, to}, false) +
             penalty_of_pickups(roadmap, (Segment){from, to}, true);
  return total;
}

bool roadmap_is_clear(const Roadmap *roadmap, Vec2 from, Vec2 to) {
  return collision_sweep(&roadmap->collision, (Segment){from, to}, roadmap->radius * SLACK).solid ==
         NO_SOLID;
}

void roadmap_free(Roadmap *roadmap) {
  array_free(&roadmap->nodes);
  array_free(&roadmap->edges);
  grid_clear(&roadmap->grid);
  free(roadmap->passable);
  free(roadmap);
}

bool door_is_passable(const PatrolWorld *patrol, int door) {
  const DoorDef *def = &patrol->def.doors.items[door];
  return patrol->door_open[door] || !(def->mask & MASK_MOVEMENT) ||
         (def->key == NO_INDEX ? def->is_manual : !factory_is_out(&patrol->keys, def->key));
}

void roadmap_update_doors(Roadmap *roadmap) {
  for (int i = 0; i < roadmap->patrol->def.doors.count; i++)
    roadmap->passable[i] = door_is_passable(roadmap->patrol, i);
}

bool roadmap_is_stale(const Roadmap *roadmap) {
  for (int i = 0; i < roadmap->patrol->def.doors.count; i++)
    if (roadmap->passable[i] && !door_is_passable(roadmap->patrol, i))
      return true;
  return false;
}
