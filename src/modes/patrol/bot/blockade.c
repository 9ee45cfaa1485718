#include "modes/patrol/bot/blockade.h"

#include "modes/patrol/sim/watchers.h"

static bool is_fixed(const PatrolWorld *patrol, int watcher) {
  int camera = patrol_watcher_camera(patrol, watcher);
  if (!patrol_watcher_is_active(patrol, watcher))
    return false;
  if (camera >= 0)
    return patrol->def.cameras.items[camera].params.sweep == 0;
  const GuardDef *def = &patrol->def.guards.items[watcher];
  return def->leg_count == 0 && def->sweep == 0 &&
         patrol_guard(patrol, watcher)->state == GUARD_PATROL;
}

static double touch_of(const PatrolWorld *patrol, int watcher) {
  return patrol_watcher_camera(patrol, watcher) < 0
             ? patrol->def.guards.items[watcher].radius + patrol->def.player.radius
             : 0;
}

static bool is_barred(const PatrolWorld *patrol, const Grid *fixed, Segment way) {
  GridQuery query = grid_query(fixed, segment_box(way));
  for (int watcher = 0; grid_next(&query, &watcher);) {
    Sight sight = patrol_watcher_sight(patrol, watcher);
    sight.seeks_croucher = false;
    if (segment_point_distance(way, sight.eye) < touch_of(patrol, watcher) ||
        sight_senses(&sight, &patrol->collision, way.b) ||
        sight_senses(&sight, &patrol->collision, vec2_lerp(way.a, way.b, 0.5)))
      return true;
  }
  return false;
}

/* Outwards from the sources, since what is barred is usually a small room. */
static bool reaches_player(const DistanceField *distance_field, const NodeList *sources,
                           const Grid *fixed, SearchMonitor *monitor) {
  const Roadmap *roadmap = distance_field->roadmap;
  const PatrolWorld *patrol = roadmap->patrol;
  Vec2 player = patrol->player->body.position;
  g_autofree bool *is_reached = g_new0(bool, roadmap->nodes.count);
  Heap frontier = {0};
  for (int i = 0; i < sources->count; i++) {
    Vec2 place = roadmap->nodes.items[sources->items[i]].position;
    if (!is_barred(patrol, fixed, (Segment){place, place}))
      heap_push(&frontier, sources->items[i], 0);
  }
  bool has_arrived = false;
  while (frontier.count && !has_arrived && !search_monitor_should_stop(monitor)) {
    const RoadmapNode *node = &roadmap->nodes.items[heap_pop(&frontier).item];
    monitor->work++;
    has_arrived = vec2_distance(node->position, player) <= roadmap->max_edge &&
                  roadmap_is_clear(roadmap, player, node->position) &&
                  !is_barred(patrol, fixed, (Segment){player, node->position});
    for (int i = node->first_edge; i != NO_INDEX; i = roadmap->edges.items[i].next) {
      int next = roadmap->edges.items[i].to;
      Segment way = {node->position, roadmap->nodes.items[next].position};
      if (is_reached[next] || isinf(distance_field->distance[next]) ||
          is_barred(patrol, fixed, way))
        continue;
      is_reached[next] = true;
      heap_push(&frontier, next, vec2_distance(way.b, player));
    }
  }
  array_free(&frontier);
  return has_arrived;
}

bool blockade_bars_way(const DistanceField *distance_field, const NodeList *sources,
                       SearchMonitor *monitor) {
  const PatrolWorld *patrol = distance_field->roadmap->patrol;
  Grid fixed = {0};
  for (int i = 0; i < patrol_watcher_count(patrol); i++) {
    Sight sight = patrol_watcher_sight(patrol, i);
    if (is_fixed(patrol, i))
      grid_put(&fixed, i, box_around(sight.eye, real_max(sight.range, touch_of(patrol, i))));
  }
  bool bars = fixed.entries.count > 0 && !reaches_player(distance_field, sources, &fixed, monitor);
  grid_clear(&fixed);
  return bars;
}
