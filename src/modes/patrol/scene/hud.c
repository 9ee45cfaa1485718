#include "modes/patrol/scene/hud.h"

#include "modes/patrol/sim/patrol.h"
#include "modes/patrol/sim/using.h"
#include "scene/words.h"

static const EventType events[] = {
    {EVENT_AREA_ENTERED, N_("Entered"), .tone = TONE_QUIET},
    {EVENT_AREA_LEFT, N_("Left"), .tone = TONE_QUIET},
    {EVENT_PLAYER_SPOTTED, N_("Spotted"), .tone = TONE_ALARM, .marks_trail = true},
    {EVENT_PLAYER_ESCAPED, N_("Escaped"), .tone = TONE_RELIEF},
    {EVENT_PLAYER_CAUGHT, N_("Caught"), .tone = TONE_LOSS, .marks_trail = true},
    {EVENT_TREASURE_COLLECTED, N_("Treasure collected"), .tone = TONE_GAIN},
    {EVENT_KEY_COLLECTED, N_("Key collected"), .tone = TONE_GAIN},
    {EVENT_DOOR_OPENED, N_("Door opened"), .tone = TONE_NOTE},
    {EVENT_DOOR_SHUT, N_("Door shut"), .tone = TONE_NOTE},
    {EVENT_EXIT_REACHED, N_("Exit reached"), .tone = TONE_QUIET},
    {EVENT_NOISE_HEARD, N_("Noise heard"), .tone = TONE_NOTE},
    {EVENT_GUARD_ALERTED, N_("Guard alerted"), .tone = TONE_ALARM},
    {EVENT_GUARD_WOKEN, N_("Guard woken"), .tone = TONE_NOTE},
    {EVENT_GUARD_SUSPICIOUS, N_("Suspicious"), .tone = TONE_NOTE, .cue = CUE_SUSPICION},
    {EVENT_ALARM_RAISED, N_("Alarm raised"), .tone = TONE_ALARM, .cue = CUE_SIREN,
     .marks_trail = true},
    {EVENT_ALARM_ENDED, N_("Alarm ended"), .tone = TONE_RELIEF, .cue = CUE_ALL_CLEAR},
    {EVENT_SWITCH_USED, N_("Switch used"), .tone = TONE_NOTE, .cue = CUE_CLICK},
    {EVENT_DECOY_THROWN, N_("Decoy thrown"), .tone = TONE_NOTE, .cue = CUE_CLATTER},
    {EVENT_TURNED_ON, N_("Turned on"), .tone = TONE_NOTE, .cue = CUE_POWER_UP},
    {EVENT_TURNED_OFF, N_("Turned off"), .tone = TONE_NOTE, .cue = CUE_POWER_DOWN},
    {EVENT_MESSAGE_SHOWN, N_("Message"), .tone = TONE_QUIET, .is_message = true},
    {EVENT_PUBLISHED, N_("Event published"), .tone = TONE_QUIET},
    {EVENT_SCORE_CHANGED, N_("Score changed"), .tone = TONE_QUIET},
    {EVENT_GAME_OVER, N_("Game over"), .tone = TONE_QUIET},
    {0},
};

static int count(const World *world, Counter counters[MAX_COUNTERS]) {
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
  bool has_optional = count_optional(self) > 0;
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
static bool has_low_barrier(const PatrolWorld *self) {
  for (int i = 0; i < self->collision.solids.count; i++)
    if ((self->collision.solids.items[i].mask & (MASK_SIGHT | MASK_LOW_SIGHT)) == MASK_LOW_SIGHT)
      return true;
  return false;
}

static Briefing brief(const World *world) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  const PatrolDef *def = &self->def;
  Briefing briefing = {.goal = goal_of(self),
                       .can_crouch = has_low_barrier(self),
                       .can_use = def->switches.count || self->has_manual_doors};
  const char **control = briefing.controls;
  *control++ = def->player.controls == CONTROLS_TANK
                   ? _("W S or ↑ ↓ drive · A D or ← → turn · Space sprints")
                   : _("W A S D or the arrows move · Space sprints");
  if (briefing.can_crouch)
    *control++ = _("C crouches");
  if (briefing.can_use)
    *control++ = _("E uses");
  if (def->player.params.throws > 0)
    *control = _("F or a click throws");
  return briefing;
}

static int sooner(int ticks, int other) {
  return ticks == 0 || (other && other < ticks) ? other : ticks;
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

static Readout read_out(const World *world) {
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

static const char *explain(const World *world) {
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

static int sum_up(const World *world, Counter figures[MAX_COUNTERS]) {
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

static Aim aim_throw(const World *world) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  const Body *body = &self->player->body;
  return patrol_throws_left(self) > 0
             ? aim_at_place(vec2_along(body->position, body->facing, THROW_RANGE))
             : (Aim){0};
}

const ModeHud patrol_hud = {
    events, count, brief, explain, .aim_throw = aim_throw, .read_out = read_out, .sum_up = sum_up};
