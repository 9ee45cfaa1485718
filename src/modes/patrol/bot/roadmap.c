#include "modes/patrol/bot/roadmap.h"

#define LOSE_PENALTY 1e5
#define ALARM_PENALTY 40.0

/* Inputs are rounded, so the player is never quite on an edge. Sliding makes up the difference. */
#define SLACK 0.999

static double trigger_penalty(const TriggerDef *trigger) {
  if (trigger->effect == DO_LOSE)
    return LOSE_PENALTY;
  bool is_harmful = trigger->effect == DO_SHUT_DOOR || trigger->effect == DO_ALERT_GUARD ||
                    trigger->effect == DO_WAKE_GUARD;
  return is_harmful ? ALARM_PENALTY : 0;
}

double zone_penalty(const PatrolDef *def, const ZoneDef *zone) {
  double penalty = 0;
  SPAN_FOR_EACH (i, zone->triggers)
    penalty = real_max(penalty, trigger_penalty(&def->triggers.items[i]));
  return penalty;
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

static bool can_pass(const PatrolWorld *patrol, int door) {
  int key = patrol->def.doors.items[door].key;
  return patrol->door_open[door] || (key != NO_INDEX && !factory_is_out(&patrol->keys, key));
}

void roadmap_update_doors(Roadmap *roadmap) {
  for (int i = 0; i < roadmap->patrol->def.doors.count; i++)
    roadmap->passable[i] = can_pass(roadmap->patrol, i);
}

bool roadmap_is_stale(const Roadmap *roadmap) {
  for (int i = 0; i < roadmap->patrol->def.doors.count; i++)
    if (roadmap->passable[i] && !can_pass(roadmap->patrol, i))
      return true;
  return false;
}
