#include "modes/patrol/play/readout.h"

int patrol_count(const World *world, Counter counters[MAX_COUNTERS]) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  int used = 0;
  counters[used++] = (Counter){_("Score"), "starred-symbolic", .value = world->status->score};
  if (self->required_treasures)
    counters[used++] = (Counter){_("Treasures left"), "prowl-treasure-symbolic",
                                 .value = self->tally->required_left};
  if (self->def.keys.count)
    counters[used++] = (Counter){_("Keys"), "prowl-key-symbolic",
                                 .value = self->def.keys.count - factory_count_out(&self->keys)};
  return used;
}

static int count_optional(const PatrolWorld *self) {
  return self->def.treasures.count - self->required_treasures;
}

static const char *goal_of(const PatrolWorld *self) {
  const PatrolDef *def = &self->def;
  gboolean has_optional = count_optional(self) > 0;
  if (def->has_exit && self->required_treasures)
    return has_optional
               ? _("Take every required treasure, then reach the exit. Don’t let a guard touch "
                   "you.")
               : _("Take every treasure, then reach the exit. Don’t let a guard touch you.");
  if (def->has_exit)
    return _("Reach the exit. Don’t let a guard touch you.");
  if (has_optional)
    return self->required_treasures
               ? _("Take every required treasure. Don’t let a guard touch you.")
               : _("Take what treasure you can. Don’t let a guard touch you.");
  if (self->required_treasures)
    return def->rules.escape_score == 1
               ? _("Take every treasure. Don’t let a guard touch you. Each guard you shake off "
                   "scores a point.")
               : _("Take every treasure. Don’t let a guard touch you.");
  if (def->rules.escape_score == 1)
    return _("Score a point for each guard you shake off. Don’t let one touch you.");
  return def->rules.escape_score > 0 ? _("Score by shaking guards off. Don’t let one touch you.")
                                     : _("Don’t let a guard touch you.");
}

/* Crouching is good for nothing else. */
static gboolean has_low_barrier(const PatrolWorld *self) {
  for (int i = 0; i < self->collision.solids.count; i++)
    if ((self->collision.solids.items[i].mask & (MASK_SIGHT | MASK_LOW_SIGHT)) == MASK_LOW_SIGHT)
      return TRUE;
  return FALSE;
}

/* There are only sixteen such lines, so they are interned. */
static const char *controls_of(const PatrolWorld *self) {
  const PatrolDef *def = &self->def;
  g_autoptr(GString) line =
      g_string_new(def->player.controls == CONTROLS_TANK
                       ? _("W S or ↑ ↓ drive · A D or ← → turn · Space sprints")
                       : _("W A S D or the arrows move · Space sprints"));
  if (has_low_barrier(self))
    g_string_append_printf(line, " · %s", _("C crouches"));
  if (def->switches.count || self->has_manual_doors)
    g_string_append_printf(line, " · %s", _("E uses"));
  if (def->player.params.throws > 0)
    g_string_append_printf(line, " · %s", _("F or a click throws"));
  return g_intern_string(line->str);
}

Briefing patrol_brief(const World *world) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  return (Briefing){.goal = goal_of(self), .controls = controls_of(self)};
}

static int sooner(int ticks, int other) {
  return ticks && other ? MIN(ticks, other) : MAX(ticks, other);
}

int patrol_countdown_ticks(const PatrolWorld *self, Span triggers) {
  int ticks = 0;
  SPAN_FOR_EACH (i, triggers)
    if (self->countdowns[i].due_tick)
      ticks = sooner(ticks, self->countdowns[i].due_tick - self->world.status->tick);
  return ticks;
}

static LightMark light_mark(const PatrolWorld *self) {
  Vec2 place = self->player->body.position;
  if (!lighting_has_dark(&self->lighting))
    return LIGHT_MARK_NONE;
  return lighting_is_lit(&self->lighting, &self->collision, place) &&
                 !collision_is_in_cover(&self->collision, place)
             ? LIGHT_MARK_LIT
             : LIGHT_MARK_HIDDEN;
}

static void list_objectives(const PatrolWorld *self, Readout *readout) {
  int required_left = self->tally->required_left;
  if (self->required_treasures)
    readout->objectives[readout->objective_count++] =
        (Objective){.label = _("Take the treasure"),
                    .icon = "prowl-treasure-symbolic",
                    .done = self->required_treasures - required_left,
                    .out_of = self->required_treasures};
  if (self->def.has_exit)
    readout->objectives[readout->objective_count++] =
        (Objective){.label = _("Reach the exit"),
                    .icon = "prowl-exit-symbolic",
                    .done = self->world.status->verdict.reason == REASON_EXIT,
                    .out_of = 1,
                    .is_waiting = required_left > 0};
  if (count_optional(self))
    readout->objectives[readout->objective_count++] = (Objective){
        .label = _("Optional treasure"),
        .icon = "prowl-jewel-symbolic",
        .done = count_optional(self) - (factory_count_out(&self->treasures) - required_left),
        .out_of = count_optional(self)};
  /* The goal's sentence and the counters say all there is to say of a single one. */
  if (readout->objective_count == 1)
    readout->objective_count = 0;
}

Readout patrol_read_out(const World *world) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  Readout readout = {.light = light_mark(self),
                     .has_throws = self->def.player.params.throws > 0,
                     .throws_left = patrol_throws_left(self),
                     .alarm_ticks = patrol_alarm_ticks_left(self)};
  for (int i = 0; *self->next_due_tick && i < self->def.switches.count; i++)
    readout.timer_ticks = sooner(
        readout.timer_ticks, patrol_countdown_ticks(self, self->def.switches.items[i].triggers));
  list_objectives(self, &readout);
  return readout;
}

const char *patrol_explain(const World *world) {
  Verdict verdict = world->status->verdict;
  switch (verdict.reason) {
  case REASON_CAUGHT:
    return _("A guard caught you");
  case REASON_TREASURES:
    return count_optional((const PatrolWorld *)world) ? _("You took every required treasure")
                                                      : _("You took every treasure");
  case REASON_EXIT:
    return _("You got away");
  default:
    return verdict.outcome == OUTCOME_WON ? _("You reached the goal") : _("You walked into a trap");
  }
}

int patrol_sum_up(const World *world, Counter figures[MAX_COUNTERS]) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  int treasures = self->def.treasures.count;
  int used = 0;
  if (treasures)
    figures[used++] = (Counter){.label = _("Loot"),
                                .value = treasures - factory_count_out(&self->treasures),
                                .out_of = treasures};
  figures[used++] = (Counter){.label = _("Sightings"), .value = self->tally->sightings};
  figures[used++] = (Counter){.label = _("Alarms"), .value = self->tally->alarms};
  if (self->def.rules.unseen_bonus != 0 && world->status->verdict.outcome == OUTCOME_WON)
    figures[used++] =
        (Counter){.label = _("Unseen bonus"),
                  .value = self->tally->sightings ? 0 : (int)self->def.rules.unseen_bonus};
  return used;
}
