#include "modes/disks/bot.h"

#include "modes/disks/play/builder.h"

/* It lets a disk fly this long where there is time, so that its run can be watched. */
enum { PATIENCE = 45 };

/* Bounds the proof, which no deadline stops. A step tests a place against one edge of the field. */
enum { MAX_STEPS_TO_PROVE = 4 * MAX_TICKS_TO_TRACE };

/* An untraced disk counts, so that the best score is never too low. */
static gboolean may_enter(const Flight *flight, const Playfield *field, gint64 *steps) {
  FlightProgress progress = {0, 0};
  for (; !progress.entered && *steps < MAX_STEPS_TO_PROVE; *steps += field->outline.count)
    if (flight_advance(flight, field, &progress))
      return FALSE;
  return TRUE;
}

gint64 disks_best_score(const Level *whole, double seed) {
  DisksDef def = disks_def_from_level(whole, seed);
  gint64 score = 0;
  gint64 steps = 0;
  for (const Flight *flight = def.flights.items; flight < def.flights.items + def.flights.count;
       flight++)
    if (flight->points > 0 && may_enter(flight, &def.field, &steps))
      score += flight->points;
  disks_def_clear(&def);
  return score;
}

/* `due` holds the age at which to shoot each disk. */
static Aim take_aim(const DisksWorld *self, int due[MAX_AT_ONCE]) {
  Aim aim = {0};
  for (int number = 0; number < MAX_AT_ONCE; number++) {
    const Disk *disk = disks_flying(self, number);
    if (disk && disk->progress.age == 0) {
      FlightProgress whole = flight_trace(&disk->flight, &self->def.field);
      due[number] =
          whole.entered + CLAMP((whole.age - whole.entered) / 2 - MAX_AT_ONCE, 0, PATIENCE);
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
  Deadline deadline = deadline_from_options(options);
  g_autoptr(Level) whole = level_completed(level);
  DisksDef def = disks_def_from_level(whole, options->seed);
  DisksWorld *self = disks_world_new(&def);
  Replay *replay = replay_new();
  int due[MAX_AT_ONCE] = {0};
  while (self->world.status->verdict.outcome == OUTCOME_RUNNING &&
         replay->inputs->len < LIMIT_REPLAY_TICKS && !deadline_has_passed(deadline)) {
    Input input = {.click = take_aim(self, due)};
    world_tick(&self->world, input);
    g_array_append_val(replay->inputs, input);
  }
  if (self->world.status->verdict.outcome != OUTCOME_WON)
    g_clear_pointer(&replay, replay_free);
  world_free(&self->world);
  return replay;
}
