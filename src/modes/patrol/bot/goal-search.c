#include "modes/patrol/bot/goal-search.h"

#include "base/heap.h"
#include "modes/patrol/bot/obstructions.h"
#include "modes/patrol/sim/watchers.h"

/* Beyond this, a state is found again by playing the moves that led to it. */
#define SNAPSHOT_BYTES ((size_t)48 << 20)

/* In strides from the goal. Crowded places cost more, which turns the search to waiting and to
 * detours when the direct way is watched. */
#define REVISIT_COST 0.4
#define DODGE_COST 0.5
#define SIGHTING_COST 12.0
#define LURING_SIGHTING_COST 1.0
#define JITTER 0.3
#define SUSPICION_COST 8.0 /* of a full meter */

/* With slow watchers about, a place is worth trying again a little later, but not for ever. */
#define LATER_REVISIT_COST 0.1
#define RACING_COST 0.5 /* of each move's time */

enum { HEADING_SECTOR = 30, ESCAPE_MOVES = 3, SUSPICION_STEPS = 4 };

typedef struct {
  int32_t parent, move;
  int32_t slips;
  bool has_gone_onward;
  int32_t lured;     /* the guard that last gave chase, or NO_INDEX */
  double lured_from; /* how far from the goal it was at the time */
  void *snapshot;    /* may be NULL */
} SearchNode;

typedef struct {
  const MoveContext *context;
  Roadmap *roadmap;
  World *world;
  Rng *rng;
  ARRAY(SearchNode) nodes;
  ARRAY(int) lineage;
  Heap queue;
  GHashTable *met;    /* situations */
  GHashTable *visits; /* how often each scene has come up */
  size_t snapshot_bytes;
  int32_t first_tick;
  double nearest; /* that it has come to the goal, in strides */
  int stalled;    /* expansions since then */
  Setback setback;
  double setback_distance;
  Obstruction obstruction; /* the nearest to the goal */
  double obstruction_distance;
  void *origin, *arrival; /* snapshots: of the node being expanded, and of one at the goal */
} GoalSearch;

/* Restores the nearest ancestor with a snapshot, or the root if recording, and plays from there. */
static void go_to(GoalSearch *goal_search, int node, GArray *inputs) {
  const SearchNode *nodes = goal_search->nodes.items;
  goal_search->lineage.count = 0;
  for (; node > 0 && (inputs || !nodes[node].snapshot); node = nodes[node].parent)
    array_push(&goal_search->lineage, node);
  world_restore(goal_search->world, nodes[node].snapshot);
  for (int i = goal_search->lineage.count - 1;
       i >= 0 && !search_monitor_should_stop(goal_search->context->monitor); i--)
    move_play(goal_search->context, nodes[goal_search->lineage.items[i]].move, inputs);
}

static void keep_snapshot(GoalSearch *goal_search, int node) {
  if (goal_search->nodes.items[node].snapshot || goal_search->snapshot_bytes > SNAPSHOT_BYTES)
    return;
  goal_search->nodes.items[node].snapshot = g_malloc(goal_search->world->state_size);
  goal_search->snapshot_bytes += goal_search->world->state_size;
  world_save(goal_search->world, goal_search->nodes.items[node].snapshot);
}

/* A place is worth visiting afresh once a guard has been drawn somewhere else. */
static uint64_t hash_lured(const GoalSearch *goal_search, uint64_t hash, const SearchNode *node) {
  if (node->lured == NO_INDEX)
    return hash;
  return hash_cell(hash, patrol_guard_body(goal_search->context->patrol, node->lured)->position,
                   2 * goal_search->roadmap->max_edge);
}

/* Returns how often the scene came up before. */
static int count_visit(GoalSearch *goal_search, uint64_t hash) {
  gpointer scene = GSIZE_TO_POINTER(hash);
  int visits = GPOINTER_TO_INT(g_hash_table_lookup(goal_search->visits, scene));
  g_hash_table_insert(goal_search->visits, scene, GINT_TO_POINTER(visits + 1));
  return visits;
}

/* Time spent counts as progress until the goal is due. */
static double strides_left(const GoalSearch *goal_search, double distance) {
  return distance / goal_search->roadmap->max_edge +
         real_max(0, goal_search->context->goal->due_tick - goal_search->world->status->tick) /
             MOVE_TICKS;
}

static double cost_of_place_and_time(GoalSearch *goal_search, const SearchNode *node,
                                     int roadmap_node) {
  const MoveContext *context = goal_search->context;
  uint64_t scene = hash_lured(goal_search, hash_int(0, roadmap_node), node);
  int32_t tick = goal_search->world->status->tick;
  if (tick < context->goal->due_tick)
    return REVISIT_COST * count_visit(goal_search, hash_int(scene, -1 - tick / MOVE_TICKS));
  if (!goal_search->roadmap->traits.needs_stealth)
    return REVISIT_COST * count_visit(goal_search, scene);
  return LATER_REVISIT_COST * count_visit(goal_search, scene) +
         REVISIT_COST * count_visit(goal_search, hash_int(scene, tick / LINGER_TICKS)) +
         (context->is_race ? RACING_COST * (tick - goal_search->first_tick) / MOVE_TICKS : 0);
}

