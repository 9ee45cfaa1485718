/* Runs four searches by turns: a planner and an explorer that must stay hidden, and one of each
 * that will settle for any win. */
#include "modes/patrol/bot/bot.h"

#include "modes/patrol/bot/explorer.h"
#include "modes/patrol/bot/roadmap-builder.h"
#include "modes/patrol/bot/run-planner.h"
#include "modes/patrol/bot/smoother.h"
#include "modes/patrol/sim/prospects.h"
#include "play/game.h"

/* In work: how long the hidden run planner has to itself, and how long once there is a win in hand.
 */
enum {
  HEAD_START = 1000000,
  SMALL_HEAD_START = 300000,
  MIN_PATIENCE = 2000000,
  PATIENCE_PER_PICKUP = 1000000,
  MAX_PATIENCE = 12000000,
  STEALTH_PATIENCE = 3,     /* times as much, where there are more things to try */
  BLIND_PATIENCE = 1000000, /* for the explorers, when the roadmap leads to no goal */
};

/* How much less of the work some searches get: a hidden one with its patience spent and no win in
 * hand, and an explorer on a roadmap with more than so many nodes, where luck helps little. */
enum { LATE_HANDICAP = 4, LARGE_HANDICAP = 8, SMALL_ROADMAP = 2500 };

enum { HIDDEN_PLANNER, BOLD_PLANNER, BOLD_EXPLORER, HIDDEN_EXPLORER, CONTENDERS };

typedef struct {
  RunPlanner *planner; /* it has either this or an explorer */
  Explorer *explorer;
  bool must_hide, has_given_up;
  gint64 work; /* but for the turns that took a planner further than ever */
  double most_done;
} Contender;

typedef struct {
  PatrolWorld *patrol;
  Roadmap *roadmap;
  SearchMonitor *monitor;
  Contender contenders[CONTENDERS];
  gint64 patience;
  GArray *win; /* Input; NULL until there is one */
  bool is_best;
} Contest;

/* The contender for which this is least goes next. */
static gint64 time_used(const Contest *contest, int index) {
  const Contender *contender = &contest->contenders[index];
  gint64 time = contender->work;
  bool is_small = contest->roadmap->nodes.count <= SMALL_ROADMAP;
  if (contender->explorer && !is_small)
    time *= LARGE_HANDICAP;
  if (contender->must_hide)
    time += (LATE_HANDICAP - 1) * MAX(0, time - contest->patience);
  return index == HIDDEN_PLANNER ? time : time + (is_small ? SMALL_HEAD_START : HEAD_START);
}

static Contender *choose_contender(Contest *contest) {
  int next = NO_INDEX;
  for (int i = 0; i < CONTENDERS; i++) {
    const Contender *contender = &contest->contenders[i];
    if (!contender->has_given_up && (contender->must_hide || !contest->win) &&
        (next == NO_INDEX || time_used(contest, i) < time_used(contest, next)))
      next = i;
  }
  return next == NO_INDEX ? NULL : &contest->contenders[next];
}

static void take_turn(Contest *contest, Contender *contender) {
  gint64 before = contest->monitor->work;
  g_autoptr(GArray) run = g_array_new(FALSE, FALSE, sizeof(Input));
  bool has_won = contender->explorer && explorer_advance(contender->explorer, run);
  int slips = contest->patrol->tally->sightings + contest->patrol->tally->alarms;
  if (contender->planner) {
    RunPlannerState state = run_planner_advance(contender->planner);
    const GArray *inputs = run_planner_inputs(contender->planner);
    contender->has_given_up = state == PLANNER_HOPELESS;
    has_won = state == PLANNER_WON;
    slips = run_planner_slips(contender->planner);
    g_array_append_vals(run, inputs->data, has_won ? inputs->len : 0);
  }
  double done = contender->planner ? run_planner_share_done(contender->planner) : 0;
  contender->work += done > contender->most_done ? 0 : contest->monitor->work - before + 1;
  contender->most_done = real_max(done, contender->most_done);
  if (!has_won || contest->monitor->has_stopped)
    return;
  g_clear_pointer(&contest->win, g_array_unref);
  contest->win = g_steal_pointer(&run);
  contest->is_best = contender->must_hide || slips == 0;
}

