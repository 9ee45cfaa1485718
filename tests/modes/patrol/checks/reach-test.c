/* What the player can get to: gaps, keys and triggers in order, and large maps. */
#include "support/tiles.h"

#define KEYED(key) ", 'key': " #key
#define PLATE(id, west, east, door)                                                                \
  ENTITY(id, "area", BOX(west, 5, east, 6) TRIGGER_AT("enter", "open-door", door))
/* A thin wall at x = 0, with a gap round y = 0. */
#define SLIT(south, north)                                                                         \
  ENTITY(2, "wall", LINE(0, -10, 0, south) ", 'thickness': 0")                                     \
  ENTITY(3, "wall", LINE(0, north, 0, 10) ", 'thickness': 0")

typedef struct {
  const char *name, *entities, *findings;
} Case;

static const Case cases[] = {
    {"key-before-its-door", PLAYER GATE(2, 0, KEYED(3)) KEY(3, -5, 5) TREASURE(9, 5, 0), ""},
    {"key-behind-its-door", PLAYER GATE(2, 0, KEYED(3)) KEY(3, 5, 5) TREASURE(9, 5, 0),
     "error unreachable 3, error unreachable 9"},
    {"keys-in-order",
     PLAYER GATE(2, 4, KEYED(4)) GATE(3, -2, KEYED(5)) KEY(4, 1, 0) KEY(5, -5, 0) TREASURE(9, 8, 0),
     ""},
    {"keys-swapped",
     PLAYER GATE(2, 4, KEYED(5)) GATE(3, -2, KEYED(4)) KEY(4, 1, 0) KEY(5, -5, 0) TREASURE(9, 8, 0),
     "error unreachable 4, error unreachable 9"},
    {"key-then-trigger-then-key",
     PLAYER GATE(2, 6, KEYED(7)) GATE(3, 2, "") GATE(4, -2, KEYED(5)) KEY(5, -5, 0)
         PLATE(6, -1, 1, 3) KEY(7, 4, 0) TREASURE(9, 8, 0),
     ""},
    {"trigger-behind-its-door", PLAYER GATE(2, 0, "") PLATE(6, 3, 4, 2) TREASURE(9, 8, 0),
     "error unreachable 9, warning unreachable 6, warning trigger-cannot-fire 6"},
    {"trigger-on-leaving",
     PLAYER GATE(2, 0, "") ENTITY(
         6, "area", BOX(-10, -10, -1, 10) TRIGGER_AT("leave", "open-door", 2)) TREASURE(9, 8, 0),
     ""},
    {"trigger-on-leaving-through-its-door",
     PLAYER GATE(2, 0, "") ENTITY(
         6, "area", BOX(-10, -10, 0, 10) TRIGGER_AT("leave", "open-door", 2)) TREASURE(9, 8, 0),
     "error unreachable 9, warning trigger-cannot-fire 6"},
    {"open-door", PLAYER GATE(2, 0, ", 'open': true") TREASURE(9, 8, 0), ""},
    {"small-player",
     ENTITY(1, "player", AT(-8, 0) ", 'radius': 0.3") SLIT(-0.35, 0.35) TREASURE(9, 8, 0), ""},
    {"large-player",
     ENTITY(1, "player", AT(-8, 0) ", 'radius': 0.5") SLIT(-0.45, 0.45) TREASURE(9, 8, 0),
     "error unreachable 9"},

    /* In a gap of 0.48 m the player's centre gets to x = -0.32, and touches up to x = 0.48. */
    {"touch-across-a-gap", PLAYER SLIT(-0.24, 0.24) TREASURE(9, 0.45, 0), ""},
    {"too-far-across-a-gap", PLAYER SLIT(-0.24, 0.24) TREASURE(9, 0.51, 0), "error unreachable 9"},
    {"touch-through-a-crack", PLAYER SLIT(-0.02, 0.02) TREASURE(9, 0.2, 0), ""},
    {"no-touch-through-a-wall", PLAYER SLIT(0, 0) TREASURE(9, 0.2, 0), "error unreachable 9"},
    {"key-across-a-gap",
     PLAYER SLIT(-0.24, 0.24) KEY(4, 0.4, 0) ENTITY(5, "door", LINE(-10, 5, 0, 5) KEYED(4))
         TREASURE(9, -5, 8),
     ""},
    {"no-key-through-a-wall",
     PLAYER SLIT(0, 0) KEY(4, 0.2, 0) ENTITY(5, "door", LINE(-10, 5, 0, 5) KEYED(4))
         TREASURE(9, -5, 8),
     "error unreachable 4, error unreachable 9"},
};

