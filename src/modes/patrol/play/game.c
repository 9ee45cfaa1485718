/* The patrol game's part in play. */
#include "modes/patrol/model/kinds.h"
#include "modes/patrol/play/builder.h"
#include "modes/patrol/play/describe.h"
#include "modes/patrol/play/readout.h"
#include "modes/patrol/sim/patrol.h"
#include "modes/patrol/sim/using.h"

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
    {EVENT_GUARD_SUSPICIOUS, N_("Suspicious"), .tone = TONE_NOTE, .cue = CUE_SUSPICION},
    {EVENT_ALARM_RAISED, N_("Alarm raised"), .tone = TONE_ALARM, .cue = CUE_SIREN,
     .marks_trail = TRUE},
    {EVENT_ALARM_ENDED, N_("Alarm ended"), .tone = TONE_RELIEF, .cue = CUE_ALL_CLEAR},
    {EVENT_SWITCH_USED, N_("Switch used"), .tone = TONE_NOTE, .cue = CUE_CLICK},
    {EVENT_DECOY_THROWN, N_("Decoy thrown"), .tone = TONE_NOTE, .cue = CUE_CLATTER},
    {EVENT_TURNED_ON, N_("Turned on"), .tone = TONE_NOTE, .cue = CUE_POWER_UP},
    {EVENT_TURNED_OFF, N_("Turned off"), .tone = TONE_NOTE, .cue = CUE_POWER_DOWN},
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

static Aim aim_throw(const World *world) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  const Body *body = &self->player->body;
  return patrol_throws_left(self) > 0
             ? aim_at_place(vec2_along(body->position, body->facing, THROW_RANGE))
             : (Aim){0};
}

static const char *story(const Level *level) {
  return ((const PatrolSettings *)level_settings(level))->briefing;
}

const Game patrol_play = {.build = build,
                          .events = events,
                          .count = patrol_count,
                          .brief = patrol_brief,
                          .explain = patrol_explain,
                          .describe = patrol_describe,
                          .aim_throw = aim_throw,
                          .read_out = patrol_read_out,
                          .sum_up = patrol_sum_up,
                          .story = story};
