/* Runs two planners by turns: one that must stay hidden, and one that will settle for any win. */
#include "modes/patrol/bot/bot.h"

#include "modes/patrol/bot/roadmap-builder.h"
#include "modes/patrol/bot/run-planner.h"
#include "modes/patrol/sim/prospects.h"
#include "play/game.h"

/* In work: how long the hidden run planner has to itself, and how long once there is a win in hand.
 */
enum {
  HEAD_START = 1000000,
  MIN_PATIENCE = 2000000,
  PATIENCE_PER_PICKUP = 1000000,
  MAX_PATIENCE = 12000000,
  STEALTH_PATIENCE = 3 /* times as much, where there are more things to try */
};

/* With its patience spent and no win in hand, the hidden run planner gets this much less of the
 * work. */
enum { LATE_HANDICAP = 4 };

typedef struct {
  RunPlanner *planner;
  RunPlannerState state;
  gint64 work;
} Contender;

static void take_turn(Contender *contender, SearchMonitor *monitor) {
  gint64 before = monitor->work;
  contender->state = run_planner_advance(contender->planner);
  contender->work += monitor->work - before + 1;
}

/* The run planner whose run is best, or NULL if neither has won. */
static const RunPlanner *compete(Contender *hidden, Contender *bold, gint64 patience,
                                 SearchMonitor *monitor) {
  while (hidden->state == PLANNER_SEARCHING && !search_monitor_should_stop(monitor)) {
    if (bold->state == PLANNER_WON &&
        (!run_planner_slips(bold->planner) || hidden->work > patience))
      break;
    gint64 overtime = MAX(0, hidden->work - patience);
    bool is_bold_turn = bold->state == PLANNER_SEARCHING &&
                        bold->work + HEAD_START < hidden->work + (LATE_HANDICAP - 1) * overtime;
    take_turn(is_bold_turn ? bold : hidden, monitor);
    search_monitor_report(monitor, 0.9 * (bold->state == PLANNER_WON
                                              ? (double)hidden->work / (double)patience
                                              : run_planner_share_done(hidden->planner)));
  }
  /* Perhaps only being spotted opens the way. */
  while (hidden->state == PLANNER_HOPELESS && bold->state == PLANNER_SEARCHING &&
         !search_monitor_should_stop(monitor))
    take_turn(bold, monitor);
  if (hidden->state == PLANNER_WON)
    return hidden->planner;
  return bold->state == PLANNER_WON ? bold->planner : NULL;
}

static Replay *search_world(PatrolWorld *patrol, SearchMonitor *monitor) {
  Roadmap *roadmap = roadmap_new(patrol, monitor);
  Contender hidden = {.planner = run_planner_new(patrol, roadmap, monitor, true)};
  Contender bold = {.planner = run_planner_new(patrol, roadmap, monitor, false)};
  gint64 pickups = patrol->def.treasures.count + patrol->def.keys.count;
  gint64 patience = MIN(MIN_PATIENCE + PATIENCE_PER_PICKUP * pickups, MAX_PATIENCE);
  if (roadmap->traits.needs_stealth)
    patience *= STEALTH_PATIENCE;
  const RunPlanner *winner = compete(&hidden, &bold, patience, monitor);

  Replay *replay = NULL;
  /* The best run so far would depend on the machine's speed, so a stopped search has none. */
  if (winner && !monitor->has_stopped) {
    replay = replay_new();
    replay->seed = monitor->options->seed;
    g_array_append_vals(replay->inputs, run_planner_inputs(winner)->data,
                        run_planner_inputs(winner)->len);
    search_monitor_report(monitor, 1);
  }
  run_planner_free(hidden.planner);
  run_planner_free(bold.planner);
  roadmap_free(roadmap);
  return replay;
}

Replay *patrol_bot_search(const Level *level, const SearchOptions *options) {
  return patrol_bot_search_within(level, options, G_MAXINT64);
}

Replay *patrol_bot_search_within(const Level *level, const SearchOptions *options,
                                 gint64 max_work) {
  SearchMonitor monitor = {
      .options = options, .max_work = max_work, .began = g_get_monotonic_time()};
  if (search_monitor_should_stop(&monitor))
    return NULL;
  PlayOptions play = PLAY_OPTIONS_DEFAULT;
  play.seed = options->seed;
  play.cancellable = options->cancellable;
  World *world = game_build(level, &play, NULL);
  if (!world)
    return NULL;
  PatrolWorld *patrol = (PatrolWorld *)world;
  bool is_playable = patrol->def.player.id != NO_ENTITY && patrol_def_has_goal(&patrol->def);
  Replay *replay = is_playable ? search_world(patrol, &monitor) : NULL;
  world_free(world);
  return replay;
}
