/* Shadings of a patrol level: what is out of reach, and what guards watch. */
#include "modes/patrol/checks/check-data.h"

enum {
  WATCH_TICKS = 120 * TICKS_PER_SECOND,
  SAMPLE_TICKS = 12,
  SAMPLES = WATCH_TICKS / SAMPLE_TICKS
};

#define FINEST_CELL 0.5
/* Cells in range of a guard, summed over the guards. Beyond this they grow, to bound the work. */
#define MAX_WATCHED_CELLS 20000.0

Shading *patrol_shade_unreachable(const Level *level, GCancellable *cancellable) {
  g_autoptr(PatrolCheckData) check_data = check_data_new(level, NAN, cancellable);
  Access *access = &check_data->access;
  Shading *shading = shading_new(check_data->def->bounds, FINEST_CELL / 2);
  for (int row = 0; check_data->knows_reach && row < shading->rows; row++)
    for (int column = 0; column < shading->columns && !g_cancellable_is_cancelled(cancellable);
         column++) {
      Vec2 place = shading_centre(shading, column, row);
      if (collision_has_room(&access->collision, place, check_data->def->player.radius) &&
          reach_region(access->reach, place) != access->home &&
          !work_budget_is_spent(&check_data->world->budget))
        *shading_at(shading, column, row) = 1;
    }
  return shading;
}

static double exposure_cell(const PatrolDef *def) {
  Vec2 size = box_size(def->bounds);
  double watched = 0;
  for (int i = 0; i < def->guards.count; i++) {
    double across = 2 * def->guards.items[i].params.sense_radius;
    watched += real_min(across, size.x) * real_min(across, size.y);
  }
  return real_max(FINEST_CELL, sqrt(watched / MAX_WATCHED_CELLS));
}

/* How often a place was watched. The stamp keeps two guards from counting one moment twice. */
typedef struct {
  int seen, stamp;
} Tally;

static void count_if_seen(const PatrolCheckData *check_data, const Sight *sight, Vec2 place,
                          Tally *tally) {
  const PatrolWorld *world = check_data->world;
  if (tally->stamp != world->world.status->tick && sight_senses(sight, &world->collision, place))
    *tally = (Tally){tally->seen + 1, world->world.status->tick};
}

static void tally_guard(const PatrolCheckData *check_data, int guard, const Shading *shading,
                        Tally *cells, Tally *treasures) {
  const PatrolWorld *world = check_data->world;
  Sight sight = patrol_guard_sight(world, guard);
  Box near = box_around(sight.eye, sight.range);
  int low[2];
  int high[2];
  shading_locate(shading, near.min, &low[0], &low[1]);
  shading_locate(shading, near.max, &high[0], &high[1]);
  for (int row = low[1]; row <= high[1]; row++)
    for (int column = low[0]; column <= high[0]; column++)
      count_if_seen(check_data, &sight, shading_centre(shading, column, row),
                    &cells[shading_at(shading, column, row) - shading->values]);
  GridQuery query = grid_query(&world->treasure_grid, near);
  for (int i = 0; grid_next(&query, &i);)
    count_if_seen(check_data, &sight, world->def.treasures.items[i].position, &treasures[i]);
}

Exposure patrol_measure_exposure(const Level *level, double seed, GCancellable *cancellable) {
  g_autoptr(PatrolCheckData) check_data = check_data_new(level, seed, cancellable);
  PatrolWorld *world = check_data->world;
  Exposure exposure = {
      shading_new(check_data->def->bounds, exposure_cell(check_data->def)), NO_ENTITY, {0, 0}, 0};
  int cell_count = exposure.shading->columns * exposure.shading->rows;
  g_autofree Tally *cells = g_new0(Tally, cell_count);
  g_autofree Tally *treasures = g_new0(Tally, check_data->def->treasures.count);
  for (int tick = 1; tick <= WATCH_TICKS && !g_cancellable_is_cancelled(cancellable); tick++) {
    world_tick(&world->world, (Input){0});
    for (int guard = 0; tick % SAMPLE_TICKS == 0 && guard < check_data->def->guards.count; guard++)
      if (patrol_guard(world, guard)->state != GUARD_ASLEEP)
        tally_guard(check_data, guard, exposure.shading, cells, treasures);
  }

  for (int i = 0; i < cell_count; i++)
    exposure.shading->values[i] = (float)cells[i].seen / SAMPLES;
  for (int i = 0; i < check_data->def->treasures.count; i++) {
    double share = (double)treasures[i].seen / SAMPLES;
    if (i == 0 || share > exposure.share)
      exposure = (Exposure){exposure.shading, check_data->def->treasures.items[i].id,
                            check_data->def->treasures.items[i].position, share};
  }
  return exposure;
}
