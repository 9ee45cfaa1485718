#include "modes/patrol/bot/explorer.h"

#include "modes/patrol/bot/gambits.h"
#include "modes/patrol/bot/progress.h"

/* It starts afresh once it holds this much. */
#define ARCHIVE_BYTES ((size_t)32 << 20)

/* In strides: the cells that tell states apart, for the player and for a guard. */
#define PLAYER_CELL 1.5
#define GUARD_CELL 3.0

enum { MOST_GAMBITS = 4, TOURNAMENT = 3, STREAM_EXPLORER = 2, WORK_PER_GAMBIT = 20 };

/* A gambit depends only on the state and its seed, so these are all that a run is kept as. */
typedef struct {
  int32_t parent;
  Gambit gambit;
} Link;

typedef struct {
  int32_t link; /* NO_INDEX for the start */
  int32_t tick, tries;
  void *snapshot;
} Cell;

/* The cells in which the same has been done, and the guards are doing the same. */
typedef struct {
  ARRAY(int) cells;
  int treasures_left;
} Stage;

struct Explorer {
  GambitPlayer *player;
  PatrolWorld *patrol;
  const Roadmap *roadmap;
  SearchMonitor *monitor;
  Rng rng;
  void *start;
  ARRAY(Link) links;
  ARRAY(Cell) cells;
  ARRAY(Stage) stages;
  GHashTable *cell_numbers, *stage_numbers; /* by hash, from 1 */
};

static uint64_t hash_stage(const PatrolWorld *patrol) {
  uint64_t hash = hash_int(progress_hash(patrol), patrol->alarm->end_tick != 0);
  for (int i = 0; i < patrol->def.triggers.count; i++)
    hash = hash_int(hash, patrol->countdowns[i].due_tick != 0);
  for (int i = 0; i < patrol->def.guards.count; i++)
    hash = hash_int(hash, patrol_guard(patrol, i)->state);
  return hash;
}

/* A guard who is at work far away makes no difference yet. */
static uint64_t hash_places(const Explorer *explorer, uint64_t hash) {
  const PatrolWorld *patrol = explorer->patrol;
  double stride = explorer->roadmap->max_edge;
  Vec2 player = patrol->player->body.position;
  hash = hash_cell(hash_int(hash, patrol_throws_left(patrol) > 0), player, PLAYER_CELL * stride);
  for (int i = 0; i < patrol->def.guards.count; i++) {
    Vec2 guard = patrol_guard_body(patrol, i)->position;
    if (patrol_guard(patrol, i)->state != GUARD_PATROL ||
        vec2_distance(guard, player) <
            patrol->def.guards.items[i].params.sense_radius + GUARD_CELL * stride)
      hash = hash_cell(hash, guard, GUARD_CELL * stride);
  }
  return hash;
}

/* Numbers the hash as `count`, if it is new. */
static int number_of(GHashTable *numbers, uint64_t hash, int count) {
  int number = GPOINTER_TO_INT(g_hash_table_lookup(numbers, GSIZE_TO_POINTER(hash)));
  if (number == 0)
    g_hash_table_insert(numbers, GSIZE_TO_POINTER(hash), GINT_TO_POINTER(count + 1));
  return number ? number - 1 : count;
}

/* False if such a state has been reached as soon before. */
static bool archive(Explorer *explorer, int link) {
  const PatrolWorld *patrol = explorer->patrol;
  uint64_t hash = hash_stage(patrol);
  int index = number_of(explorer->cell_numbers, hash_places(explorer, hash), explorer->cells.count);
  if (index == explorer->cells.count) {
    int stage = number_of(explorer->stage_numbers, hash, explorer->stages.count);
    if (stage == explorer->stages.count)
      array_push(&explorer->stages, (Stage){.treasures_left = patrol->tally->required_left});
    array_push(&explorer->stages.items[stage].cells, index);
    array_push(&explorer->cells,
               (Cell){.tick = G_MAXINT32, .snapshot = g_malloc(patrol->world.state_size)});
  }
  Cell *cell = &explorer->cells.items[index];
  if (cell->tick <= patrol->world.status->tick)
    return false;
  cell->link = link;
  cell->tick = patrol->world.status->tick;
  world_save(&patrol->world, cell->snapshot);
  return true;
}

