#include "modes/patrol/bot/run-planner.h"

#include "modes/patrol/bot/obstructions.h"
#include "modes/patrol/bot/remedies.h"
#include "modes/patrol/bot/timed-search.h"

enum {
  FIRST_EXPANSIONS = 400,
  MAX_EXPANSIONS = 40000,
  MIN_PATIENCE = 100,
  SHORT_PATIENCE = 30,
  TRIES_PER_CHECKPOINT = 3,
  TRIES_WITH_STEALTH = 6,
  QUIET_BACKTRACKS = 4,
  SPARE_CHECKPOINTS = 16,
  LONGEST_DAWDLE = 20 * TICKS_PER_SECOND,
};

/* Each checkpoint holds a snapshot, so beyond this many the older ones are thinned out. */
enum { MAX_CHECKPOINTS = 64 };

/* In strides: how far round the direct way a distance field looks. */
#define DETOUR_ROOM 12.0

/* How many times longer a way counts that is always watched, on the first try. */
#define DANGER_CAUTION 16.0

/* The state between two goal searches. */
typedef struct {
  void *snapshot;
  guint input_count;
  int slips, treasures_left;
  int goal_searches, tries;
  uint64_t progress;   /* a hash of what has been taken, opened and turned off */
  Goal goal;           /* the latest that was tried from here */
  Setback setback;     /* the latest, here or further on */
  bool follows_remedy; /* `goal` and `setback` are then what it was for */
} Checkpoint;

struct RunPlanner {
  PatrolWorld *patrol;
  Roadmap *roadmap;
  SearchMonitor *monitor;
  bool must_hide;
  Rng rng;
  GoalChooser chooser;
  DangerMap *danger_map; /* NULL unless the level needs stealth */
  DistanceField to_goal;
  NodeList nodes;
  ARRAY(Checkpoint) checkpoints;
  GArray *inputs;
  int backtracks;
  ObstructionTally obstructions;
  TimedSearcher *timed_searcher;
};

static Checkpoint *last_checkpoint(const RunPlanner *planner) {
  return &planner->checkpoints.items[planner->checkpoints.count - 1];
}

static void thin_checkpoints(RunPlanner *planner) {
  int kept = 0;
  for (int i = 0; i < planner->checkpoints.count; i++)
    if (i % 2 && i < planner->checkpoints.count / 2)
      g_free(planner->checkpoints.items[i].snapshot);
    else
      planner->checkpoints.items[kept++] = planner->checkpoints.items[i];
  planner->checkpoints.count = kept;
}

static uint64_t hash_progress(const PatrolWorld *patrol) {
  uint64_t hash = hash_int(hash_int(0, factory_count_out(&patrol->treasures)),
                           factory_count_out(&patrol->keys));
  for (int i = 0; i < patrol->def.doors.count; i++)
    hash = hash_int(hash, door_is_passable(patrol, i));
  for (int i = 0; i < patrol_def_device_count(&patrol->def); i++)
    hash = hash_int(hash, patrol->device_on[i]);
  return hash;
}

static void add_checkpoint(RunPlanner *planner, int slips) {
  if (planner->checkpoints.count == MAX_CHECKPOINTS)
    thin_checkpoints(planner);
  const World *world = &planner->patrol->world;
  Checkpoint checkpoint = {
      .snapshot = g_malloc(world->state_size),
      .input_count = planner->inputs->len,
      .slips = slips,
      .goal_searches = planner->checkpoints.count ? last_checkpoint(planner)->goal_searches + 1 : 0,
      .treasures_left = planner->patrol->tally->required_left,
      .progress = hash_progress(planner->patrol),
      .setback.watcher = NO_INDEX};
  world_save(world, checkpoint.snapshot);
  array_push(&planner->checkpoints, checkpoint);
}

static void keep_checkpoints(RunPlanner *planner, int count) {
  while (planner->checkpoints.count > count)
    g_free(planner->checkpoints.items[--planner->checkpoints.count].snapshot);
}

