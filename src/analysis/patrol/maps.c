/* Shadings of a patrol level: what is out of reach, and what guards watch. */
#include "analysis/patrol/survey.h"

enum {
  WATCH_TICKS = 120 * TICKS_PER_SECOND,
  SAMPLE_TICKS = 12,
  SAMPLES = WATCH_TICKS / SAMPLE_TICKS
};

Shading *patrol_shade_unreachable(const Level *level) {
  g_autoptr(Survey) survey = survey_new(level, NAN);
  Shading *shading = shading_new(survey->plan->bounds, 0.25);
  Vec2 previous = survey->access.start;
  uint64_t barriers = 0;
  /* Going back and forth along the rows keeps every step short. */
  for (int row = 0; survey->has_player && row < shading->rows; row++)
    for (int i = 0; i < shading->columns; i++) {
      int column = row % 2 ? shading->columns - 1 - i : i;
      Vec2 place = shading_centre(shading, column, row);
      if (!map_has_room(&survey->access.map, place, survey->plan->player.radius))
        continue;
      barriers ^= reach_barriers(survey->access.reach, previous, place);
      previous = place;
      *shading_at(shading, column, row) = barriers ? 1 : 0;
    }
  return shading;
}

static gboolean is_in_cover(const PatrolWorld *world, Vec2 place) {
  GridQuery query = grid_query(&world->zone_grid, box_around(place, 0));
  for (int i = 0; grid_next(&query, &i);)
    if (world->plan.zones.items[i].is_cover &&
        polygon_contains(world->plan.zones.items[i].outline, place))
      return TRUE;
  return FALSE;
}

/* How often a place was watched. The stamp keeps two guards from counting one moment twice. */
typedef struct {
  int seen, stamp;
} Tally;

static void count_if_seen(const PatrolWorld *world, const Sight *sight, Vec2 place, Tally *tally) {
  if (tally->stamp != world->world.status->tick && sight_covers(sight, &world->map, place) &&
      !is_in_cover(world, place))
    *tally = (Tally){tally->seen + 1, world->world.status->tick};
}

static void tally_guard(const PatrolWorld *world, int guard, const Shading *map, Tally *cells,
                        Tally *treasures) {
  Sight sight = patrol_guard_sight(world, guard);
  Box near = box_around(sight.eye, sight.range);
  int low[2];
  int high[2];
  shading_locate(map, near.min, &low[0], &low[1]);
  shading_locate(map, near.max, &high[0], &high[1]);
  for (int row = low[1]; row <= high[1]; row++)
    for (int column = low[0]; column <= high[0]; column++)
      count_if_seen(world, &sight, shading_centre(map, column, row),
                    &cells[shading_at(map, column, row) - map->values]);
  GridQuery query = grid_query(&world->treasure_grid, near);
  for (int i = 0; grid_next(&query, &i);)
    count_if_seen(world, &sight, world->plan.treasures.items[i].position, &treasures[i]);
}

Exposure patrol_measure_exposure(const Level *level, double seed, GCancellable *cancellable) {
  g_autoptr(Survey) survey = survey_new(level, seed);
  PatrolWorld *world = survey->world;
  Exposure exposure = {shading_new(survey->plan->bounds, 0.5), NO_ENTITY, {0, 0}, 0};
  int cell_count = exposure.map->columns * exposure.map->rows;
  g_autofree Tally *cells = g_new0(Tally, cell_count);
  g_autofree Tally *treasures = g_new0(Tally, survey->plan->treasures.count);
  for (int tick = 1; tick <= WATCH_TICKS && !g_cancellable_is_cancelled(cancellable); tick++) {
    world_tick(&world->world, (Input){0});
    for (int guard = 0; tick % SAMPLE_TICKS == 0 && guard < survey->plan->guards.count; guard++)
      if (patrol_guard(world, guard)->state != GUARD_ASLEEP)
        tally_guard(world, guard, exposure.map, cells, treasures);
  }

  for (int i = 0; i < cell_count; i++)
    exposure.map->values[i] = (float)cells[i].seen / SAMPLES;
  for (int i = 0; i < survey->plan->treasures.count; i++) {
    double share = (double)treasures[i].seen / SAMPLES;
    if (i == 0 || share > exposure.share)
      exposure = (Exposure){exposure.map, survey->plan->treasures.items[i].id,
                            survey->plan->treasures.items[i].position, share};
  }
  return exposure;
}