static void forget(Explorer *explorer) {
  while (explorer->cells.count)
    g_free(explorer->cells.items[--explorer->cells.count].snapshot);
  for (; explorer->stages.count; explorer->stages.count--)
    array_free(&explorer->stages.items[explorer->stages.count - 1].cells);
  explorer->links.count = 0;
  g_hash_table_remove_all(explorer->cell_numbers);
  g_hash_table_remove_all(explorer->stage_numbers);
}

Explorer *explorer_new(PatrolWorld *patrol, Roadmap *roadmap, SearchMonitor *monitor,
                       bool must_hide) {
  Explorer *explorer = g_new(Explorer, 1);
  *explorer =
      (Explorer){.player = gambit_player_new(patrol, roadmap, monitor, must_hide),
                 .patrol = patrol,
                 .roadmap = roadmap,
                 .monitor = monitor,
                 .rng = rng_stream(patrol->def.seed, NO_ENTITY, STREAM_EXPLORER + must_hide),
                 .start = g_malloc(patrol->world.state_size),
                 .cell_numbers = g_hash_table_new(NULL, NULL),
                 .stage_numbers = g_hash_table_new(NULL, NULL)};
  world_save(&patrol->world, explorer->start);
  return explorer;
}

void explorer_free(Explorer *explorer) {
  forget(explorer);
  gambit_player_free(explorer->player);
  array_free(&explorer->links);
  array_free(&explorer->cells);
  array_free(&explorer->stages);
  g_hash_table_unref(explorer->cell_numbers);
  g_hash_table_unref(explorer->stage_numbers);
  g_free(explorer->start);
  g_free(explorer);
}

static const Stage *choose_stage(Explorer *explorer) {
  g_assert(explorer->stages.count > 0);
  const Stage *best = NULL;
  for (int i = rng_int(&explorer->rng, 1, TOURNAMENT); !best || i > 0; i--) {
    const Stage *stage =
        &explorer->stages.items[rng_int(&explorer->rng, 0, explorer->stages.count - 1)];
    if (!best || stage->treasures_left < best->treasures_left)
      best = stage;
  }
  return best;
}

static Cell *choose_cell(Explorer *explorer) {
  const Stage *stage = choose_stage(explorer);
  Cell *best = NULL;
  for (int i = 0; i < TOURNAMENT; i++) {
    Cell *cell =
        &explorer->cells
             .items[stage->cells.items[rng_int(&explorer->rng, 0, stage->cells.count - 1)]];
    if (!best || cell->tries < best->tries)
      best = cell;
  }
  return best;
}

static void record(Explorer *explorer, int last, GArray *inputs) {
  g_autoptr(GArray) gambits = g_array_new(FALSE, FALSE, sizeof(Gambit));
  for (int link = last; link != NO_INDEX; link = explorer->links.items[link].parent)
    g_array_append_val(gambits, explorer->links.items[link].gambit);
  world_restore(&explorer->patrol->world, explorer->start);
  for (guint i = gambits->len; i > 0; i--)
    gambit_play(explorer->player, g_array_index(gambits, Gambit, i - 1), inputs);
}

bool explorer_advance(Explorer *explorer, GArray *inputs) {
  World *world = &explorer->patrol->world;
  if (explorer->cells.count == 0 ||
      explorer->cells.count * world->state_size + explorer->links.count * sizeof(Link) >
          ARCHIVE_BYTES) {
    forget(explorer);
    world_restore(world, explorer->start);
    archive(explorer, NO_INDEX);
  }
  Cell *cell = choose_cell(explorer);
  cell->tries++;
  world_restore(world, cell->snapshot);
  int link = cell->link;
  int links_in_use = explorer->links.count;
  for (int left = rng_int(&explorer->rng, 0, MOST_GAMBITS); left >= 0; left--) {
    Gambit gambit = {.seed = rng_next(&explorer->rng), .is_dash = left == 0};
    array_push(&explorer->links, (Link){.parent = link, .gambit = gambit});
    link = explorer->links.count - 1;
    explorer->monitor->work += WORK_PER_GAMBIT;
    if (!gambit_play(explorer->player, gambit, NULL))
      break;
    if (world->status->verdict.outcome == OUTCOME_WON) {
      record(explorer, link, inputs);
      return true;
    }
    if (archive(explorer, link))
      links_in_use = explorer->links.count;
  }
  explorer->links.count = links_in_use;
  return false;
}
