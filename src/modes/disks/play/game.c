/* The disk shoot's part in play. */
#include "play/game.h"

#include "modes/disks/play/builder.h"
#include "modes/disks/sim/aim.h"

static const EventType events[] = {
    {EVENT_ROUND_STARTED, N_("Round started"), .tone = TONE_RELIEF},
    {EVENT_DISK_LAUNCHED, N_("Launched"), .tone = TONE_QUIET},
    {EVENT_DISK_HIT, N_("Hit"), .tone = TONE_GAIN},
    {EVENT_DISK_ESCAPED, N_("Escaped"), .tone = TONE_QUIET},
    {EVENT_SHOT_MISSED, N_("Missed"), .tone = TONE_NOTE},
    {EVENT_SCORE_CHANGED, N_("Score changed"), .tone = TONE_QUIET},
    {EVENT_GAME_OVER, N_("Game over"), .tone = TONE_QUIET},
    {0},
};

static World *build(const Level *level, const PlayOptions *options, GError **error) {
  g_autoptr(Level) whole = level_completed(level);
  DisksDef def = disks_def_from_level(whole, isnan(options->seed) ? level_settings(level)->seed
                                                                  : options->seed);
  return &disks_world_new(&def)->world;
}

static int count(const World *world, Counter counters[MAX_COUNTERS]) {
  const DisksWorld *self = (const DisksWorld *)world;
  const Volley *trial = disks_present_trial(self);
  counters[0] =
      (Counter){_("Score"), "starred-symbolic", world->status->score, self->def.target_score};
  counters[1] = (Counter){_("Round"), "prowl-layers-symbolic", trial->round,
                          self->def.trials.items[self->def.trials.count - 1].round};
  counters[2] = (Counter){_("Trial"), "prowl-disk-symbolic", trial->number, trial->round_length};
  return 3;
}

static Briefing brief(const World *world) {
  return (Briefing){((const DisksWorld *)world)->def.target_score > 0
                        ? _("Hit the disks before they fly off, and reach the target score.")
                        : _("Hit the disks before they fly off."),
                    _("Click to shoot, or aim with the arrows and press Space")};
}

static const char *explain(const World *world) {
  if (world->status->verdict.outcome == OUTCOME_LOST)
    return _("You fell short of the target score");
  return world->status->verdict.reason == REASON_SOME_ESCAPED ? _("The last round is over")
                                                              : _("You hit every disk");
}

static char *describe(const World *world, gint32 id) {
  const Scorecard *card = ((const DisksWorld *)world)->card;
  return g_strdup_printf("%s\t%d\n%s\t%d\n%s\t%d", _("Hit"), card->hits, _("Escaped"),
                         card->escapes, _("Missed"), card->misses);
}

static char *name_actor(const World *world, gint32 id) {
  return g_strdup_printf(_("Disk %d"), id);
}

static Aim steer(const World *world, Aim aim, const Steering *steering) {
  return disks_slide_aim((const DisksWorld *)world, aim, steering->held, steering->seconds);
}

static void bake(Level *level, double seed) {
  if (disks_rules(level)->flights.count)
    return;
  g_autoptr(GArray) drawn = disks_draw_flights(level, seed);
  RecordList *flights = &((DisksSettings *)level_edit_settings(level))->rules.flights;
  g_free(flights->items);
  flights->count = (int)drawn->len;
  flights->items = g_array_steal(drawn, NULL);
}

const Game disks_play = {build,
                         events,
                         count,
                         brief,
                         explain,
                         .describe = describe,
                         .name_actor = name_actor,
                         .steer = steer,
                         .bake = bake};
