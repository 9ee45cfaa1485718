#include "analysis/difficulty/heat-maps.h"

#define CELL_SIZE 0.4
#define MARK_RADIUS 1.1
#define TRAIL_RADIUS 0.6
#define NEAR 2.0
#define OUTSKIRTS 10.0

/* Adds a cone of that height, which is never too narrow to reach a cell's centre. */
static void splat(Shading *map, Vec2 place, double radius, float height) {
  radius = real_max(radius, map->cell);
  int west = 0;
  int south = 0;
  int east = 0;
  int north = 0;
  shading_locate(map, vec2(place.x - radius, place.y - radius), &west, &south);
  shading_locate(map, vec2(place.x + radius, place.y + radius), &east, &north);
  for (int row = south; row <= north; row++)
    for (int column = west; column <= east; column++)
      *shading_at(map, column, row) +=
          height *
          (float)real_max(0, 1 - vec2_distance(shading_centre(map, column, row), place) / radius);
}

static void add_run(Shading *const *maps, const TestRun *run) {
  const Vec2 *trail = (const Vec2 *)run->trail->data;
  for (guint i = 1; i < run->trail->len; i++) {
    double stride = vec2_distance(trail[i - 1], trail[i]);
    if (stride < TOUCH_TOLERANCE) {
      splat(maps[HEAT_WAITING], trail[i], MARK_RADIUS, 1);
      continue;
    }
    /* By distance and not by time, so that a sprint leaves a line too. */
    int pieces = (int)real_min(stride / maps[HEAT_WALKING]->cell, 8) + 1;
    for (int piece = 0; piece < pieces; piece++)
      splat(maps[HEAT_WALKING], vec2_lerp(trail[i], trail[i - 1], (double)piece / pieces),
            TRAIL_RADIUS, (float)(stride / pieces));
  }
  for (guint i = 0; i < run->sightings->len; i++)
    splat(maps[HEAT_SPOTTED], g_array_index(run->sightings, Sighting, i).place, MARK_RADIUS, 1);
  if (run->outcome == OUTCOME_LOST)
    splat(maps[HEAT_CAUGHT], run->end, MARK_RADIUS, 1);
}

/* The square root keeps a path that few take from being lost beside the busiest place. */
static void normalise(Shading *map) {
  float most = 0;
  for (int i = 0; i < map->columns * map->rows; i++)
    most = MAX(most, map->values[i]);
  for (int i = 0; most > 0 && i < map->columns * map->rows; i++)
    map->values[i] = sqrtf(map->values[i] / most);
}

static void mark_unvisited(Shading *map, const Shading *walking) {
  for (int row = 0; row < map->rows; row++)
    for (int column = 0; column < map->columns; column++)
      if (*shading_at(walking, column, row) > 0)
        splat(map, shading_centre(map, column, row), NEAR - TRAIL_RADIUS, 1);
  for (int i = 0; i < map->columns * map->rows; i++)
    map->values[i] = map->values[i] > 0 ? 0 : 1;
}

void heat_maps_draw(const Level *level, const GPtrArray *runs, Shading *maps[HEAT_COUNT]) {
  Box ground = box_intersection(level_bounds(level), box_grow(level_extent(level), OUTSKIRTS));
  for (Heat heat = 0; heat < HEAT_COUNT; heat++)
    maps[heat] = shading_new(ground, CELL_SIZE);
  for (guint i = 0; i < runs->len; i++)
    add_run(maps, runs->pdata[i]);
  for (Heat heat = 0; heat < HEAT_UNVISITED; heat++)
    normalise(maps[heat]);
  mark_unvisited(maps[HEAT_UNVISITED], maps[HEAT_WALKING]);
}
