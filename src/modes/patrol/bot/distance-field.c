#include "modes/patrol/bot/distance-field.h"

enum { LOOK_AHEAD = 12, MAX_FAILURES = 10, NODES_PER_CHECK = 1024 };

#define NEIGHBOUR_SHARE 0.15

DistanceField distance_field_new(const Roadmap *roadmap) {
  DistanceField distance_field = {.roadmap = roadmap,
                                  .distance = mem_alloc(roadmap->nodes.count, sizeof(double)),
                                  .next = mem_alloc(roadmap->nodes.count, sizeof(int32_t)),
                                  .is_risky = mem_alloc(roadmap->nodes.count, sizeof(bool))};
  for (int i = 0; i < roadmap->nodes.count; i++)
    distance_field.distance[i] = INFINITY;
  return distance_field;
}

void distance_field_clear(DistanceField *distance_field) {
  free(distance_field->distance);
  free(distance_field->next);
  free(distance_field->is_risky);
  array_free(&distance_field->known);
  array_free(&distance_field->frontier);
}

static bool is_open(const Roadmap *roadmap, const RoadmapNode *from, const RoadmapEdge *edge) {
  Vec2 to = roadmap->nodes.items[edge->to].position;
  /* Both ways, because a sweep lets a circle leave a door that it starts in. */
  return !edge->meets_door || (roadmap_is_clear(roadmap, from->position, to) &&
                               roadmap_is_clear(roadmap, to, from->position));
}

static void note_way(DistanceField *distance_field, int node, int next, double distance) {
  if (isinf(distance_field->distance[node]))
    array_push(&distance_field->known, node);
  distance_field->distance[node] = distance;
  distance_field->next[node] = next;
  distance_field->is_risky[node] = !distance_field->caution.forgets_failures &&
                                   distance_field->roadmap->nodes.items[node].failures > 0;
  heap_push(&distance_field->frontier, node, distance);
}

/* Being next to danger counts a little, which keeps a way from brushing the rim of a light. */
static double danger_near(const DistanceField *distance_field, int from) {
  const Roadmap *roadmap = distance_field->roadmap;
  DangerMap *map = distance_field->caution.danger_map;
  double worst = 0;
  for (int i = roadmap->nodes.items[from].first_edge; i != NO_INDEX;
       i = roadmap->edges.items[i].next)
    worst = real_max(worst, danger_map_at(map, roadmap->edges.items[i].to));
  double own = danger_map_at(map, from);
  return own * own + NEIGHBOUR_SHARE * worst * worst;
}

static void spread(DistanceField *distance_field, int from) {
  const Roadmap *roadmap = distance_field->roadmap;
  const RoadmapNode *node = &roadmap->nodes.items[from];
  double stretch = 1 + distance_field->caution.per_failure * MIN(node->failures, MAX_FAILURES);
  if (distance_field->caution.dislike)
    stretch += distance_field->caution.dislike[from];
  if (distance_field->caution.danger_map) {
    double danger = danger_near(distance_field, from);
    stretch += distance_field->caution.per_danger * danger;
    distance_field->is_risky[from] |= danger > 0;
  }
  for (int i = node->first_edge; i != NO_INDEX; i = roadmap->edges.items[i].next) {
    const RoadmapEdge *edge = &roadmap->edges.items[i];
    double distance = distance_field->distance[from] + edge->length * stretch + edge->penalty;
    if (distance < distance_field->distance[edge->to] && is_open(roadmap, node, edge))
      note_way(distance_field, edge->to, from, distance);
  }
}

void distance_field_start(DistanceField *distance_field, const NodeList *sources, Caution caution) {
  while (distance_field->known.count)
    distance_field->distance[distance_field->known.items[--distance_field->known.count]] = INFINITY;
  distance_field->frontier.count = 0;
  distance_field->caution = caution;
  for (int i = 0; i < sources->count; i++)
    note_way(distance_field, sources->items[i], NO_INDEX, 0);
}

