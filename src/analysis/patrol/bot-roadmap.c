#include "analysis/patrol/bot-roadmap.h"

#include "analysis/patrol/bot-places.h"

#define LOSE_TOLL 1e5
#define TRAP_TOLL 40.0

/* Inputs are rounded, so the player is never quite on a road. Sliding makes up the difference. */
#define SLACK 0.999

static double trigger_toll(const TriggerPlan *trigger) {
  if (trigger->effect == DO_LOSE)
    return LOSE_TOLL;
  bool is_trap = trigger->effect == DO_SHUT_DOOR || trigger->effect == DO_ALERT_GUARD ||
                 trigger->effect == DO_WAKE_GUARD;
  return is_trap ? TRAP_TOLL : 0;
}

double zone_toll(const PatrolPlan *plan, const ZonePlan *zone) {
  double toll = 0;
  for (int i = 0; i < zone->trigger_count; i++)
    toll = real_max(toll, trigger_toll(&plan->triggers.items[zone->first_trigger + i]));
  return toll;
}

static bool comes_near(Polygon outline, Segment path, double margin) {
  for (int i = 0; i < outline.count; i++)
    if (segment_distance(path, polygon_edge(outline, i)) <= margin)
      return true;
  return false;
}

double roadmap_toll(const Roadmap *roadmap, Vec2 from, Vec2 to) {
  const PatrolPlan *plan = &roadmap->patrol->plan;
  double margin = roadmap->radius / 20;
  double total = 0;
  GridQuery query =
      grid_query(&roadmap->patrol->zone_grid, box_grow(box_between(from, to), margin));
  for (int i = 0; grid_next(&query, &i);) {
    const ZonePlan *zone = &plan->zones.items[i];
    double toll = zone_toll(plan, zone);
    if (toll > 0 && comes_near(zone->outline, (Segment){from, to}, margin))
      total += toll;
  }
  return total;
}

bool roadmap_is_clear(const Roadmap *roadmap, Vec2 from, Vec2 to) {
  return map_sweep(&roadmap->map, (Segment){from, to}, roadmap->radius * SLACK).solid == NO_SOLID;
}

static bool meets_door(const Roadmap *roadmap, const Grid *doors, Vec2 from, Vec2 to) {
  GridQuery query = grid_query(doors, box_grow(box_between(from, to), roadmap->radius));
  int door = 0;
  return grid_next(&query, &door);
}

static void add_road(Roadmap *roadmap, int from, int to, Road road) {
  road.to = to;
  road.next = roadmap->places.items[from].first_road;
  roadmap->places.items[from].first_road = roadmap->roads.count;
  array_push(&roadmap->roads, road);
}

static void link_place(Roadmap *roadmap, const Grid *doors, int place) {
  Vec2 from = roadmap->places.items[place].position;
  GridQuery query = grid_query(&roadmap->grid, box_around(from, roadmap->reach));
  for (int other = 0; grid_next(&query, &other);) {
    Vec2 to = roadmap->places.items[other].position;
    double length = vec2_distance(from, to);
    if (other <= place || length > roadmap->reach || !roadmap_is_clear(roadmap, from, to))
      continue;
    Road road = {.length = (float)length,
                 .toll = (float)roadmap_toll(roadmap, from, to),
                 .meets_door = meets_door(roadmap, doors, from, to)};
    add_road(roadmap, place, other, road);
    add_road(roadmap, other, place, road);
  }
}

Roadmap *roadmap_new(const PatrolWorld *patrol, Effort *effort) {
  const PatrolPlan *plan = &patrol->plan;
  Roadmap *roadmap = mem_alloc(1, sizeof *roadmap);
  roadmap->patrol = patrol;
  roadmap->radius = plan->player.radius;
  roadmap->passable = mem_alloc(plan->doors.count, sizeof(bool));
  roadmap->map = patrol->map;
  roadmap->map.gates_open = roadmap->passable;

  /* Roads run through every door, and are checked again when a way is wanted. */
  Grid doors = {0};
  for (int i = 0; i < plan->doors.count; i++) {
    const DoorPlan *door = &plan->doors.items[i];
    roadmap->passable[i] = true;
    grid_put(&doors, i, box_grow(segment_box(door->line), door->thickness / 2));
  }
  places_lay_out(roadmap, effort);
  for (int i = 0; i < roadmap->places.count && !effort_is_over(effort); i++)
    link_place(roadmap, &doors, i);
  grid_clear(&doors);
  return roadmap;
}

void roadmap_free(Roadmap *roadmap) {
  array_free(&roadmap->places);
  array_free(&roadmap->roads);
  grid_clear(&roadmap->grid);
  free(roadmap->passable);
  free(roadmap);
}

static bool can_pass(const PatrolWorld *patrol, int door) {
  int key = patrol->plan.doors.items[door].key;
  return patrol->door_open[door] || (key != NO_INDEX && !factory_is_out(&patrol->keys, key));
}

void roadmap_update_doors(Roadmap *roadmap) {
  for (int i = 0; i < roadmap->patrol->plan.doors.count; i++)
    roadmap->passable[i] = can_pass(roadmap->patrol, i);
}

bool roadmap_is_stale(const Roadmap *roadmap) {
  for (int i = 0; i < roadmap->patrol->plan.doors.count; i++)
    if (roadmap->passable[i] && !can_pass(roadmap->patrol, i))
      return true;
  return false;
}
