#include "modes/patrol/bot/run-planner.h"

#include "model/limits.h"
#include "modes/patrol/bot/goal-search.h"

enum {
  FIRST_EXPANSIONS = 400,
  MAX_EXPANSIONS = 40000,
  TRIES_PER_CHECKPOINT = 3,
  SPARE_CHECKPOINTS = 16
};

/* Each checkpoint holds a snapshot, so beyond this many the older ones are thinned out. */
enum { MAX_CHECKPOINTS = 64 };

/* In strides: how far a distance field looks at first, and how far round the direct way. */
#define FIRST_HORIZON 8.0
#define DETOUR_ROOM 12.0

/* The state between two goal searches. */
typedef struct {
  void *snapshot;
  guint input_count;
  int sightings, treasures_left;
  int goal_searches, tries;
} Checkpoint;

struct RunPlanner {
  PatrolWorld *patrol;
  Roadmap *roadmap;
  SearchMonitor *monitor;
  bool must_hide;
  Rng rng;
  DistanceField to_goal, to_player;
  GoalList goals;
  NodeList nodes;
  ARRAY(Checkpoint) checkpoints;
  GArray *inputs;
  int backtracks;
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

static void add_checkpoint(RunPlanner *planner, int sightings) {
  if (planner->checkpoints.count == MAX_CHECKPOINTS)
    thin_checkpoints(planner);
  const World *world = &planner->patrol->world;
  Checkpoint checkpoint = {
      .snapshot = g_malloc(world->state_size),
      .input_count = planner->inputs->len,
      .sightings = sightings,
      .goal_searches = planner->checkpoints.count ? last_checkpoint(planner)->goal_searches + 1 : 0,
      .treasures_left = factory_count_out(&planner->patrol->treasures)};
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
                          .to_player = distance_field_new(roadmap),
                          .inputs = g_array_new(FALSE, FALSE, sizeof(Input))};
  add_checkpoint(planner, 0);
  return planner;
}

void run_planner_free(RunPlanner *planner) {
  keep_checkpoints(planner, 0);
  array_free(&planner->checkpoints);
  array_free(&planner->goals);
  array_free(&planner->nodes);
  distance_field_clear(&planner->to_goal);
  distance_field_clear(&planner->to_player);
  g_array_unref(planner->inputs);
  g_free(planner);
}

static void measure_from_player(RunPlanner *planner) {
  const Roadmap *roadmap = planner->roadmap;
  Vec2 player = planner->patrol->player->body.position;
  planner->nodes.count = 0;
  GridQuery query = grid_query(&roadmap->grid, box_around(player, roadmap->max_edge));
  for (int i = 0; grid_next(&query, &i);) {
    Vec2 at = roadmap->nodes.items[i].position;
    if (roadmap_is_clear(roadmap, player, at))
      array_push(&planner->nodes, i);
  }
  distance_field_start(&planner->to_player, &planner->nodes, 0);
}

static double distance_to(RunPlanner *planner, Goal goal) {
  double distance = INFINITY;
  goal_nodes(goal, planner->roadmap, &planner->nodes);
  for (int i = 0; i < planner->nodes.count; i++)
    distance = real_min(distance, planner->to_player.distance[planner->nodes.items[i]]);
  return distance;
}

/* The nearest, leaning to a win and away from what only opens a door; or, if loose, nearly any. */
static const Goal *best_within(RunPlanner *planner, double horizon, bool is_loose) {
  const Roadmap *roadmap = planner->roadmap;
  Box near = box_around(planner->patrol->player->body.position,
                        horizon + 2 * roadmap->max_edge + roadmap->radius);
  const Goal *best = NULL;
  double lowest = INFINITY;
  for (int i = 0; i < planner->goals.count; i++) {
    const Goal *goal = &planner->goals.items[i];
    if (!box_overlaps(near, goal->box) || search_monitor_should_stop(planner->monitor))
      continue;
    double distance = distance_to(planner, *goal);
    double cost = distance + roadmap->max_edge;
    if (is_loose)
      cost = sqrt(cost) / rng_real(&planner->rng, 0.01, 1);
    else if (goal->is_means)
      cost *= 2;
    else if (goal->wins)
      cost /= 4;
    if (cost < lowest && distance <= horizon) {
      lowest = cost;
      best = goal;
    }
  }
  return best;
}

/* After a failure the choice is wider and looser, since the order may be what is wrong. NULL if no
 * goal is in reach. */
static const Goal *choose_goal(RunPlanner *planner) {
  goals_list(planner->patrol, &planner->goals);
  measure_from_player(planner);
  bool is_loose = last_checkpoint(planner)->tries > 0 ||
                  (planner->backtracks && rng_int(&planner->rng, 0, 3) == 0);
  double horizon = FIRST_HORIZON * planner->roadmap->max_edge;
  while (is_loose && horizon < LIMIT_COORDINATE &&
         rng_int(&planner->rng, 0, 3) < 1 + last_checkpoint(planner)->tries)
    horizon *= 4;
  const Goal *best = NULL;
  while (!best && isfinite(horizon)) {
    if (!distance_field_extend(&planner->to_player, horizon, planner->monitor))
      horizon = INFINITY;
    best = best_within(planner, horizon, is_loose);
    horizon *= 2;
  }
  return best;
}

