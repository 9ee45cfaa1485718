/* The river crossing's part in play. */
#include "play/game.h"

#include "modes/crossing/play/builder.h"
#include "modes/crossing/sim/aim.h"

static const EventType events[] = {
    {EVENT_FIGURE_BOARDED, N_("Boarded"), .tone = TONE_NOTE},
    {EVENT_FIGURE_LANDED, N_("Landed"), .tone = TONE_NOTE},
    {EVENT_BOAT_DEPARTED, N_("Cast off"), .tone = TONE_QUIET},
    {EVENT_BOAT_ARRIVED, N_("Arrived"), .tone = TONE_RELIEF},
    {EVENT_GAME_OVER, N_("Game over"), .tone = TONE_QUIET},
    {0},
};

static World *build(const Level *level, const PlayOptions *options, GError **error) {
  return &crossing_world_from_level(level)->world;
}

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
  return (Briefing){goals[puzzle->goal][puzzle->safe_boat],
                    _("Click a figure or the boat, or choose with the arrows and press Space")};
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

static char *describe(const World *world, gint32 id) {
  const CrossingWorld *self = (const CrossingWorld *)world;
  Party start = crossing_count_side(self, SIDE_START);
  Party far = crossing_count_side(self, SIDE_FAR);
  return g_strdup_printf("%s\t%s\n%s\t%d · %d\n%s\t%d · %d", _("Boat"),
                         self->ferry->side == SIDE_START ? _("Start") : _("Far"), _("Priests"),
                         start.priests, far.priests, _("Devils"), start.devils, far.devils);
}

static char *name_actor(const World *world, gint32 id) {
  int priests = ((const CrossingWorld *)world)->def.puzzle.everyone.priests;
  int figure = id - FIRST_FIGURE;
  if (figure == 0)
    return g_strdup(_("Boat"));
  return figure <= priests ? g_strdup_printf(_("Priest %d"), figure)
                           : g_strdup_printf(_("Devil %d"), figure - priests);
}

static Aim steer(const World *world, Aim aim, const Steering *steering) {
  return crossing_step_aim((const CrossingWorld *)world, aim, steering->pressed);
}

const Game crossing_play = {build,
                            events,
                            count,
                            brief,
                            explain,
                            .describe = describe,
                            .name_actor = name_actor,
                            .clock = crossing_clock,
                            .steer = steer};