static double highest_suspicion(const PatrolWorld *patrol) {
  double highest = 0;
  for (int i = 0; i < patrol_watcher_count(patrol); i++)
    highest = real_max(highest, patrol_watcher_suspicion(patrol, i));
  return highest;
}

static void note_obstruction(GoalSearch *goal_search, Obstruction obstruction, double distance) {
  if (obstruction.kind == OBSTRUCTION_NONE || distance >= goal_search->obstruction_distance)
    return;
  goal_search->obstruction = obstruction;
  goal_search->obstruction_distance = distance;
}

static bool has_lost_race(GoalSearch *goal_search) {
  const DistanceField *distance_field = goal_search->context->distance_field;
  Vec2 player = goal_search->context->patrol->player->body.position;
  Obstruction door = distance_field_find_door(distance_field, player);
  note_obstruction(goal_search, door, distance_field_entry(distance_field, player).distance);
  return door.kind != OBSTRUCTION_NONE;
}

static void note_failure(GoalSearch *goal_search, RoadmapEntry entry) {
  const int32_t *next = goal_search->context->distance_field->next;
  goal_search->roadmap->nodes.items[entry.node].failures++;
  note_obstruction(goal_search, obstruction_of_failure(goal_search->context->patrol),
                   entry.distance);
  int culprit = entry.distance < goal_search->setback_distance
                    ? obstruction_find_watcher(goal_search->context->patrol)
                    : NO_INDEX;
  if (culprit == NO_INDEX)
    return;
  goal_search->setback_distance = entry.distance;
  goal_search->setback.watcher = culprit;
  for (int i = 0, node = entry.node; i < SETBACK_POINTS; i++) {
    goal_search->setback.way[i] = goal_search->roadmap->nodes.items[node].position;
    node = next[node] == NO_INDEX ? node : next[node];
  }
}

/* How much further from the goal a guard has been drawn. Counting that as progress makes backing
 * out of a guarded passage cost nothing, and getting past the guard then pays. */
static double follow_lured(const GoalSearch *goal_search, SearchNode *node) {
  const MoveContext *context = goal_search->context;
  int chaser = context->to_start ? nearest_chaser(context->patrol) : NO_INDEX;
  int guard = chaser == NO_INDEX ? node->lured : chaser;
  if (guard == NO_INDEX)
    return 0;
  double distance = distance_field_entry(context->distance_field,
                                         patrol_guard_body(context->patrol, guard)->position)
                        .distance;
  if (isinf(distance))
    return 0;
  if (guard != node->lured)
    node->lured_from = distance;
  node->lured = guard;
  return real_max(0, distance - node->lured_from);
}

/* States that agree on this are taken to have the same future. */
static uint64_t situation(const GoalSearch *goal_search, const SearchNode *node) {
  const PatrolWorld *patrol = goal_search->context->patrol;
  uint64_t hash = hash_cell(hash_lured(goal_search, 0, node), patrol->player->body.position,
                            goal_search->roadmap->spacing);
  hash = hash_int(hash_int(hash, goal_search->world->status->tick / MOVE_TICKS), node->slips);
  if (goal_search->roadmap->traits.needs_stealth)
    hash = hash_int(hash, (int64_t)ceil(highest_suspicion(patrol) * SUSPICION_STEPS));
  return hash_int(hash, (int64_t)floor(patrol->player->heading / HEADING_SECTOR));
}

/* A goal reached a moment before being caught is a dead end for the next goal search. */
static bool has_escape(GoalSearch *goal_search) {
  if (goal_search->world->status->verdict.outcome == OUTCOME_WON)
    return true;
  MoveContext aimless = *goal_search->context;
  aimless.goal = NULL;
  world_save(goal_search->world, goal_search->arrival);
  for (int move = MOVE_WAIT; move < MOVE_COUNT; move++) {
    world_restore(goal_search->world, goal_search->arrival);
    Ending ending = ENDED_MIDWAY;
    for (int i = 0; i < ESCAPE_MOVES && ending == ENDED_MIDWAY; i++)
      ending = move_play(&aimless, move, NULL).ending;
    if (ending != ENDED_BADLY)
      return true;
  }
  return false;
}

/* Adds the state that a move leads to, if it is worth going on from. True if it ends the goal
 * search. */
