#include "modes/disks/play/builder.h"

#include "base/rng.h"

#define LONGEST_LEAD_IN 1.5

static double within(Vec2 range, double share) {
  return real_clamp(tidy(range.x + (range.y - range.x) * share), range.x, range.y);
}

static gboolean fits(Vec2 range, double value) {
  return value >= range.x && value <= range.y;
}

Flight disks_flight_from(const Entity *launcher, const Ruler *ruler, RulerPick pick) {
  Vec2 origin = vec2_along(launcher->position, vec2_left(angle_direction(launcher->heading)),
                           within(ruler->offset, pick.offset));
  Vec2 direction = angle_direction(launcher->heading + within(ruler->angle, pick.angle));
  origin = vec2(real_clamp(origin.x, -LIMIT_COORDINATE, LIMIT_COORDINATE),
                real_clamp(origin.y, -LIMIT_COORDINATE, LIMIT_COORDINATE));
  return (Flight){.origin = tidy_point(origin),
                  .velocity = tidy_point(vec2_scale(direction, within(ruler->speed, pick.speed))),
                  .gravity = ruler->gravity};
}

static double points_for(const DisksRules *rules, const FlightRecord *disk, double speed) {
  const ScoringRow *rows = rules->scoring.items;
  double points = 0;
  for (int i = 0; i < rules->scoring.count; i++)
    if ((rows[i].colour == ANY_COLOUR || rows[i].colour == disk->colour + 1) &&
        fits(rows[i].size, disk->size) && fits(rows[i].speed, speed))
      points += rows[i].points;
  return points;
}

static void draw_disk(FlightRecord *disk, const Level *level, const GPtrArray *launchers,
                      Rng *rng) {
  const Ruler *ruler = disks_ruler(level, (int)disk->round - 1);
  const Entity *launcher = launchers->pdata[rng_int(rng, 0, (int)launchers->len - 1)];
  RulerPick pick; /* in statements, whose order is fixed as an initialiser's is not */
  pick.speed = rng_real(rng, 0, 1);
  pick.angle = rng_real(rng, 0, 1);
  pick.offset = rng_real(rng, 0, 1);
  Flight flight = disks_flight_from(launcher, ruler, pick);
  disk->position = flight.origin;
  disk->velocity = flight.velocity;
  disk->gravity = flight.gravity;
  disk->size = within(ruler->size, rng_real(rng, 0, 1));
  disk->colour = rng_int(rng, MIN(ruler->first_colour, ruler->last_colour),
                         MAX(ruler->first_colour, ruler->last_colour));
  disk->points = points_for(disks_rules(level), disk, within(ruler->speed, pick.speed));
}

static GPtrArray *list_launchers(const Level *level) {
  g_autoptr(GPtrArray) entities = level_list_by_id(level);
  GPtrArray *launchers = g_ptr_array_new();
  for (guint i = 0; i < entities->len; i++)
    if (((const Entity *)entities->pdata[i])->kind == &launcher_kind)
      g_ptr_array_add(launchers, entities->pdata[i]);
  return launchers;
}

/* Each trial has a stream of its own, so a change to one round leaves the others as they were. */
GArray *disks_draw_flights(const Level *level, double seed) {
  g_autoptr(GPtrArray) launchers = list_launchers(level);
  GArray *flights = g_array_new(FALSE, FALSE, sizeof(FlightRecord));
  for (int round = 1; round <= disks_rules(level)->rounds.count; round++) {
    const Ruler *ruler = disks_ruler(level, round - 1);
    for (int trial = 1; trial <= (int)ruler->trials; trial++) {
      Rng rng = rng_stream((gint64)seed, round, trial);
      FlightRecord disk = {
          .round = round, .trial = trial, .pause = within(ruler->pause, rng_real(&rng, 0, 1))};
      if (flights->len == 0)
        disk.pause = real_min(disk.pause, LONGEST_LEAD_IN);
      for (int left = rng_int(&rng, (int)ruler->at_once.x, (int)ruler->at_once.y); left > 0;
           left--) {
        draw_disk(&disk, level, launchers, &rng);
        g_array_append_val(flights, disk);
      }
    }
  }
  return flights;
}

static void add_flights(DisksDef *def, const FlightRecord *disks, int count) {
  Volley trial = {0};
  for (int i = 0; i < count; i++) {
    const FlightRecord *disk = &disks[i];
    gboolean starts_round = i == 0 || disk->round != disk[-1].round;
    if (starts_round || disk->trial != disk[-1].trial || trial.flight_count == MAX_AT_ONCE) {
      trial = (Volley){.first_flight = i,
                       .pause = ticks_from_seconds(disk->pause),
                       .round = trial.round + starts_round,
                       .number = starts_round ? 1 : trial.number + 1};
      array_push(&def->trials, trial);
    }
    def->trials.items[def->trials.count - 1].flight_count = ++trial.flight_count;
    array_push(&def->flights, (Flight){.origin = disk->position,
                                       .velocity = disk->velocity,
                                       .gravity = disk->gravity,
                                       .size = disk->size,
                                       .colour = disk->colour,
                                       .points = (int32_t)disk->points});
  }
  Volley *trials = def->trials.items;
  for (int i = def->trials.count - 1; i >= 0; i--)
    trials[i].round_length = i + 1 < def->trials.count && trials[i + 1].round == trials[i].round
                                 ? trials[i + 1].round_length
                                 : trials[i].number;
}

DisksDef disks_def_from_level(const Level *level, double seed) {
  const DisksRules *rules = disks_rules(level);
  Polygon outline = disks_field(level)->points;
  DisksDef def = {.field = {.outline = polygon_copy(outline), .box = polygon_box(outline)},
                  .target_score = (int32_t)rules->target_score};
  LEVEL_FOR_EACH (slot, level, &launcher_kind)
    array_push(&def.launchers,
               (Launcher){.position = level_get(level, slot)->position,
                          .facing = angle_direction(level_get(level, slot)->heading)});
  if (rules->flights.count) {
    add_flights(&def, rules->flights.items, rules->flights.count);
  } else {
    g_autoptr(GArray) drawn = disks_draw_flights(level, seed);
    add_flights(&def, (const FlightRecord *)drawn->data, (int)drawn->len);
  }
  return def;
}