RunPlanner *run_planner_new(PatrolWorld *patrol, Roadmap *roadmap, SearchMonitor *monitor,
                            bool must_hide) {
  RunPlanner *planner = g_new(RunPlanner, 1);
  *planner = (RunPlanner){.patrol = patrol,
                          .roadmap = roadmap,
                          .monitor = monitor,
                          .must_hide = must_hide,
                          .rng = rng_stream(patrol->def.seed, NO_ENTITY, must_hide),
                          .to_goal = distance_field_new(roadmap),
                          .timed_searcher = timed_searcher_new(patrol, roadmap, monitor),
                          .inputs = g_array_new(FALSE, FALSE, sizeof(Input))};
  planner->chooser = goal_chooser_new(roadmap, monitor, &planner->rng);
  if (roadmap->traits.needs_stealth)
    planner->danger_map = danger_map_new(roadmap, monitor);
  add_checkpoint(planner, 0);
  return planner;
}

void run_planner_free(RunPlanner *planner) {
  keep_checkpoints(planner, 0);
  array_free(&planner->checkpoints);
  obstruction_tally_clear(&planner->obstructions);
  timed_searcher_free(planner->timed_searcher);
  goal_chooser_clear(&planner->chooser);
  g_clear_pointer(&planner->danger_map, danger_map_free);
  array_free(&planner->nodes);
  distance_field_clear(&planner->to_goal);
  g_array_unref(planner->inputs);
  g_free(planner);
}

/* Whether the run has already used this switch with the level as it is now, and so got nowhere. */
static bool goes_in_circles(const RunPlanner *planner, Goal goal) {
  const Checkpoint *last = last_checkpoint(planner);
  for (const Checkpoint *earlier = planner->checkpoints.items;
       goal.kind == GOAL_USE && earlier < last; earlier++)
    if (earlier->progress == last->progress && !earlier[1].follows_remedy &&
        goal_equal(earlier->goal, goal))
      return true;
  return false;
}

static void list_goals(RunPlanner *planner) {
  GoalList *goals = &planner->chooser.goals;
  goals_list(planner->patrol, goals);
  int kept = 0;
  for (int i = 0; i < goals->count; i++) {
    Goal goal = goals->items[i];
    if (planner->must_hide && goal.purpose == PURPOSE_EXPOSES)
      goal.purpose = PURPOSE_DIVERTS;
    if (!(planner->must_hide && goal.kind == GOAL_BE_SPOTTED) && !goes_in_circles(planner, goal))
      goals->items[kept++] = goal;
  }
  goals->count = kept;
}

/* After a failure the choice is wider and looser, since the order may be what is wrong. NULL if no
 * goal is in reach. */
static const Goal *choose_goal(RunPlanner *planner) {
  const Checkpoint *last = last_checkpoint(planner);
  GoalChooser *chooser = &planner->chooser;
  goal_chooser_start(chooser, (Caution){0});
  for (int i = 0; last->follows_remedy && i < chooser->goals.count; i++)
    if (goal_equal(chooser->goals.items[i], last->goal)) {
      distance_field_extend(&chooser->to_player, INFINITY, planner->monitor);
      if (isfinite(goal_chooser_distance(chooser, last->goal)))
        return &chooser->goals.items[i];
    }
  bool is_loose = last->tries > 0 || (planner->backtracks && rng_int(&planner->rng, 0, 3) == 0);
  return goal_chooser_pick(chooser, is_loose, last->tries);
}

/* What follows a use or a throw may depend on just when it is made, and from where. */
static void vary(RunPlanner *planner, Goal *goal) {
  Rng *rng = &planner->rng;
  if ((goal->kind != GOAL_USE && goal->kind != GOAL_THROW) ||
      last_checkpoint(planner)->tries + planner->backtracks <=
          last_checkpoint(planner)->follows_remedy)
    return;
  if (goal->kind == GOAL_USE && rng_int(rng, 0, 1)) {
    goal_nodes(*goal, planner->roadmap, &planner->nodes);
    goal->stand = planner->nodes.items[rng_int(rng, 0, planner->nodes.count - 1)];
    goal->has_stand = isfinite(planner->chooser.to_player.distance[goal->stand]);
  }
  if (planner->backtracks && goal->purpose != PURPOSE_BUYS_TIME && rng_int(rng, 0, 1)) {
    Vec2 player = planner->patrol->player->body.position;
    double walk = vec2_distance(player, box_centre(goal->box)) /
                  real_max(planner->patrol->def.player.params.speed, 1);
    goal->due_tick = planner->patrol->world.status->tick + ticks_from_seconds(walk) +
                     rng_int(rng, 0, LONGEST_DAWDLE);
  }
}