static void test_case(gconstpointer data) {
  const Case *row = data;
  g_autoptr(Level) level = yard(row->entities);
  assert_findings(level, row->findings);
}

/* One jamb and all that lies beyond it: a round-ended wall, a square block or a pointed one. */
static void add_jamb(Level *level, int style, Vec2 tip, Vec2 away) {
  Vec2 far = vec2_along(tip, away, 50);
  Vec2 across = vec2_left(away);
  const Vec2 shapes[3][4] = {
      {vec2_along(tip, away, 0.2), far},
      {vec2_add(tip, across), vec2_sub(tip, across), vec2_sub(far, across), vec2_add(far, across)},
      {tip, vec2_add(far, across), vec2_sub(far, across)}};
  const int counts[] = {2, 4, 3};
  entity_set_points(level_add(level, style ? &obstacle_kind : &wall_kind, vec2(0, 0)),
                    shapes[style], counts[style]);
}

static void test_gaps_at_any_angle_and_offset(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int i = 0; i < 900; i++) {
    double width = i % 2 ? 0.9 : 0.7;
    Vec2 middle = {0, 0};
    middle.x = g_rand_double_range(rand, -3, 3);
    middle.y = g_rand_double_range(rand, -3, 3);
    Vec2 along = angle_direction(g_rand_double_range(rand, 0, 360));
    g_autoptr(Level) level = yard("");
    level_add(level, &player_kind, vec2_along(middle, vec2_left(along), 5));
    level_add(level, &treasure_kind, vec2_along(vec2_add(middle, along), vec2_left(along), -5));
    add_jamb(level, i / 2 % 3, vec2_along(middle, along, width / 2), along);
    add_jamb(level, i / 6 % 3, vec2_along(middle, along, -width / 2), vec2_scale(along, -1));
    assert_findings(level, i % 2 ? "" : "error unreachable 2");
  }
}

/* Frees the tiles. Adds to the counts of treasures that are in reach and out of it. */
static void compare_with_flood_fill(Tiles map, double degrees, int counts[2]) {
  g_autoptr(Level) level = tiles_to_level(map, 1, degrees);
  g_autoptr(GString) expected = g_string_new(NULL);
  tiles_flood(map);
  LEVEL_FOR_EACH (slot, level, &treasure_kind) {
    Vec2 centre = vec2_rotate(level_get(level, slot)->position, angle_direction(-degrees));
    gboolean is_cut_off = map.tiles[(int)centre.y * map.size + (int)centre.x] != TILE_FLOODED;
    counts[is_cut_off]++;
    if (is_cut_off)
      g_string_append_printf(expected, "%serror unreachable %d", expected->len ? ", " : "", slot);
  }
  assert_findings(level, expected->str);
  g_free(map.tiles);
}

/* The player may sink a ten-millionth of a metre into each side of a gap. */
static void test_agrees_with_play_at_the_tolerance(void) {
  int passes = 0;
  for (int short_by = 0; short_by < 40; short_by += 3) {
    g_autofree char *entities = g_strdup_printf(
        PLAYER TREASURE(7, 5, 0) ENTITY(2, "wall", "'points': [[0, 10], [0, %1$de-9]]")
            ENTITY(3, "wall", "'points': [[0, -10], [0, -%1$de-9]]"),
        600000000 - 5 * short_by);
    g_autoptr(Level) level = yard(entities);
    g_autoptr(Trial) trial = trial_for_level(level, NAN);
    trial_sprint(trial, 1, 0, 100);
    gboolean is_won = trial_outcome(trial) == OUTCOME_WON;
    passes += is_won;
    assert_findings(level, is_won ? "" : "error unreachable 7");
  }
  g_assert_cmpint(passes, ==, 7);
}

