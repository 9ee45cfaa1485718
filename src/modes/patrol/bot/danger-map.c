#include "modes/patrol/bot/danger-map.h"

#include "modes/patrol/sim/watchers.h"

/* The step is odd, so that it doesn't keep time with a sweep of whole seconds. */
enum { SAMPLES = 24, SAMPLE_TICKS = 37 };

struct DangerMap {
  const Roadmap *roadmap;
  SearchMonitor *monitor;
  Sight *sights;  /* SAMPLES for each watcher; one that isn't active has no range */
  Grid reach;     /* of each watcher, over all its samples */
  float *shares;  /* negative until worked out */
  uint64_t state; /* the hash of the world that it was made from */
};

DangerMap *danger_map_new(const Roadmap *roadmap, SearchMonitor *monitor) {
  DangerMap *map = g_new(DangerMap, 1);
  *map = (DangerMap){.roadmap = roadmap,
                     .monitor = monitor,
                     .sights =
                         mem_alloc(patrol_watcher_count(roadmap->patrol), SAMPLES * sizeof(Sight)),
                     .shares = mem_alloc(roadmap->nodes.count, sizeof(float))};
  return map;
}

void danger_map_free(DangerMap *map) {
  grid_clear(&map->reach);
  free(map->sights);
  free(map->shares);
  g_free(map);
}

static Sight *sights_of(const DangerMap *map, int watcher) {
  return map->sights + (ptrdiff_t)watcher * SAMPLES;
}

static void take_sample(DangerMap *map, const PatrolWorld *patrol, int sample) {
  for (int i = 0; i < patrol_watcher_count(patrol); i++) {
    Sight *sight = &sights_of(map, i)[sample];
    *sight = patrol_watcher_sight(patrol, i);
    sight->seeks_croucher = true;
    if (!patrol_watcher_is_active(patrol, i))
      sight->range = 0;
  }
}

void danger_map_forecast(DangerMap *map, PatrolWorld *patrol) {
  World *world = &patrol->world;
  uint64_t state = world_hash(world);
  if (state == map->state)
    return;
  map->state = state;
  g_autofree void *now = g_malloc(world->state_size);
  world_save(world, now);
  for (int sample = 0; sample < SAMPLES; sample++) {
    for (int i = 0; i < SAMPLE_TICKS && !search_monitor_should_stop(map->monitor); i++)
      world_tick(world, (Input){.unseen = true});
    map->monitor->work += (gint64)SAMPLE_TICKS * (1 + patrol->def.guards.count);
    take_sample(map, patrol, sample);
  }
  world_restore(world, now);

  grid_clear(&map->reach);
  map->reach = (Grid){0};
  for (int i = 0; i < patrol_watcher_count(patrol); i++) {
    Box box = box_empty();
    for (const Sight *sight = sights_of(map, i); sight < sights_of(map, i + 1); sight++)
      box = box_union(box, box_around(sight->eye, sight->range));
    grid_put(&map->reach, i, box);
  }
  for (int i = 0; i < map->roadmap->nodes.count; i++)
    map->shares[i] = -1;
}

double danger_map_at(DangerMap *map, int node) {
  if (map->shares[node] >= 0)
    return map->shares[node];
  Vec2 place = map->roadmap->nodes.items[node].position;
  bool is_seen[SAMPLES] = {0};
  int seen = 0;
  GridQuery query = grid_query(&map->reach, box_around(place, 0));
  for (int watcher = 0; seen < SAMPLES && !search_monitor_should_stop(map->monitor) &&
                        grid_next(&query, &watcher);) {
    map->monitor->work += SAMPLES / 4;
    for (int i = 0; i < SAMPLES; i++)
      if (!is_seen[i] &&
          sight_senses(&sights_of(map, watcher)[i], &map->roadmap->patrol->collision, place)) {
        is_seen[i] = true;
        seen++;
      }
  }
  return map->shares[node] = (float)seen / SAMPLES;
}

Vec2 danger_map_sample_place(const DangerMap *map, int watcher, Rng *rng) {
  return sights_of(map, watcher)[rng_int(rng, 0, SAMPLES - 1)].eye;
}
