/* What the HUD and the end card say. */
#include "modes/crossing/scene/scene.h"
#include "modes/crossing/sim/aim.h"
#include "scene/words.h"

static const EventType events[] = {
    {EVENT_FIGURE_BOARDED, N_("Boarded"), .tone = TONE_NOTE},
    {EVENT_FIGURE_LANDED, N_("Landed"), .tone = TONE_NOTE},
    {EVENT_BOAT_DEPARTED, N_("Cast off"), .tone = TONE_QUIET},
    {EVENT_BOAT_ARRIVED, N_("Arrived"), .tone = TONE_RELIEF},
    {EVENT_GAME_OVER, N_("Game over"), .tone = TONE_QUIET},
    {0},
};

static int count(const World *world, Counter counters[MAX_COUNTERS]) {
  const CrossingWorld *self = (const CrossingWorld *)world;
  counters[0] = (Counter){_("Crossings"), "prowl-boat-symbolic", .value = self->ferry->crossings};
  counters[1] = (Counter){_("Aboard"), "prowl-player-symbolic",
                          party_size(crossing_count_aboard(self)), self->def.puzzle.seats};
  return 2;
}

static Briefing brief(const World *world) {
  const Puzzle *puzzle = &((const CrossingWorld *)world)->def.puzzle;
  const char *const goals[2][2] = {
      {_("Land every priest on the far bank. Never let devils outnumber priests on a bank."),
       _("Land every priest on the far bank. Never let devils outnumber priests on a bank or in "
         "the boat.")},
      {_("Land everyone on the far bank. Never let devils outnumber priests on a bank."),
       _("Land everyone on the far bank. Never let devils outnumber priests on a bank or in the "
         "boat.")}};
  return (Briefing){
      goals[puzzle->goal][puzzle->safe_boat],
      .controls = {_("Click a figure or the boat, or choose with the arrows and press Space")}};
}

static const char *explain(const World *world) {
  switch (world->status->verdict.reason) {
  case REASON_BANK:
    return _("Devils outnumbered the priests on a bank");
  case REASON_BOAT:
    return _("Devils outnumbered the priests in the boat");
  case REASON_TIME:
    return _("Time ran out");
  default:
    return _("They are safely across");
  }
}

static Aim steer(const World *world, Aim aim, const Steering *steering) {
  return crossing_step_aim((const CrossingWorld *)world, aim, steering->pressed);
}

const ModeHud crossing_hud = {events,        count, brief, explain, .clock = crossing_clock,
                              .steer = steer};
