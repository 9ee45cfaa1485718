#include "support/generated-maps.h"

#include <time.h>

enum { ROOM = 10, ROCK_PERCENT = 50, SMOOTHINGS = 4 };

typedef struct {
  MapRecipe recipe;
  GRand *rand;
  GString *entities;
  int last_id;
  GArray *spots; /* Vec2: free places for the player, guards and treasure */
} Draft;

static Draft draft_new(MapRecipe recipe) {
  return (Draft){recipe, g_rand_new_with_seed(recipe.seed), g_string_new(NULL), 0,
                 g_array_new(FALSE, FALSE, sizeof(Vec2))};
}

static void begin_entity(Draft *draft, const char *kind) {
  const char *separator = draft->last_id ? ", " : "";
  g_string_append_printf(draft->entities, "%s{'id': %d, 'kind': '%s', ", separator,
                         ++draft->last_id, kind);
}

/* In whole centimetres, which no locale writes differently. */
static void append_point(Draft *draft, Vec2 point) {
  g_string_append_printf(draft->entities, "[%lde-2, %lde-2]", lround(point.x * 100),
                         lround(point.y * 100));
}

static void add_shape(Draft *draft, const char *kind, Polygon shape, const char *members) {
  begin_entity(draft, kind);
  g_string_append_printf(draft->entities, "%s'points': [", members);
  for (int i = 0; i < shape.count; i++) {
    append_point(draft, shape.points[i]);
    g_string_append(draft->entities, i + 1 < shape.count ? ", " : "]}");
  }
}

static Vec2 add_at_spot(Draft *draft, const char *kind, const char *members, Vec2 avoided) {
  Vec2 spot;
  do
    spot =
        g_array_index(draft->spots, Vec2, g_rand_int_range(draft->rand, 0, (int)draft->spots->len));
  while (vec2_distance(spot, avoided) < 8);
  begin_entity(draft, kind);
  g_string_append_printf(draft->entities, "%s'position': ", members);
  append_point(draft, spot);
  g_string_append_c(draft->entities, '}');
  return spot;
}

static Level *draft_finish(Draft *draft) {
  MapRecipe recipe = draft->recipe;
  Vec2 start = add_at_spot(draft, "player", "", vec2(INFINITY, 0));
  for (int i = 0; i < recipe.treasures; i++)
    add_at_spot(draft, "treasure", "", start);
  for (int i = 0; i < recipe.guards; i++)
    add_at_spot(draft, "guard",
                i % 2 ? "'route': {'type': 'random'}, "
                      : "'route': {'type': 'random'}, 'speed': 1.5, 'chase_speed': 4, 'memory': 2, "
                        "'sense_radius': 6, 'field_of_view': 90, 'hearing_radius': 6, ",
                start);
  g_autofree char *members =
      g_strdup_printf("'bounds': [0, 0, %d, %d], 'rules': {'controls': '%s'},", recipe.size,
                      recipe.size, recipe.controls);
  Level *level = test_level(members, draft->entities->str);
  g_rand_free(draft->rand);
  g_string_free(draft->entities, TRUE);
  g_array_unref(draft->spots);
  return level;
}

static void add_wall(Draft *draft, Vec2 from, Vec2 to) {
  add_shape(draft, "wall", (Polygon){(Vec2[]){from, to}, 2}, "'thickness': 0.2, ");
}

static void add_side(Draft *draft, Vec2 corner, Vec2 direction, bool has_doorway) {
  Vec2 end = vec2_along(corner, direction, ROOM);
  if (!has_doorway) {
    add_wall(draft, corner, end);
    return;
  }
  /* The walls' round ends take 0.1 m from each side. */
  double offset = g_rand_int_range(draft->rand, 100, 780) / 100.0;
  add_wall(draft, corner, vec2_along(corner, direction, offset));
  add_wall(draft, vec2_along(corner, direction, offset + 1.2), end);
}