/* Fills the distance field out to the player and a way beyond. Returns the player's distance. */
static double aim_at(RunPlanner *planner, const Goal *goal, int failures) {
  /* Of any order of magnitude, since the way round a blocked tunnel may be very long. */
  double caution =
      failures ? (1 << rng_int(&planner->rng, 0, MIN(3 + 2 * failures, 11))) / 32.0 : 0;
  goal_nodes(*goal, planner->roadmap, &planner->nodes);
  distance_field_start(&planner->to_goal, &planner->nodes, caution);
  Vec2 player = planner->patrol->player->body.position;
  double horizon = planner->roadmap->max_edge;
  while (distance_field_extend(&planner->to_goal, horizon, planner->monitor) &&
         distance_field_entry(&planner->to_goal, player).distance > horizon)
    horizon *= 1.25;
  distance_field_extend(&planner->to_goal,
                        horizon + DETOUR_ROOM * planner->roadmap->max_edge * (1 + failures),
                        planner->monitor);
  return distance_field_entry(&planner->to_goal, player).distance;
}

static GoalSearchResult run_goal_search(RunPlanner *planner, const Goal *goal) {
  int failures = last_checkpoint(planner)->tries + planner->backtracks;
  bool lures = !planner->must_hide && last_checkpoint(planner)->tries > 0 &&
               rng_int(&planner->rng, 0, 2) > 0;
  double distance = aim_at(planner, goal, lures && rng_int(&planner->rng, 0, 2) ? 0 : failures);
  double strides = real_min(distance / planner->roadmap->max_edge, planner->to_goal.known.count);
  double expansions = (FIRST_EXPANSIONS + 4 * strides) * (1 + failures);
  MoveContext context = {.patrol = planner->patrol,
                         .monitor = planner->monitor,
                         .distance_field = &planner->to_goal,
                         .to_start = lures ? &planner->to_player : NULL,
                         .goal = goal,
                         .must_hide = planner->must_hide};
  return goal_search_run(&context, planner->roadmap, (int)real_min(expansions, MAX_EXPANSIONS),
                         &planner->rng, planner->inputs);
}

/* Goes back 1, 2, 1, 4, 1, 2, 1, 8... checkpoints: the mistake is usually recent, but not always.
 */
static void backtrack(RunPlanner *planner) {
  planner->backtracks++;
  keep_checkpoints(
      planner, MAX(1, planner->checkpoints.count - (planner->backtracks & -planner->backtracks)));
  last_checkpoint(planner)->tries = 1;
  for (int i = 0; i < planner->roadmap->nodes.count; i++)
    planner->roadmap->nodes.items[i].failures /= 2;
}

/* Doors that open and shut could keep a run going round for ever. */
static bool is_too_long(const RunPlanner *planner) {
  const PatrolDef *def = &planner->patrol->def;
  return last_checkpoint(planner)->goal_searches >
         def->treasures.count + def->keys.count + 4 * def->triggers.count + SPARE_CHECKPOINTS;
}

RunPlannerState run_planner_advance(RunPlanner *planner) {
  World *world = &planner->patrol->world;
  world_restore(world, last_checkpoint(planner)->snapshot);
  g_array_set_size(planner->inputs, last_checkpoint(planner)->input_count);
  roadmap_update_doors(planner->roadmap);

  const Goal *goal = choose_goal(planner);
  if (!goal && planner->checkpoints.count == 1)
    return PLANNER_HOPELESS;
  if (!goal || is_too_long(planner)) {
    backtrack(planner);
    return PLANNER_SEARCHING;
  }
  GoalSearchResult result = run_goal_search(planner, goal);
  if (result.succeeded) {
    add_checkpoint(planner, last_checkpoint(planner)->sightings + result.sightings);
    return world->status->verdict.outcome == OUTCOME_WON ? PLANNER_WON : PLANNER_SEARCHING;
  }
  if (++last_checkpoint(planner)->tries >= TRIES_PER_CHECKPOINT)
    backtrack(planner);
  return PLANNER_SEARCHING;
}

const GArray *run_planner_inputs(const RunPlanner *planner) {
  return planner->inputs;
}

int run_planner_sightings(const RunPlanner *planner) {
  return last_checkpoint(planner)->sightings;
}

double run_planner_share_done(const RunPlanner *planner) {
  int treasures = planner->patrol->def.treasures.count;
  return (double)(treasures - last_checkpoint(planner)->treasures_left) / (treasures + 1);
}
