/* The patrol game's part in play. */
#include "modes/patrol/play/builder.h"
#include "modes/patrol/sim/patrol.h"

static const EventType events[] = {
    {EVENT_AREA_ENTERED, N_("Entered"), .tone = TONE_QUIET},
    {EVENT_AREA_LEFT, N_("Left"), .tone = TONE_QUIET},
    {EVENT_PLAYER_SPOTTED, N_("Spotted"), .tone = TONE_ALARM, .marks_trail = TRUE},
    {EVENT_PLAYER_ESCAPED, N_("Escaped"), .tone = TONE_RELIEF},
    {EVENT_PLAYER_CAUGHT, N_("Caught"), .tone = TONE_LOSS, .marks_trail = TRUE},
    {EVENT_TREASURE_COLLECTED, N_("Treasure collected"), .tone = TONE_GAIN},
    {EVENT_KEY_COLLECTED, N_("Key collected"), .tone = TONE_GAIN},
    {EVENT_DOOR_OPENED, N_("Door opened"), .tone = TONE_NOTE},
    {EVENT_DOOR_SHUT, N_("Door shut"), .tone = TONE_NOTE},
    {EVENT_EXIT_REACHED, N_("Exit reached"), .tone = TONE_QUIET},
    {EVENT_NOISE_HEARD, N_("Noise heard"), .tone = TONE_NOTE},
    {EVENT_GUARD_ALERTED, N_("Guard alerted"), .tone = TONE_ALARM},
    {EVENT_GUARD_WOKEN, N_("Guard woken"), .tone = TONE_NOTE},
    {EVENT_GUARD_SUSPICIOUS, N_("Suspicious"), .tone = TONE_NOTE},
    {EVENT_ALARM_RAISED, N_("Alarm raised"), .tone = TONE_ALARM, .marks_trail = TRUE},
    {EVENT_ALARM_ENDED, N_("Alarm ended"), .tone = TONE_RELIEF},
    {EVENT_SWITCH_USED, N_("Switch used"), .tone = TONE_NOTE},
    {EVENT_DECOY_THROWN, N_("Decoy thrown"), .tone = TONE_NOTE},
    {EVENT_TURNED_ON, N_("Turned on"), .tone = TONE_NOTE},
    {EVENT_TURNED_OFF, N_("Turned off"), .tone = TONE_NOTE},
    {EVENT_MESSAGE_SHOWN, N_("Message"), .tone = TONE_QUIET, .is_message = TRUE},
    {EVENT_PUBLISHED, N_("Event published"), .tone = TONE_QUIET},
    {EVENT_SCORE_CHANGED, N_("Score changed"), .tone = TONE_QUIET},
    {EVENT_GAME_OVER, N_("Game over"), .tone = TONE_QUIET},
    {0},
};

static World *build(const Level *level, const PlayOptions *options, GError **error) {
  WorkBudget budget = {0};
  PatrolDef def = patrol_def_from_level(level, options, &budget);
  if (def.player.id == NO_ENTITY && !options->watch_only && !work_budget_is_spent(&budget)) {
    patrol_def_clear(&def);
    g_set_error_literal(error, PROWL_PLAY_ERROR, 0, _("The level has no player"));
    return NULL;
  }
  PatrolWorld *world = patrol_world_new(&def, &budget);
  if (world)
    return &world->world;
  if (g_cancellable_set_error_if_cancelled(options->cancellable, error))
    return NULL;
  g_autofree char *excess = level_describe_excess(&budget);
  g_set_error_literal(error, PROWL_PLAY_ERROR, 0, excess);
  return NULL;
}

static int count(const World *world, Counter counters[MAX_COUNTERS]) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  int used = 0;
  counters[used++] = (Counter){_("Score"), "starred-symbolic", .value = world->status->score};
  if (self->def.treasures.count)
    counters[used++] = (Counter){_("Treasures left"), "prowl-treasure-symbolic",
                                 .value = factory_count_out(&self->treasures)};
  if (self->def.keys.count)
    counters[used++] = (Counter){_("Keys"), "prowl-key-symbolic",
                                 .value = self->def.keys.count - factory_count_out(&self->keys)};
  return used;
}

