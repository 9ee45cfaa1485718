#include "analysis/patrol/bot-errand.h"

#include "analysis/patrol/bot-queue.h"

/* Beyond this, a state is found again by playing the moves that led to it. */
#define SNAPSHOT_BYTES ((size_t)48 << 20)

/* In strides from the goal. Crowded places cost more, which turns the search to waiting and to
 * detours when the direct way is watched. */
#define REVISIT_COST 0.4
#define DODGE_COST 0.5
#define SIGHTING_COST 12.0
#define LURING_SIGHTING_COST 1.0
#define JITTER 0.3

enum { HEADING_SECTOR = 30, ESCAPE_MOVES = 3 };

typedef struct {
  int32_t parent, move;
  int32_t sightings;
  bool has_gone_onward;
  int32_t lured;     /* the guard that last gave chase, or NO_INDEX */
  double lured_from; /* how far from the goal it was at the time */
  void *snapshot;    /* may be NULL */
} Node;

typedef struct {
  const Mover *mover;
  Roadmap *roadmap;
  World *world;
  Rng *rng;
  ARRAY(Node) nodes;
  ARRAY(int) lineage;
  Queue queue;
  GHashTable *met;    /* situations */
  GHashTable *visits; /* how often each scene has come up */
  size_t snapshot_bytes;
  void *origin, *arrival; /* snapshots: of the node being expanded, and of one at the goal */
} Errand;

/* Restores the nearest ancestor with a snapshot, or the root if recording, and plays from there. */
static void go_to(Errand *errand, int node, GArray *inputs) {
  const Node *nodes = errand->nodes.items;
  errand->lineage.count = 0;
  for (; node > 0 && (inputs || !nodes[node].snapshot); node = nodes[node].parent)
    array_push(&errand->lineage, node);
  world_restore(errand->world, nodes[node].snapshot);
  for (int i = errand->lineage.count - 1; i >= 0 && !effort_is_over(errand->mover->effort); i--)
    move_play(errand->mover, nodes[errand->lineage.items[i]].move, inputs);
}

static void keep_snapshot(Errand *errand, int node) {
  if (errand->nodes.items[node].snapshot || errand->snapshot_bytes > SNAPSHOT_BYTES)
    return;
  errand->nodes.items[node].snapshot = g_malloc(errand->world->state_size);
  errand->snapshot_bytes += errand->world->state_size;
  world_save(errand->world, errand->nodes.items[node].snapshot);
}

static uint64_t hash_cell(uint64_t hash, Vec2 position, double size) {
  return hash_int(hash_int(hash, (int64_t)floor(position.x / size)),
                  (int64_t)floor(position.y / size));
}

/* A place is worth visiting afresh once a guard has been drawn somewhere else. */
static uint64_t hash_lured(const Errand *errand, uint64_t hash, const Node *node) {
  if (node->lured == NO_INDEX)
    return hash;
  return hash_cell(hash, patrol_guard_body(errand->mover->patrol, node->lured)->position,
                   2 * errand->roadmap->reach);
}

/* Returns how often the scene came up before. */
static int count_visit(Errand *errand, const Node *node, int place) {
  gpointer scene = GSIZE_TO_POINTER(hash_lured(errand, hash_int(0, place), node));
  int visits = GPOINTER_TO_INT(g_hash_table_lookup(errand->visits, scene));
  g_hash_table_insert(errand->visits, scene, GINT_TO_POINTER(visits + 1));
  return visits;
}

/* How much further from the goal a guard has been drawn. Counting that as progress makes backing
 * out of a guarded passage cost nothing, and getting past the guard then pays. */
static double follow_lured(const Errand *errand, Node *node) {
  const Mover *mover = errand->mover;
  int chaser = mover->way_back ? nearest_chaser(mover->patrol) : NO_INDEX;
  int guard = chaser == NO_INDEX ? node->lured : chaser;
  if (guard == NO_INDEX)
    return 0;
  double distance =
      compass_foothold(mover->compass, patrol_guard_body(mover->patrol, guard)->position).distance;
  if (isinf(distance))
    return 0;
  if (guard != node->lured)
    node->lured_from = distance;
  node->lured = guard;
  return real_max(0, distance - node->lured_from);
}

/* States that agree on this are taken to have the same future. */
static uint64_t situation(const Errand *errand, const Node *node) {
  const PatrolWorld *patrol = errand->mover->patrol;
  uint64_t hash = hash_cell(hash_lured(errand, 0, node), patrol->player->body.position,
                            errand->roadmap->spacing);
  hash = hash_int(hash_int(hash, errand->world->status->tick / MOVE_TICKS), node->sightings);
  return hash_int(hash, (int64_t)floor(patrol->player->heading / HEADING_SECTOR));
}