static void test_agrees_with_a_flood_fill(void) {
  int counts[2] = {0, 0};
  for (int seed = 0; seed < 40; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    Tiles map = tiles_scatter(rand, 8 + seed % 13, 0.4);
    compare_with_flood_fill(map, seed % 2 ? g_rand_double_range(rand, 0, 360) : 45 * seed / 2.0,
                            counts);
  }
  g_assert_cmpint(MIN(counts[0], counts[1]), >, 1000);
}

static void test_large_cave(void) {
  int counts[2] = {0, 0};
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  compare_with_flood_fill(tiles_scatter(rand, 100, 0.36), 0, counts);
  g_assert_cmpint(MIN(counts[0], counts[1]), >, 200);
}

static void test_large_maze(void) {
  int counts[2] = {0, 0};
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  compare_with_flood_fill(tiles_maze(rand, 101, 20), 17, counts);
  g_assert_cmpint(MIN(counts[0], counts[1]), >, 200);
}

static void test_shading(void) {
  g_autoptr(Level) level = yard(PLAYER GATE(2, -2, KEYED(3)) KEY(3, -5, 5) FENCE(4, 4)
                                    ENTITY(5, "obstacle", BOX(6, 6, 9, 9)));
  g_autoptr(Shading) shading = analysis_of(level->mode)->shade_unreachable(level, NULL);
  g_assert_cmpfloat(shade_at(shading, -5, 0), ==, 0);
  g_assert_cmpfloat(shade_at(shading, 1, 0), ==, 0);
  g_assert_cmpfloat(shade_at(shading, 4, 0), ==, 0);
  g_assert_cmpfloat(shade_at(shading, 7, 7), ==, 0);
  g_assert_cmpfloat(shade_at(shading, 7, 0), ==, 1);

  g_autoptr(Level) deserted = yard(FENCE(4, 4));
  g_autoptr(Shading) blank = analysis_of(level->mode)->shade_unreachable(deserted, NULL);
  g_assert_cmpfloat(shade_at(blank, 7, 0) + shade_at(blank, -7, 0), ==, 0);
}

static void test_shading_agrees_with_a_flood_fill(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(5);
  Tiles map = tiles_scatter(rand, 30, 0.38);
  g_autoptr(Level) level = tiles_to_level(map, 100, 0);
  /* Every cell's centre is 0.125 m from its tile's, where this much just fits. */
  ((Entity *)level_get(level, FIRST_ENTITY_SLOT))->radius = 0.3;
  g_autoptr(Shading) shading = analysis_of(level->mode)->shade_unreachable(level, NULL);
  tiles_flood(map);
  for (int y = 0; y < map.size; y++)
    for (int x = 0; x < map.size; x++)
      g_assert_cmpfloat(shade_at(shading, x + 0.5, y + 0.5), ==,
                        map.tiles[y * map.size + x] == TILE_OPEN);
  g_free(map.tiles);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_CASES("/reach/", cases, test_case)
  g_test_add_func("/reach/gaps-at-any-angle-and-offset", test_gaps_at_any_angle_and_offset);
  g_test_add_func("/reach/agrees-with-a-flood-fill", test_agrees_with_a_flood_fill);
  g_test_add_func("/reach/large-cave", test_large_cave);
  g_test_add_func("/reach/large-maze", test_large_maze);
  g_test_add_func("/reach/shading", test_shading);
  g_test_add_func("/reach/shading-agrees-with-a-flood-fill", test_shading_agrees_with_a_flood_fill);
  g_test_add_func("/reach/agrees-with-play-at-the-tolerance",
                  test_agrees_with_play_at_the_tolerance);
  return g_test_run();
}