/* Of any order of magnitude, since the way round a blocked tunnel may be very long. */
static Caution choose_caution(RunPlanner *planner, int failures) {
  Rng *rng = &planner->rng;
  Caution caution = {.danger_map = planner->danger_map, .per_danger = DANGER_CAUTION};
  if (failures)
    caution.per_failure = (1 << rng_int(rng, 0, MIN(3 + 2 * failures, 11))) / 32.0;
  if (failures && planner->danger_map) {
    caution.per_danger = (1 << rng_int(rng, 0, 8)) / 2.0;
    /* The failures may be from before a light went out, or a guard was drawn away. */
    if (last_checkpoint(planner)->follows_remedy || rng_int(rng, 0, 1))
      caution.per_failure = 0;
  }
  return caution;
}

/* Fills the distance field out to the player and a way beyond. Returns the player's distance. */
static double aim_at(RunPlanner *planner, const Goal *goal, int failures) {
  goal_nodes(*goal, planner->roadmap, &planner->nodes);
  distance_field_start(&planner->to_goal, &planner->nodes, choose_caution(planner, failures));
  Vec2 player = planner->patrol->player->body.position;
  distance_field_extend_to(&planner->to_goal, player,
                           DETOUR_ROOM * planner->roadmap->max_edge * (1 + failures),
                           planner->monitor);
  return distance_field_entry(&planner->to_goal, player).distance;
}

static Effort choose_effort(RunPlanner *planner, double distance, int failures) {
  if (planner->danger_map) {
    /* With many things to try, most tries are short: each doubling is half as likely. */
    int patience = MIN_PATIENCE;
    while (patience < MIN_PATIENCE * failures && rng_int(&planner->rng, 0, 1))
      patience *= 2;
    return (Effort){.total = MAX_EXPANSIONS, .patience = patience};
  }
  double strides = real_min(distance / planner->roadmap->max_edge, planner->to_goal.known.count);
  double total = (FIRST_EXPANSIONS + 4 * strides) * (1 + failures);
  return (Effort){.total = (int)real_min(total, MAX_EXPANSIONS), .patience = MAX_EXPANSIONS};
}

/* An alarm may be unavoidable. So every other try allows one, if no watcher is why the others
 * failed, or once there have been many. */
static bool shuns_alarm(const RunPlanner *planner, const Goal *goal) {
  const Checkpoint *last = last_checkpoint(planner);
  bool may_need_one = last->setback.watcher == NO_INDEX || planner->backtracks >= QUIET_BACKTRACKS;
  return planner->must_hide && !goal->raises_alarm && !(may_need_one && last->tries % 2);
}

static void note_obstruction(RunPlanner *planner, Obstruction obstruction) {
  obstruction_tally_add(&planner->obstructions, obstruction,
                        planner->patrol->required_treasures -
                            last_checkpoint(planner)->treasures_left);
}

static void go_to_last_checkpoint(RunPlanner *planner) {
  world_restore(&planner->patrol->world, last_checkpoint(planner)->snapshot);
  g_array_set_size(planner->inputs, last_checkpoint(planner)->input_count);
}

/* Where watchers are slow to notice, or there are things to work, other means come first. */
static bool may_bide_its_time(const RunPlanner *planner, Goal goal) {
  return timed_search_applies(planner->patrol, goal) &&
         (!planner->danger_map || (planner->must_hide && planner->backtracks >= QUIET_BACKTRACKS));
}

