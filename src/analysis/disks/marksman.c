/* The perfect game. */
#include "analysis/disks/disks.h"

/* It lets a disk fly this long where there is time, so that its run can be watched. */
enum { PATIENCE = 45 };

gint64 disks_best_score(const Level *whole, double seed) {
  DisksPlan plan = disks_plan_from_level(whole, seed);
  gint64 score = 0;
  int traced = 0;
  for (int i = 0; i < plan.flights.count; i++) {
    FlightProgress progress = {0, TRUE}; /* an untraced disk counts, so the sum is never too low */
    if (traced < MOST_TICKS_TO_TRACE)
      progress = flight_trace(&plan.flights.items[i], &plan.field);
    traced += progress.age;
    score += progress.entered ? MAX(plan.flights.items[i].points, 0) : 0;
  }
  disks_plan_clear(&plan);
  return score;
}

/* `due` holds the age at which to shoot each disk. */
static Aim take_aim(const DisksWorld *self, int due[MOST_AT_ONCE]) {
  Aim aim = {0};
  for (int number = 0; number < MOST_AT_ONCE; number++) {
    const Disk *disk = disks_flying(self, number);
    if (disk && disk->progress.age == 0) {
      FlightProgress whole = flight_trace(&disk->flight, &self->plan.field);
      due[number] =
          whole.entered + CLAMP((whole.age - whole.entered) / 2 - MOST_AT_ONCE, 0, PATIENCE);
    }
    if (!disk || disk->flight.points < 0 || disk->progress.age < due[number] || aim.has_place)
      continue;
    Aim at_centre = aim_at_place(self->actions.bodies[number].position);
    int victim = disks_under(self, aim_place(at_centre));
    if (victim != NO_DISK && disks_flying(self, victim)->flight.points >= 0)
      aim = at_centre;
  }
  return aim;
}

Replay *disks_play_perfectly(const Level *level, const SearchOptions *options) {
  g_autoptr(Level) whole = mode_complete_level(level);
  DisksPlan plan = disks_plan_from_level(whole, options->seed);
  DisksWorld *self = disks_world_new(&plan);
  Replay *replay = replay_new();
  int due[MOST_AT_ONCE] = {0};
  while (self->world.status->verdict.outcome == OUTCOME_RUNNING &&
         replay->inputs->len < LIMIT_REPLAY_TICKS &&
         !g_cancellable_is_cancelled(options->cancellable)) {
    Input input = {.click = take_aim(self, due)};
    world_tick(&self->world, input);
    g_array_append_val(replay->inputs, input);
  }
  world_free(&self->world);
  return replay;
}
