#include "analysis/patrol/bot-errand.h"

#include "analysis/patrol/bot-queue.h"

/* Beyond this, a state is found again by playing the moves that led to it. */
#define SNAPSHOT_BYTES ((size_t)48 << 20)

/* In strides from the goal. Crowded places cost more, which turns the search to waiting and to
 * detours when the direct way is watched. */
#define REVISIT_COST 0.4
#define DODGE_COST 0.5
#define SIGHTING_COST 12.0
#define JITTER 0.3

enum { HEADING_SECTOR = 30, ESCAPE_MOVES = 3 };

typedef struct {
  int32_t parent, move;
  int32_t sightings;
  bool has_gone_onward;
  void *snapshot; /* may be NULL */
} Node;

typedef struct {
  const Mover *mover;
  Roadmap *roadmap;
  World *world;
  Rng *rng;
  ARRAY(Node) nodes;
  ARRAY(int) lineage;
  Queue queue;
  GHashTable *met; /* situations */
  int *visits;     /* for each place */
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

/* States that agree on this are taken to have the same future. */
static uint64_t situation(const Errand *errand, int sightings) {
  const PatrolWorld *patrol = errand->mover->patrol;
  Vec2 cell = vec2_scale(patrol->player->body.position, 1 / errand->roadmap->spacing);
  uint64_t hash = hash_int(hash_int(0, (int64_t)floor(cell.x)), (int64_t)floor(cell.y));
  hash = hash_int(hash_int(hash, errand->world->status->tick / MOVE_TICKS), sightings);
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
  Node node = {.parent = parent,
               .move = move,
               .sightings = errand->nodes.items[parent].sightings + result.sightings};
  if (result.ending != ENDED_BADLY &&
      (result.ending == ENDED_AT_GOAL || roadmap_is_stale(errand->roadmap))) {
    array_push(&errand->nodes, node);
    return has_escape(errand);
  }

  /* Going onward is never a repeat: a narrow gap may need just the place that it leads to. */
  if (result.ending != ENDED_BADLY &&
      !g_hash_table_add(errand->met, GSIZE_TO_POINTER(situation(errand, node.sightings))) &&
      move != MOVE_ONWARD)
    return false;
  Foothold foothold = compass_foothold(mover->compass, mover->patrol->player->body.position);
  if (foothold.place == NO_INDEX)
    return false;
  if (result.ending == ENDED_BADLY) {
    errand->roadmap->places.items[foothold.place].setbacks++;
    return false;
  }
  double cost = foothold.distance / errand->roadmap->reach + SIGHTING_COST * node.sightings +
                REVISIT_COST * errand->visits[foothold.place]++ + rng_real(errand->rng, 0, JITTER);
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
  g_free(errand->visits);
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
                   .visits = g_new0(int, roadmap->places.count),
                   .origin = g_malloc(world->state_size),
                   .arrival = g_malloc(world->state_size)};
  array_push(&errand.nodes, (Node){.parent = NO_INDEX});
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
