/* What the HUD and the end card say. */
#include "modes/disks/scene/scene.h"
#include "modes/disks/sim/aim.h"
#include "scene/words.h"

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
                    .controls = {_("Click to shoot, or aim with the arrows and press Space")}};
}

static const char *explain(const World *world) {
  if (world->status->verdict.outcome == OUTCOME_LOST)
    return _("You fell short of the target score");
  return world->status->verdict.reason == REASON_SOME_ESCAPED ? _("The last round is over")
                                                              : _("You hit every disk");
}

static Aim steer(const World *world, Aim aim, const Steering *steering) {
  return disks_slide_aim((const DisksWorld *)world, aim, steering->held, steering->seconds);
}

const ModeHud disks_hud = {events, count, brief, explain, .steer = steer};