static bool bide_time(RunPlanner *planner, Goal goal) {
  go_to_last_checkpoint(planner);
  if (may_bide_its_time(planner, goal) &&
      timed_searcher_run(planner->timed_searcher, goal, planner->inputs))
    return true;
  go_to_last_checkpoint(planner);
  return false;
}

static GoalSearchResult run_goal_search(RunPlanner *planner, Goal goal) {
  int tries = last_checkpoint(planner)->tries;
  int failures = tries + planner->backtracks;
  bool lures = !planner->must_hide &&
               (tries > 0 || timed_searcher_is_stumped(planner->timed_searcher)) &&
               rng_int(&planner->rng, 0, 2) > 0;
  vary(planner, &goal);
  double distance = aim_at(planner, &goal, lures && rng_int(&planner->rng, 0, 2) ? 0 : failures);
  Effort effort = choose_effort(planner, distance, failures);
  if (planner->must_hide && !planner->danger_map && may_bide_its_time(planner, goal))
    effort.patience = SHORT_PATIENCE * (1 + failures);
  else if (timed_searcher_is_stumped(planner->timed_searcher) && !planner->danger_map)
    effort.patience = 2 * SHORT_PATIENCE * (1 + failures);
  MoveContext context = {.patrol = planner->patrol,
                         .monitor = planner->monitor,
                         .distance_field = &planner->to_goal,
                         .to_start = lures ? &planner->chooser.to_player : NULL,
                         .goal = &goal,
                         .must_hide = planner->must_hide,
                         .shuns_alarm = shuns_alarm(planner, &goal),
                         .is_race = *planner->patrol->next_due_tick && tries % 3 != 2};
  GoalSearchResult result =
      goal_search_run(&context, planner->roadmap, effort, &planner->rng, planner->inputs);
  /* A search that was cut short says little, but that is better than nothing. */
  if (!result.succeeded &&
      (!planner->monitor->has_stopped || planner->obstructions.suspects.count == 0))
    note_obstruction(planner, result.obstruction);
  return result;
}

/* Goes back 1, 2, 1, 4, 1, 2, 1, 8... checkpoints: the mistake is usually recent, but not always.
 */
static void backtrack(RunPlanner *planner) {
  Setback setback = last_checkpoint(planner)->setback;
  planner->backtracks++;
  keep_checkpoints(
      planner, MAX(1, planner->checkpoints.count - (planner->backtracks & -planner->backtracks)));
  last_checkpoint(planner)->tries = 1;
  /* Its remedy may have to come before whatever started a timer. */
  if (setback.watcher != NO_INDEX)
    last_checkpoint(planner)->setback = setback;
  for (int i = 0; i < planner->roadmap->nodes.count; i++)
    planner->roadmap->nodes.items[i].failures /= 2;
}

/* Doors that open and shut could keep a run going round for ever. */
static bool is_too_long(const RunPlanner *planner) {
  const PatrolDef *def = &planner->patrol->def;
  return last_checkpoint(planner)->goal_searches >
         def->treasures.count + def->keys.count + 4 * def->triggers.count +
             def->player.params.throws + SPARE_CHECKPOINTS;
}

static void count_failure(RunPlanner *planner) {
  while (last_checkpoint(planner)->follows_remedy &&
         last_checkpoint(planner)->tries + 1 >= TRIES_PER_CHECKPOINT)
    keep_checkpoints(planner, planner->checkpoints.count - 1);
  if (++last_checkpoint(planner)->tries >=
      (planner->danger_map ? TRIES_WITH_STEALTH : TRIES_PER_CHECKPOINT))
    backtrack(planner);
}

static RunPlannerState carry_on(RunPlanner *planner, int slips) {
  add_checkpoint(planner, last_checkpoint(planner)->slips + slips);
  return planner->patrol->world.status->verdict.outcome == OUTCOME_WON ? PLANNER_WON
                                                                       : PLANNER_SEARCHING;
}