static const char *goal_of(const PatrolDef *def) {
  if (def->has_exit && def->treasures.count)
    return _("Take every treasure, then reach the exit. Don’t let a guard touch you.");
  if (def->has_exit)
    return _("Reach the exit. Don’t let a guard touch you.");
  if (def->treasures.count)
    return _("Take every treasure. Don’t let a guard touch you. Each guard you shake off scores a "
             "point.");
  return _("Score a point for each guard you shake off. Don’t let one touch you.");
}

static Briefing brief(const World *world) {
  const PatrolDef *def = &((const PatrolWorld *)world)->def;
  return (Briefing){goal_of(def), def->player.controls == CONTROLS_TANK
                                      ? _("W S or ↑ ↓ drive · A D or ← → turn · Space sprints")
                                      : _("W A S D or the arrows move · Space sprints")};
}

static const char *explain(const World *world) {
  Verdict verdict = world->status->verdict;
  switch (verdict.reason) {
  case REASON_CAUGHT:
    return _("A guard caught you");
  case REASON_TREASURES:
    return _("You took every treasure");
  case REASON_EXIT:
    return _("You got away");
  default:
    return verdict.outcome == OUTCOME_WON ? _("You reached the goal") : _("You walked into a trap");
  }
}

static void add_place(GString *lines, const char *label, Vec2 place) {
  g_string_append_printf(lines, "%s\t%.2f; %.2f\n", label, place.x, place.y);
}

static char *describe_guard(const PatrolWorld *self, int index) {
  static const char *const states[] = {
      [GUARD_PATROL] = N_("Patrolling"),   [GUARD_CHASE] = N_("Chasing"),
      [GUARD_RETURN] = N_("Returning"),    [GUARD_SEARCH] = N_("Going to look"),
      [GUARD_LOOK] = N_("Looking around"), [GUARD_ASLEEP] = N_("Asleep"),
  };
  const GuardDef *def = &self->def.guards.items[index];
  const Guard *guard = patrol_guard(self, index);
  const Body *body = patrol_guard_body(self, index);
  GString *lines = g_string_new(NULL);
  g_string_append_printf(lines, "%s\t%s\n", _("State"), _(states[guard->state]));
  add_place(lines, _("Position"), body->position);
  add_place(lines, _("Target"), guard->target);
  g_string_append_printf(lines, "%s\t%.0f%s\n", _("Facing"), angle_of(body->facing),
                         _(UNIT_DEGREES));
  if (guard->state == GUARD_PATROL && def->leg_count)
    g_string_append_printf(lines, "%s\t%d / %d\n", _("Step"), guard->next_leg, def->leg_count);
  if (guard->state == GUARD_CHASE)
    g_string_append_printf(lines, "%s\t%.1f %s\n", _("Memory left"),
                           (double)(ticks_from_seconds(def->params.memory) - guard->unseen_ticks) /
                               TICKS_PER_SECOND,
                           _(UNIT_SECONDS));
  g_string_append_printf(lines, "%s\t%.2f %s", _("To the player"),
                         vec2_distance(body->position, self->player->body.position),
                         _(UNIT_METRES));
  return g_string_free(lines, FALSE);
}

static char *describe(const World *world, gint32 id) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  for (int i = 0; i < self->def.guards.count; i++)
    if (self->def.guards.items[i].id == id)
      return describe_guard(self, i);
  if (id != self->def.player.id)
    return NULL;
  GString *lines = g_string_new(NULL);
  add_place(lines, _("Position"), self->player->body.position);
  g_string_append_printf(
      lines, "%s\t%s", _("In cover"),
      collision_is_in_cover(&self->collision, self->player->body.position) ? _("Yes") : _("No"));
  return g_string_free(lines, FALSE);
}

const Game patrol_play = {build, events, count, brief, explain, .describe = describe};