static bool try_move(GoalSearch *goal_search, int parent, int move) {
  const MoveContext *context = goal_search->context;
  MoveResult result = move_play(context, move, NULL);
  const SearchNode *before = &goal_search->nodes.items[parent];
  SearchNode node = {.parent = parent,
                     .move = move,
                     .slips = before->slips + result.slips,
                     .lured = before->lured,
                     .lured_from = before->lured_from};
  bool is_stale = result.ending == ENDED_MIDWAY && roadmap_is_stale(goal_search->roadmap);
  if (is_stale && context->is_race && has_lost_race(goal_search))
    return false;
  if (result.ending == ENDED_AT_GOAL || is_stale) {
    array_push(&goal_search->nodes, node);
    return has_escape(goal_search);
  }

  /* Going onward is never a repeat: a narrow gap may need just the place that it leads to. */
  if (result.ending != ENDED_BADLY &&
      !g_hash_table_add(goal_search->met, GSIZE_TO_POINTER(situation(goal_search, &node))) &&
      move != MOVE_ONWARD && move != MOVE_LURE)
    return false;
  RoadmapEntry entry =
      distance_field_entry(context->distance_field, context->patrol->player->body.position);
  if (entry.node == NO_INDEX)
    return false;
  if (result.ending == ENDED_BADLY) {
    note_failure(goal_search, entry);
    return false;
  }
  double strides = strides_left(goal_search, entry.distance - follow_lured(goal_search, &node));
  if (strides < goal_search->nearest - 1) {
    goal_search->nearest = strides;
    goal_search->stalled = 0;
  }
  double cost = strides + (context->to_start ? LURING_SIGHTING_COST : SIGHTING_COST) * node.slips +
                rng_real(goal_search->rng, 0, JITTER);
  cost += cost_of_place_and_time(goal_search, &node, entry.node);
  if (goal_search->roadmap->traits.needs_stealth && context->goal->kind != GOAL_BE_SPOTTED)
    cost += SUSPICION_COST * highest_suspicion(context->patrol);
  heap_push(&goal_search->queue, goal_search->nodes.count, cost);
  array_push(&goal_search->nodes, node);
  return false;
}

/* Most of a way is unguarded, so the other moves wait until going onward has stopped paying. */
static bool expand(GoalSearch *goal_search, HeapEntry entry) {
  int node = entry.item;
  go_to(goal_search, node, NULL);
  keep_snapshot(goal_search, node);
  if (!goal_search->nodes.items[node].has_gone_onward) {
    goal_search->nodes.items[node].has_gone_onward = true;
    heap_push(&goal_search->queue, node, entry.cost + DODGE_COST);
    return try_move(goal_search, node, MOVE_ONWARD);
  }
  world_save(goal_search->world, goal_search->origin);
  for (int move = MOVE_ONWARD + 1; move < MOVE_COUNT; move++) {
    if (search_monitor_should_stop(goal_search->context->monitor))
      break;
    world_restore(goal_search->world, goal_search->origin);
    if (move_applies(goal_search->context, move) && try_move(goal_search, node, move))
      return true;
  }
  return false;
}

static void goal_search_clear(GoalSearch *goal_search) {
  for (int i = 0; i < goal_search->nodes.count; i++)
    g_free(goal_search->nodes.items[i].snapshot);
  array_free(&goal_search->nodes);
  array_free(&goal_search->lineage);
  array_free(&goal_search->queue);
  g_hash_table_unref(goal_search->met);
  g_hash_table_unref(goal_search->visits);
  g_free(goal_search->origin);
  g_free(goal_search->arrival);
}

GoalSearchResult goal_search_run(const MoveContext *context, Roadmap *roadmap, Effort effort,
                                 Rng *rng, GArray *inputs) {
  World *world = &context->patrol->world;
  GoalSearch goal_search = {.context = context,
                            .roadmap = roadmap,
                            .world = world,
                            .rng = rng,
                            .first_tick = world->status->tick,
                            .setback.watcher = NO_INDEX,
                            .setback_distance = INFINITY,
                            .obstruction_distance = INFINITY,
                            .nearest = INFINITY,
                            .met = g_hash_table_new(NULL, NULL),
                            .visits = g_hash_table_new(NULL, NULL),
                            .origin = g_malloc(world->state_size),
                            .arrival = g_malloc(world->state_size)};
  array_push(&goal_search.nodes, (SearchNode){.parent = NO_INDEX, .lured = NO_INDEX});
  keep_snapshot(&goal_search, 0);
  RoadmapEntry start =
      distance_field_entry(context->distance_field, context->patrol->player->body.position);
  heap_push(&goal_search.queue, 0, strides_left(&goal_search, start.distance));

  GoalSearchResult result = {0};
  while (!result.succeeded && goal_search.queue.count && effort.total-- > 0 &&
         goal_search.stalled++ < effort.patience && !search_monitor_should_stop(context->monitor))
    result.succeeded = expand(&goal_search, heap_pop(&goal_search.queue));
  if (result.succeeded) {
    go_to(&goal_search, goal_search.nodes.count - 1, inputs);
    result.slips = goal_search.nodes.items[goal_search.nodes.count - 1].slips;
    result.succeeded = !context->monitor->has_stopped;
  }
  result.setback = goal_search.setback;
  result.obstruction = goal_search.obstruction;
  goal_search_clear(&goal_search);
  return result;
}