Level *generate_rooms(MapRecipe recipe) {
  Draft draft = draft_new(recipe);
  for (int y = 0; y < recipe.size; y += ROOM)
    for (int x = 0; x < recipe.size; x += ROOM) {
      /* A way west or south from every room joins them all, and some have both. */
      bool opens_west = y == 0 || (x > 0 && g_rand_boolean(draft.rand));
      bool opens_both = g_rand_int_range(draft.rand, 0, 4) == 0;
      if (x > 0)
        add_side(&draft, vec2(x, y), vec2(0, 1), opens_west || opens_both);
      if (y > 0)
        add_side(&draft, vec2(x, y), vec2(1, 0), !opens_west || opens_both);
      for (int i = 0; i < 4; i++) {
        Vec2 spot = {0};
        spot.x = x + g_rand_double_range(draft.rand, 1, ROOM - 1);
        spot.y = y + g_rand_double_range(draft.rand, 1, ROOM - 1);
        g_array_append_val(draft.spots, spot);
      }
    }
  return draft_finish(&draft);
}

typedef enum { TILE_OPEN, TILE_ROCK, TILE_JOINED } Tile;

static bool is_rim(int size, int tile) {
  return tile < size || tile >= size * (size - 1) || tile % size == 0 || tile % size == size - 1;
}

static void smooth(Tile *tiles, int size) {
  g_autofree Tile *before = g_memdup2(tiles, sizeof(Tile) * size * size);
  for (int tile = 0; tile < size * size; tile++) {
    int rocks = 0;
    for (int i = 0; i < 9 && !is_rim(size, tile); i++)
      rocks += before[tile + (i / 3 - 1) * size + i % 3 - 1] == TILE_ROCK;
    tiles[tile] = is_rim(size, tile) || rocks >= 5 ? TILE_ROCK : TILE_OPEN;
  }
}

static void flood(Tile *tiles, int size, int start) {
  g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(int));
  tiles[start] = TILE_JOINED;
  g_array_append_val(pending, start);
  for (guint i = 0; i < pending->len; i++)
    for (int side = 0; side < 4; side++) {
      int next = g_array_index(pending, int, i) + (side < 2 ? 1 : size) * (side % 2 ? 1 : -1);
      if (tiles[next] == TILE_OPEN) {
        tiles[next] = TILE_JOINED;
        g_array_append_val(pending, next);
      }
    }
}

/* Digs from a cavern towards the middle until it meets what is already joined. */
static void join(Tile *tiles, int size, int start) {
  for (int tile = start; tiles[tile] != TILE_JOINED;) {
    tiles[tile] = TILE_OPEN;
    if (tile % size != size / 2)
      tile += tile % size < size / 2 ? 1 : -1;
    else
      tile += tile / size < size / 2 ? size : -size;
  }
  flood(tiles, size, start);
}

Level *generate_cave(MapRecipe recipe) {
  Draft draft = draft_new(recipe);
  int size = recipe.size;
  g_autofree Tile *tiles = g_new0(Tile, (gsize)size * size);
  for (int tile = 0; tile < size * size; tile++)
    tiles[tile] = g_rand_int_range(draft.rand, 0, 100) < ROCK_PERCENT ? TILE_ROCK : TILE_OPEN;
  for (int i = 0; i < SMOOTHINGS; i++)
    smooth(tiles, size);
  flood(tiles, size, size / 2 * size + size / 2);
  for (int tile = 0; tile < size * size; tile++)
    if (tiles[tile] == TILE_OPEN)
      join(tiles, size, tile);

  for (int y = 0; y < size; y++)
    for (int x = 0; x < size; x++) {
      Vec2 centre = vec2(x + 0.5, y + 0.5);
      Vec2 corners[4];
      box_corners(box_around(centre, 0.5), corners);
      if (tiles[y * size + x] == TILE_ROCK)
        add_shape(&draft, "obstacle", (Polygon){corners, 4}, "");
      else
        g_array_append_val(draft.spots, centre);
    }
  return draft_finish(&draft);
}

BotRun run_bot(const Level *level, double seed, double time_limit) {
  clock_t began = clock();
  g_autoptr(Replay) replay =
      patrol_bot_search(level, &(SearchOptions){.seed = seed, .time_limit = time_limit});
  BotRun run = {.found = replay != NULL, .seconds = (double)(clock() - began) / CLOCKS_PER_SEC};
  if (!replay)
    return run;

  g_autoptr(Trial) trial = trial_for_level(level, replay->seed);
  for (guint i = 0; i < replay->inputs->len; i++) {
    Input input = g_array_index(replay->inputs, Input, i);
    run.used_aid |= input.unseen;
    trial_hold(trial, input, 1);
  }
  run.won = trial_outcome(trial) == OUTCOME_WON;
  run.sightings = trial_count(trial, EVENT_PLAYER_SPOTTED);
  run.ticks = (int)replay->inputs->len;
  return run;
}
