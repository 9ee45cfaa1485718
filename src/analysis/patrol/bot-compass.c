#include "analysis/patrol/bot-compass.h"

enum { LOOK_AHEAD = 12, MOST_SETBACKS = 10, PLACES_PER_CHECK = 1024 };

Compass compass_new(const Roadmap *roadmap) {
  Compass compass = {.roadmap = roadmap,
                     .distance = mem_alloc(roadmap->places.count, sizeof(double)),
                     .next = mem_alloc(roadmap->places.count, sizeof(int32_t)),
                     .is_risky = mem_alloc(roadmap->places.count, sizeof(bool))};
  for (int i = 0; i < roadmap->places.count; i++)
    compass.distance[i] = INFINITY;
  return compass;
}

void compass_clear(Compass *compass) {
  free(compass->distance);
  free(compass->next);
  free(compass->is_risky);
  array_free(&compass->known);
  array_free(&compass->frontier);
}

static bool is_open(const Roadmap *roadmap, const Place *from, const Road *road) {
  Vec2 to = roadmap->places.items[road->to].position;
  /* Both ways, because a sweep lets a circle leave a door that it starts in. */
  return !road->meets_door || (roadmap_is_clear(roadmap, from->position, to) &&
                               roadmap_is_clear(roadmap, to, from->position));
}

static void note_way(Compass *compass, int place, int next, double distance) {
  if (isinf(compass->distance[place]))
    array_push(&compass->known, place);
  compass->distance[place] = distance;
  compass->next[place] = next;
  compass->is_risky[place] = compass->roadmap->places.items[place].setbacks > 0;
  queue_push(&compass->frontier, place, distance);
}

static void spread(Compass *compass, int from) {
  const Roadmap *roadmap = compass->roadmap;
  const Place *place = &roadmap->places.items[from];
  double stretch = 1 + compass->caution * MIN(place->setbacks, MOST_SETBACKS);
  for (int i = place->first_road; i != NO_INDEX; i = roadmap->roads.items[i].next) {
    const Road *road = &roadmap->roads.items[i];
    double distance = compass->distance[from] + road->length * stretch + road->toll;
    if (distance < compass->distance[road->to] && is_open(roadmap, place, road))
      note_way(compass, road->to, from, distance);
  }
}

void compass_start(Compass *compass, const PlaceList *sources, double caution) {
  while (compass->known.count)
    compass->distance[compass->known.items[--compass->known.count]] = INFINITY;
  compass->frontier.count = 0;
  compass->caution = caution;
  for (int i = 0; i < sources->count; i++)
    note_way(compass, sources->items[i], NO_INDEX, 0);
}

bool compass_extend(Compass *compass, double horizon, Effort *effort) {
  Queue *frontier = &compass->frontier;
  while (frontier->count && frontier->items[0].cost <= horizon) {
    if (++effort->work % PLACES_PER_CHECK == 0 && effort_is_over(effort))
      return false;
    QueueEntry nearest = queue_pop(frontier);
    if (nearest.cost == compass->distance[nearest.item])
      spread(compass, nearest.item);
  }
  return frontier->count > 0;
}

Foothold compass_foothold(const Compass *compass, Vec2 position) {
  const Roadmap *roadmap = compass->roadmap;
  Foothold best = {NO_INDEX, INFINITY};
  GridQuery query = grid_query(&roadmap->grid, box_around(position, roadmap->reach));
  for (int i = 0; grid_next(&query, &i);) {
    Vec2 place = roadmap->places.items[i].position;
    double distance = compass->distance[i] + vec2_distance(position, place);
    if (distance >= best.distance || !roadmap_is_clear(roadmap, position, place))
      continue;
    distance += roadmap_toll(roadmap, position, place);
    if (distance < best.distance)
      best = (Foothold){i, distance};
  }
  return best;
}

Vec2 compass_waypoint(const Compass *compass, Vec2 position) {
  const Roadmap *roadmap = compass->roadmap;
  int place = compass_foothold(compass, position).place;
  if (place == NO_INDEX)
    return position;
  Vec2 waypoint = roadmap->places.items[place].position;
  for (int step = 0; step < LOOK_AHEAD && compass->next[place] != NO_INDEX; step++) {
    place = compass->next[place];
    Vec2 further = roadmap->places.items[place].position;
    bool has_arrived = vec2_distance(position, waypoint) < roadmap->radius / 10;
    if (!has_arrived && (!roadmap_is_clear(roadmap, position, further) ||
                         roadmap_toll(roadmap, position, further) > 0))
      break;
    waypoint = further;
    /* A short cut could cross the danger that the way goes round. */
    if (!has_arrived && compass->is_risky[place])
      break;
  }
  return waypoint;
}