bool distance_field_extend(DistanceField *distance_field, double horizon, SearchMonitor *monitor) {
  Heap *frontier = &distance_field->frontier;
  while (frontier->count && frontier->items[0].cost <= horizon) {
    if (++monitor->work % NODES_PER_CHECK == 0 && search_monitor_should_stop(monitor))
      return false;
    HeapEntry nearest = heap_pop(frontier);
    if (nearest.cost == distance_field->distance[nearest.item])
      spread(distance_field, nearest.item);
  }
  return frontier->count > 0;
}

void distance_field_extend_to(DistanceField *distance_field, Vec2 position, double room,
                              SearchMonitor *monitor) {
  double horizon = distance_field->roadmap->max_edge;
  while (distance_field_extend(distance_field, horizon, monitor) &&
         distance_field_entry(distance_field, position).distance > horizon)
    horizon *= 1.25;
  distance_field_extend(distance_field, horizon + room, monitor);
}

RoadmapEntry distance_field_entry(const DistanceField *distance_field, Vec2 position) {
  const Roadmap *roadmap = distance_field->roadmap;
  RoadmapEntry best = {NO_INDEX, INFINITY};
  GridQuery query = grid_query(&roadmap->grid, box_around(position, roadmap->max_edge));
  for (int i = 0; grid_next(&query, &i);) {
    Vec2 at = roadmap->nodes.items[i].position;
    double distance = distance_field->distance[i] + vec2_distance(position, at);
    if (distance >= best.distance || !roadmap_is_clear(roadmap, position, at))
      continue;
    distance += roadmap_penalty(roadmap, position, at);
    if (distance < best.distance)
      best = (RoadmapEntry){i, distance};
  }
  return best;
}

Vec2 distance_field_waypoint(const DistanceField *distance_field, Vec2 position) {
  const Roadmap *roadmap = distance_field->roadmap;
  int node = distance_field_entry(distance_field, position).node;
  if (node == NO_INDEX)
    return position;
  Vec2 waypoint = roadmap->nodes.items[node].position;
  for (int step = 0; step < LOOK_AHEAD && distance_field->next[node] != NO_INDEX; step++) {
    node = distance_field->next[node];
    Vec2 further = roadmap->nodes.items[node].position;
    bool has_arrived = vec2_distance(position, waypoint) < roadmap->radius / 10;
    if (!has_arrived && (!roadmap_is_clear(roadmap, position, further) ||
                         roadmap_penalty(roadmap, position, further) > 0))
      break;
    waypoint = further;
    /* A short cut could cross the danger that the way goes round. */
    if (!has_arrived && distance_field->is_risky[node])
      break;
  }
  return waypoint;
}

Obstruction distance_field_find_door(const DistanceField *distance_field, Vec2 position) {
  const Roadmap *roadmap = distance_field->roadmap;
  CollisionWorld collision = roadmap->collision;
  g_autofree bool *passable = g_new(bool, roadmap->patrol->def.doors.count);
  for (int i = 0; i < roadmap->patrol->def.doors.count; i++)
    passable[i] = door_is_passable(roadmap->patrol, i);
  collision.gates_open = passable;
  for (int node = distance_field_entry(distance_field, position).node; node != NO_INDEX;
       node = distance_field->next[node]) {
    Vec2 next = roadmap->nodes.items[node].position;
    CollisionHit hit = collision_sweep(&collision, (Segment){position, next}, RAY_RADIUS);
    int door = hit.solid == NO_SOLID ? NO_GATE : collision.solids.items[hit.solid].gate;
    if (door != NO_GATE)
      return (Obstruction){.kind = OBSTRUCTION_DOOR,
                           .entity = roadmap->patrol->def.doors.items[door].id,
                           .place = vec2_lerp(position, next, hit.share)};
    position = next;
  }
  return (Obstruction){0};
}
