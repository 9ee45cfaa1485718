/* Shadings of a patrol level: what is out of reach, and what guards watch. */
#include "modes/patrol/checks/check-data.h"
#include "play/game.h"

enum {
  WATCH_TICKS = 120 * TICKS_PER_SECOND,
  SAMPLE_TICKS = 12,
  SAMPLES = WATCH_TICKS / SAMPLE_TICKS
};

#define FINEST_CELL 0.5
/* Cells in range of a guard, summed over the guards. Beyond this they grow, to bound the work. */
#define MAX_WATCHED_CELLS 20000.0

Shading *patrol_shade_unreachable(const Level *level, GCancellable *cancellable) {
  WorkBudget budget = {0};
  g_autoptr(PatrolCheckData) check_data = check_data_new(level, NAN, &budget, cancellable);
  if (!check_data)
    return NULL;
  Reachability *reachability = &check_data->reachability;
  Shading *shading = shading_new(check_data->def->bounds, FINEST_CELL / 2);
  for (int row = 0; check_data->knows_reach && row < shading->rows; row++)
    for (int column = 0; column < shading->columns && !g_cancellable_is_cancelled(cancellable);
         column++) {
      if (work_budget_is_spent(&budget)) {
        shading_free(shading);
        return NULL;
      }
      Vec2 place = shading_centre(shading, column, row);
      if (collision_has_room(&reachability->collision, place, check_data->def->player.radius) &&
          regions_at(reachability->regions, place) != reachability->start_region)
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
} SeenCount;

static void count_if_seen(const PatrolWorld *world, const Sight *sight, Vec2 place,
                          SeenCount *count) {
  if (count->stamp != world->world.status->tick && sight_senses(sight, &world->collision, place))
    *count = (SeenCount){count->seen + 1, world->world.status->tick};
}

static void count_guard(const PatrolWorld *world, int guard, const Shading *shading,
                        SeenCount *cells, SeenCount *treasures) {
  Sight sight = patrol_guard_sight(world, guard);
  Box near = box_around(sight.eye, sight.range);
  int low[2];
  int high[2];
  shading_locate(shading, near.min, &low[0], &low[1]);
  shading_locate(shading, near.max, &high[0], &high[1]);
  for (int row = low[1]; row <= high[1]; row++)
    for (int column = low[0]; column <= high[0]; column++)
      count_if_seen(world, &sight, shading_centre(shading, column, row),
                    &cells[shading_at(shading, column, row) - shading->values]);
  GridQuery query = grid_query(&world->treasure_grid, near);
  for (int i = 0; grid_next(&query, &i);)
    count_if_seen(world, &sight, world->def.treasures.items[i].position, &treasures[i]);
}

Exposure patrol_measure_exposure(const Level *level, double seed, GCancellable *cancellable) {
  PlayOptions options = {
      .seed = seed, .start = {NAN, NAN}, .watch_only = TRUE, .cancellable = cancellable};
  PatrolWorld *world = (PatrolWorld *)game_of(level->mode)->build(level, &options, NULL);
  if (!world)
    return (Exposure){.most_exposed = NO_ENTITY};
  Exposure exposure = {
      shading_new(world->def.bounds, exposure_cell(&world->def)), NO_ENTITY, {0, 0}, 0};
  int cell_count = exposure.shading->columns * exposure.shading->rows;
  g_autofree SeenCount *cells = g_new0(SeenCount, cell_count);
  g_autofree SeenCount *treasures = g_new0(SeenCount, world->def.treasures.count);
  for (int tick = 1; tick <= WATCH_TICKS && !g_cancellable_is_cancelled(cancellable); tick++) {
    world_tick(&world->world, (Input){0});
    for (int guard = 0; tick % SAMPLE_TICKS == 0 && guard < world->def.guards.count; guard++)
      if (patrol_guard(world, guard)->state != GUARD_ASLEEP)
        count_guard(world, guard, exposure.shading, cells, treasures);
  }

  for (int i = 0; i < cell_count; i++)
    exposure.shading->values[i] = (float)cells[i].seen / SAMPLES;
  for (int i = 0; i < world->def.treasures.count; i++) {
    double share = (double)treasures[i].seen / SAMPLES;
    if (i == 0 || share > exposure.share)
      exposure = (Exposure){exposure.shading, world->def.treasures.items[i].id,
                            world->def.treasures.items[i].position, share};
  }
  world_free(&world->world);
  return exposure;
}
