#include "analysis/patrol/bot-compass.h"

#include "analysis/patrol/bot-queue.h"

enum { LOOK_AHEAD = 12, MOST_SETBACKS = 10, PLACES_PER_CHECK = 1024 };

Compass compass_new(const Roadmap *roadmap) {
  return (Compass){roadmap, mem_alloc(roadmap->places.count, sizeof(double)),
                   mem_alloc(roadmap->places.count, sizeof(int32_t)),
                   mem_alloc(roadmap->places.count, sizeof(bool))};
}

void compass_clear(Compass *compass) {
  free(compass->distance);
  free(compass->next);
  free(compass->is_risky);
}

static bool is_open(const Roadmap *roadmap, const Place *from, const Road *road) {
  Vec2 to = roadmap->places.items[road->to].position;
  /* Both ways, because a sweep lets a circle leave a door that it starts in. */
  return !road->meets_door || (roadmap_is_clear(roadmap, from->position, to) &&
                               roadmap_is_clear(roadmap, to, from->position));
}

static void spread(Compass *compass, Queue *queue, int from, double caution) {
  const Roadmap *roadmap = compass->roadmap;
  const Place *place = &roadmap->places.items[from];
  double stretch = 1 + caution * MIN(place->setbacks, MOST_SETBACKS);
  for (int i = place->first_road; i != NO_INDEX; i = roadmap->roads.items[i].next) {
    const Road *road = &roadmap->roads.items[i];
    double distance = compass->distance[from] + road->length * stretch + road->toll;
    if (distance < compass->distance[road->to] && is_open(roadmap, place, road)) {
      compass->distance[road->to] = distance;
      compass->next[road->to] = from;
      queue_push(queue, road->to, distance);
    }
  }
}

void compass_fill(Compass *compass, const PlaceList *sources, double caution, Effort *effort) {
  for (int i = 0; i < compass->roadmap->places.count; i++) {
    compass->distance[i] = INFINITY;
    compass->next[i] = NO_INDEX;
    compass->is_risky[i] = compass->roadmap->places.items[i].setbacks > 0;
  }
  Queue queue = {0};
  for (int i = 0; i < sources->count; i++) {
    compass->distance[sources->items[i]] = 0;
    queue_push(&queue, sources->items[i], 0);
  }
  while (queue.count && (++effort->work % PLACES_PER_CHECK || !effort_is_over(effort))) {
    QueueEntry nearest = queue_pop(&queue);
    if (nearest.cost == compass->distance[nearest.item])
      spread(compass, &queue, nearest.item, caution);
  }
  array_free(&queue);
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
