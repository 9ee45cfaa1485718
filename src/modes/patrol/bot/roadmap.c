#include "modes/patrol/bot/roadmap.h"

#include "modes/patrol/bot/nodes.h"

#define LOSE_PENALTY 1e5
#define TRAP_PENALTY 40.0

/* Inputs are rounded, so the player is never quite on an edge. Sliding makes up the difference. */
#define SLACK 0.999

static double trigger_penalty(const TriggerDef *trigger) {
  if (trigger->effect == DO_LOSE)
    return LOSE_PENALTY;
  bool is_trap = trigger->effect == DO_SHUT_DOOR || trigger->effect == DO_ALERT_GUARD ||
                 trigger->effect == DO_WAKE_GUARD;
  return is_trap ? TRAP_PENALTY : 0;
}

double zone_penalty(const PatrolDef *def, const ZoneDef *zone) {
  double penalty = 0;
  for (int i = 0; i < zone->trigger_count; i++)
    penalty = real_max(penalty, trigger_penalty(&def->triggers.items[zone->first_trigger + i]));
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

static bool meets_door(const Roadmap *roadmap, const Grid *doors, Vec2 from, Vec2 to) {
  GridQuery query = grid_query(doors, box_grow(box_between(from, to), roadmap->radius));
  int door = 0;
  return grid_next(&query, &door);
}

static void add_edge(Roadmap *roadmap, int from, int to, RoadmapEdge edge) {
  edge.to = to;
  edge.next = roadmap->places.items[from].first_edge;
  roadmap->places.items[from].first_edge = roadmap->edges.count;
  array_push(&roadmap->edges, edge);
}

static void link_place(Roadmap *roadmap, const Grid *doors, int place) {
  Vec2 from = roadmap->places.items[place].position;
  GridQuery query = grid_query(&roadmap->grid, box_around(from, roadmap->reach));
  for (int other = 0; grid_next(&query, &other);) {
    Vec2 to = roadmap->places.items[other].position;
    double length = vec2_distance(from, to);
    if (other <= place || length > roadmap->reach || !roadmap_is_clear(roadmap, from, to))
      continue;
    RoadmapEdge edge = {.length = (float)length,
                        .penalty = (float)roadmap_penalty(roadmap, from, to),
                        .meets_door = meets_door(roadmap, doors, from, to)};
    add_edge(roadmap, place, other, edge);
    add_edge(roadmap, other, place, edge);
  }
}

Roadmap *roadmap_new(const PatrolWorld *patrol, Effort *effort) {
  const PatrolDef *def = &patrol->def;
  Roadmap *roadmap = mem_alloc(1, sizeof *roadmap);
  roadmap->patrol = patrol;
  roadmap->radius = def->player.radius;
  roadmap->passable = mem_alloc(def->doors.count, sizeof(bool));
  roadmap->collision = patrol->collision;
  roadmap->collision.gates_open = roadmap->passable;

  /* Edges run through every door, and are checked again when a way is wanted. */
  Grid doors = {0};
  for (int i = 0; i < def->doors.count; i++) {
    const DoorDef *door = &def->doors.items[i];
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
