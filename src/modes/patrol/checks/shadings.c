/* Shadings of a patrol level: what is out of reach, and what is watched. */
#include "modes/patrol/checks/check-data.h"
#include "modes/patrol/sim/watchers.h"
#include "play/game.h"

enum {
  WATCH_TICKS = 120 * TICKS_PER_SECOND,
  SAMPLE_TICKS = 12,
  SAMPLES = WATCH_TICKS / SAMPLE_TICKS
};

#define FINEST_CELL 0.5
/* Cells in range of a watcher, summed over them all. Beyond this they grow, to bound the work. */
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

static double exposure_cell(const PatrolWorld *world) {
  Vec2 size = box_size(world->def.bounds);
  double watched = 0;
  for (int i = 0; i < patrol_watcher_count(world); i++) {
    double across = 2 * patrol_watcher_sight(world, i).range;
    watched += real_min(across, size.x) * real_min(across, size.y);
  }
  return real_max(FINEST_CELL, sqrt(watched / MAX_WATCHED_CELLS));
}

typedef struct {
  int seen;
  int seen_tick; /* keeps two watchers from counting one moment twice */
  int lit_tick;  /* when `is_lit` was worked out, or 0 */
  bool is_lit;
} SeenCount;

typedef struct {
  PatrolWorld *world;
  Shading *shading;
  SeenCount *cells, *treasures;
  int relit_tick;    /* the latest in which a lamp or a door changed */
  WorkBudget budget; /* for the work that the size of the cells doesn't bound */
} Measurement;

/* Light seldom changes, and costs a ray for each lamp in range. */
static bool is_lit(Measurement *self, Vec2 place, SeenCount *count) {
  PatrolWorld *world = self->world;
  if (count->lit_tick < self->relit_tick && !work_budget_is_spent(&self->budget)) {
    collision_set_budget(&world->collision, &self->budget);
    count->is_lit = lighting_is_lit(&world->lighting, &world->collision, place);
    collision_set_budget(&world->collision, NULL);
    count->lit_tick = world->world.status->tick;
  }
  return count->is_lit;
}

static void count_if_seen(Measurement *self, Sight sight, Vec2 place, SeenCount *count) {
  int tick = self->world->world.status->tick;
  if (count->seen_tick == tick)
    return;
  if (sight.lighting && !is_lit(self, place, count))
    sight.range = real_min(sight.range, sight.dark_range);
  sight.lighting = NULL;
  if (sight_senses(&sight, &self->world->collision, place)) {
    count->seen++;
    count->seen_tick = tick;
  }
}

static void count_watcher(Measurement *self, int watcher) {
  const Shading *shading = self->shading;
  Sight sight = patrol_watcher_sight(self->world, watcher);
  Box near = box_around(sight.eye, sight.range);
  int low[2];
  int high[2];
  shading_locate(shading, near.min, &low[0], &low[1]);
  shading_locate(shading, near.max, &high[0], &high[1]);
  for (int row = low[1]; row <= high[1]; row++)
    for (int column = low[0]; column <= high[0]; column++)
      count_if_seen(self, sight, shading_centre(shading, column, row),
                    &self->cells[shading_at(shading, column, row) - shading->values]);
  GridQuery query = grid_query(&self->world->treasure_grid, near);
  for (int i = 0; grid_next(&query, &i);)
    count_if_seen(self, sight, self->world->def.treasures.items[i].position, &self->treasures[i]);
}

static bool has_relit(const World *world) {
  static const char *const changes[] = {EVENT_TURNED_ON, EVENT_TURNED_OFF, EVENT_DOOR_OPENED,
                                        EVENT_DOOR_SHUT, NULL};
  for (int i = 0; i < world->events.count; i++)
    if (g_strv_contains(changes, world->events.items[i].name))
      return true;
  return false;
}

/* False if the budget runs out, or it is cancelled. */
static bool watch_level(Measurement *self, GCancellable *cancellable) {
  PatrolWorld *world = self->world;
  lighting_set_budget(&world->lighting, &self->budget);
  world->treasure_grid.budget = &self->budget;
  for (int tick = 1; tick <= WATCH_TICKS; tick++) {
    world_tick(&world->world, (Input){0});
    if (has_relit(&world->world))
      self->relit_tick = tick;
    for (int i = 0; tick % SAMPLE_TICKS == 0 && i < patrol_watcher_count(world); i++)
      if (patrol_watcher_is_active(world, i) && !work_budget_is_spent(&self->budget))
        count_watcher(self, i);
    if (work_budget_is_spent(&self->budget) || g_cancellable_is_cancelled(cancellable))
      return false;
  }
  return true;
}

static Exposure sum_up(const Measurement *self) {
  const PatrolDef *def = &self->world->def;
  Exposure exposure = {.shading = self->shading, .most_exposed = NO_ENTITY};
  for (int i = 0; i < self->shading->columns * self->shading->rows; i++)
    self->shading->values[i] = (float)self->cells[i].seen / SAMPLES;
  for (int i = 0; i < def->treasures.count; i++) {
    double share = (double)self->treasures[i].seen / SAMPLES;
    if (i == 0 || share > exposure.share)
      exposure = (Exposure){.shading = self->shading,
                            .most_exposed = def->treasures.items[i].id,
                            .place = def->treasures.items[i].position,
                            .share = share};
  }
  return exposure;
}

Exposure patrol_measure_exposure(const Level *level, double seed, GCancellable *cancellable) {
  PlayOptions options = {
      .seed = seed, .start = {NAN, NAN}, .watch_only = TRUE, .cancellable = cancellable};
  Exposure exposure = {.most_exposed = NO_ENTITY};
  PatrolWorld *world = (PatrolWorld *)game_build(level, &options, NULL);
  if (!world)
    return exposure;
  Shading *shading = shading_new(world->def.bounds, exposure_cell(world));
  g_autofree SeenCount *cells = g_new0(SeenCount, (gsize)shading->columns * shading->rows);
  g_autofree SeenCount *treasures = g_new0(SeenCount, world->def.treasures.count);
  Measurement measurement = {.world = world,
                             .shading = shading,
                             .cells = cells,
                             .treasures = treasures,
                             .relit_tick = 1,
                             .budget.interrupt = interrupt_from_cancellable(cancellable)};
  if (watch_level(&measurement, cancellable) || g_cancellable_is_cancelled(cancellable))
    exposure = sum_up(&measurement);
  else
    shading_free(shading);
  world_free(&world->world);
  return exposure;
}