static bool is_decided(const Contest *contest) {
  const Contender *all = contest->contenders;
  if (contest->win)
    return contest->is_best || all[HIDDEN_PLANNER].has_given_up ||
           all[HIDDEN_PLANNER].work + all[HIDDEN_EXPLORER].work > contest->patience;
  return all[BOLD_PLANNER].has_given_up &&
         all[BOLD_EXPLORER].work + all[HIDDEN_EXPLORER].work > BLIND_PATIENCE;
}

static void compete(Contest *contest) {
  const Contender *hidden = &contest->contenders[HIDDEN_PLANNER];
  while (!is_decided(contest) && !search_monitor_should_stop(contest->monitor)) {
    take_turn(contest, choose_contender(contest));
    if (run_planner_is_stumped(hidden->planner))
      contest->patience = MIN_PATIENCE;
    search_monitor_report(contest->monitor,
                          0.9 * (contest->win ? (double)hidden->work / (double)contest->patience
                                              : run_planner_share_done(hidden->planner)));
  }
}

static gint64 patience_for(const Roadmap *roadmap) {
  gint64 pickups = roadmap->patrol->def.treasures.count + roadmap->patrol->def.keys.count;
  gint64 patience = MIN(MIN_PATIENCE + PATIENCE_PER_PICKUP * pickups, MAX_PATIENCE);
  return roadmap->traits.needs_stealth ? STEALTH_PATIENCE * patience : patience;
}

/* Being seen is no obstacle to a win, so the bold planner knows better, if it has had its turn. */
static Obstruction find_obstruction(const Contest *contest) {
  Obstruction bold = run_planner_obstruction(contest->contenders[BOLD_PLANNER].planner);
  return bold.kind != OBSTRUCTION_NONE
             ? bold
             : run_planner_obstruction(contest->contenders[HIDDEN_PLANNER].planner);
}

/* NULL if it finds no win. The world is left in any state. */
static GArray *find_win(PatrolWorld *patrol, SearchMonitor *monitor) {
  Roadmap *roadmap = roadmap_new(patrol, monitor);
  Contest contest = {
      .patrol = patrol, .roadmap = roadmap, .monitor = monitor, .patience = patience_for(roadmap)};
  for (int i = 0; i < CONTENDERS; i++) {
    Contender *contender = &contest.contenders[i];
    contender->must_hide = i == HIDDEN_PLANNER || i == HIDDEN_EXPLORER;
    if (i == HIDDEN_PLANNER || i == BOLD_PLANNER)
      contender->planner = run_planner_new(patrol, roadmap, monitor, contender->must_hide);
    else
      contender->explorer = explorer_new(patrol, roadmap, monitor, contender->must_hide);
  }
  compete(&contest);
  if (!contest.win && monitor->options->obstruction)
    *monitor->options->obstruction = find_obstruction(&contest);
  for (int i = 0; i < CONTENDERS; i++) {
    g_clear_pointer(&contest.contenders[i].planner, run_planner_free);
    g_clear_pointer(&contest.contenders[i].explorer, explorer_free);
  }
  roadmap_free(roadmap);
  return contest.win;
}

static Replay *search_world(PatrolWorld *patrol, SearchMonitor *monitor) {
  g_autofree void *start = g_malloc(patrol->world.state_size);
  world_save(&patrol->world, start);
  g_autoptr(GArray) win = find_win(patrol, monitor);
  if (!win)
    return NULL;
  /* Running out of work is the same on every machine, and smoothing has a bound of its own. */
  monitor->max_work = G_MAXINT64;
  monitor->has_stopped = false;
  world_restore(&patrol->world, start);
  smooth_run(patrol, monitor, win);
  /* The best run so far would depend on the machine's speed, so a search out of time has none. */
  if (monitor->has_stopped)
    return NULL;
  Replay *replay = replay_new();
  replay->seed = monitor->options->seed;
  g_array_append_vals(replay->inputs, win->data, win->len);
  search_monitor_report(monitor, 1);
  return replay;
}

Replay *patrol_bot_search(const Level *level, const SearchOptions *options) {
  return patrol_bot_search_within(level, options, BOT_MAX_WORK);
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