static RunPlannerState try_remedy(RunPlanner *planner, Goal remedy) {
  GoalSearchResult result = run_goal_search(planner, remedy);
  Checkpoint before = *last_checkpoint(planner);
  if (!result.succeeded) {
    /* The way to a switch may need a remedy of its own. */
    if (remedy.kind != GOAL_THROW && result.setback.watcher != NO_INDEX &&
        result.setback.watcher != before.setback.watcher)
      last_checkpoint(planner)->setback = result.setback;
    count_failure(planner);
    return PLANNER_SEARCHING;
  }
  RunPlannerState state = carry_on(planner, result.slips);
  Checkpoint *after = last_checkpoint(planner);
  after->goal = before.goal;
  after->setback = before.setback;
  after->follows_remedy = true;
  return state;
}

static RunPlannerState try_goal(RunPlanner *planner, Goal goal) {
  Checkpoint *last = last_checkpoint(planner);
  bool follows_throw =
      planner->patrol->player->last_throw.tick > 0 &&
      planner->patrol->player->last_throw.tick == planner->patrol->world.status->tick;
  last->goal = goal;
  /* A goal search would take a sighting to save a wait. */
  if (!planner->must_hide && bide_time(planner, goal))
    return carry_on(planner, 0);
  GoalSearchResult result = run_goal_search(planner, goal);
  if (result.succeeded)
    return carry_on(planner, result.slips);
  if (planner->must_hide && bide_time(planner, goal))
    return carry_on(planner, 0);
  /* Another throw is more likely to do than another search. */
  if (follows_throw && result.setback.watcher == last->setback.watcher)
    last->tries = TRIES_PER_CHECKPOINT;
  if (result.setback.watcher != NO_INDEX)
    last->setback = result.setback;
  count_failure(planner);
  return PLANNER_SEARCHING;
}

static bool choose_remedy(RunPlanner *planner, Goal *remedy) {
  const Checkpoint *last = last_checkpoint(planner);
  return planner->danger_map && last->tries > 0 && last->setback.watcher != NO_INDEX &&
         rng_int(&planner->rng, 0, 3) > 0 &&
         remedy_choose(&planner->chooser, planner->danger_map, &last->setback, remedy);
}

RunPlannerState run_planner_advance(RunPlanner *planner) {
  go_to_last_checkpoint(planner);
  roadmap_update_doors(planner->roadmap);
  if (planner->danger_map)
    danger_map_forecast(planner->danger_map, planner->patrol);
  list_goals(planner);

  Goal remedy;
  if (!is_too_long(planner) && choose_remedy(planner, &remedy))
    return try_remedy(planner, remedy);
  const Goal *goal = choose_goal(planner);
  if (goal && !is_too_long(planner))
    return try_goal(planner, *goal);
  if (!goal && !planner->monitor->has_stopped)
    note_obstruction(
        planner, obstruction_of_dead_end(&planner->chooser, planner->roadmap, &planner->to_goal));
  /* With only the first tick behind it, it is still at the start. */
  if (!goal && (planner->checkpoints.count == 1 || planner->patrol->world.status->tick == 1))
    return PLANNER_HOPELESS;
  backtrack(planner);
  return PLANNER_SEARCHING;
}

Obstruction run_planner_obstruction(const RunPlanner *planner) {
  return obstruction_tally_commonest(&planner->obstructions);
}

bool run_planner_is_stumped(const RunPlanner *planner) {
  const PatrolWorld *patrol = planner->patrol;
  return !planner->danger_map && patrol->longest_hearing == 0 && patrol->def.triggers.count == 0 &&
         patrol->def.doors.count == 0 && timed_searcher_is_stumped(planner->timed_searcher);
}

const GArray *run_planner_inputs(const RunPlanner *planner) {
  return planner->inputs;
}

int run_planner_slips(const RunPlanner *planner) {
  return last_checkpoint(planner)->slips;
}

double run_planner_share_done(const RunPlanner *planner) {
  int treasures = planner->patrol->required_treasures;
  return (double)(treasures - last_checkpoint(planner)->treasures_left) / (treasures + 1);
}