/* A goal reached a moment before being caught is a dead end for the next errand. */
static bool has_escape(Errand *errand) {
  if (errand->world->status->verdict.outcome == OUTCOME_WON)
    return true;
  Mover aimless = *errand->mover;
  aimless.goal = NULL;
  world_save(errand->world, errand->arrival);
  for (int move = MOVE_WAIT; move < MOVE_COUNT; move++) {
    world_restore(errand->world, errand->arrival);
    Ending ending = ENDED_MIDWAY;
    for (int i = 0; i < ESCAPE_MOVES && ending == ENDED_MIDWAY; i++)
      ending = move_play(&aimless, move, NULL).ending;
    if (ending != ENDED_BADLY)
      return true;
  }
  return false;
}

/* Adds the state that a move leads to, if it is worth going on from. True if it ends the errand. */
static bool try_move(Errand *errand, int parent, int move) {
  const Mover *mover = errand->mover;
  MoveResult result = move_play(mover, move, NULL);
  const Node *before = &errand->nodes.items[parent];
  Node node = {.parent = parent,
               .move = move,
               .sightings = before->sightings + result.sightings,
               .lured = before->lured,
               .lured_from = before->lured_from};
  if (result.ending != ENDED_BADLY &&
      (result.ending == ENDED_AT_GOAL || roadmap_is_stale(errand->roadmap))) {
    array_push(&errand->nodes, node);
    return has_escape(errand);
  }

  /* Going onward is never a repeat: a narrow gap may need just the place that it leads to. */
  if (result.ending != ENDED_BADLY &&
      !g_hash_table_add(errand->met, GSIZE_TO_POINTER(situation(errand, &node))) &&
      move != MOVE_ONWARD && move != MOVE_LURE)
    return false;
  Foothold foothold = compass_foothold(mover->compass, mover->patrol->player->body.position);
  if (foothold.place == NO_INDEX)
    return false;
  if (result.ending == ENDED_BADLY) {
    errand->roadmap->places.items[foothold.place].setbacks++;
    return false;
  }
  double cost = (foothold.distance - follow_lured(errand, &node)) / errand->roadmap->reach +
                (mover->way_back ? LURING_SIGHTING_COST : SIGHTING_COST) * node.sightings +
                rng_real(errand->rng, 0, JITTER);
  cost += REVISIT_COST * count_visit(errand, &node, foothold.place);
  queue_push(&errand->queue, errand->nodes.count, cost);
  array_push(&errand->nodes, node);
  return false;
}

/* Most of a way is unguarded, so the other moves wait until going onward has stopped paying. */
static bool expand(Errand *errand, QueueEntry entry) {
  int node = entry.item;
  go_to(errand, node, NULL);
  keep_snapshot(errand, node);
  if (!errand->nodes.items[node].has_gone_onward) {
    errand->nodes.items[node].has_gone_onward = true;
    queue_push(&errand->queue, node, entry.cost + DODGE_COST);
    return try_move(errand, node, MOVE_ONWARD);
  }
  world_save(errand->world, errand->origin);
  for (int move = MOVE_ONWARD + 1; move < MOVE_COUNT; move++) {
    if (effort_is_over(errand->mover->effort))
      break;
    world_restore(errand->world, errand->origin);
    if (move == MOVE_LURE &&
        (!errand->mover->way_back || nearest_chaser(errand->mover->patrol) == NO_INDEX))
      continue;
    if (try_move(errand, node, move))
      return true;
  }
  return false;
}

static void errand_clear(Errand *errand) {
  for (int i = 0; i < errand->nodes.count; i++)
    g_free(errand->nodes.items[i].snapshot);
  array_free(&errand->nodes);
  array_free(&errand->lineage);
  array_free(&errand->queue);
  g_hash_table_unref(errand->met);
  g_hash_table_unref(errand->visits);
  g_free(errand->origin);
  g_free(errand->arrival);
}

ErrandResult errand_run(const Mover *mover, Roadmap *roadmap, int expansions, Rng *rng,
                        GArray *inputs) {
  World *world = &mover->patrol->world;
  Errand errand = {.mover = mover,
                   .roadmap = roadmap,
                   .world = world,
                   .rng = rng,
                   .met = g_hash_table_new(NULL, NULL),
                   .visits = g_hash_table_new(NULL, NULL),
                   .origin = g_malloc(world->state_size),
                   .arrival = g_malloc(world->state_size)};
  array_push(&errand.nodes, (Node){.parent = NO_INDEX, .lured = NO_INDEX});
  keep_snapshot(&errand, 0);
  Foothold start = compass_foothold(mover->compass, mover->patrol->player->body.position);
  queue_push(&errand.queue, 0, start.distance / roadmap->reach);

  ErrandResult result = {0};
  while (!result.succeeded && errand.queue.count && expansions-- > 0 &&
         !effort_is_over(mover->effort))
    result.succeeded = expand(&errand, queue_pop(&errand.queue));
  if (result.succeeded) {
    go_to(&errand, errand.nodes.count - 1, inputs);
    result.sightings = errand.nodes.items[errand.nodes.count - 1].sightings;
    result.succeeded = !mover->effort->is_over;
  }
  errand_clear(&errand);
  return result;
}
