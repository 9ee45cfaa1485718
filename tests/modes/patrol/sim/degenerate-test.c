/* Odd levels within the limits are checked and played like any other. */
#include "support/extremes.h"

#define SPOT "'points': [[3, 0], [3, 0]]"
#define FLAT_SPOT "'points': [[5, 5], [5, 5], [5, 5]]"

static void test_shapes_without_extent(void) {
  g_autoptr(Level) level = yard(
      PLAYER ENTITY(2, "wall", SPOT) ENTITY(3, "door", SPOT ", 'open': true")
          ENTITY(4, "obstacle", FLAT_SPOT) ENTITY(5, "area", FLAT_SPOT)
              ENTITY(6, "treasure-field", FLAT_SPOT) ENTITY(7, "exit", FLAT_SPOT) ENTITY(
                  8, "guard", AT(-5, 8) ", 'route': {'type': 'path', 'steps': [[0, 0], [0, 0]]}"));
  g_autofree char *found = findings_of(level);
  assert_contains(found, "warning no-area 5");
  assert_contains(found, "error no-area 7");

  /* A wall of no length is a post: half its thickness and the player's radius from (3, 0). */
  g_autoptr(Trial) trial = trial_for_level(level, NAN);
  trial_move(trial, 1, 0, 3 * TICKS_PER_SECOND);
  assert_at(trial_place(trial, 1), 3 - 0.2 - 0.4, 0);
  assert_at(trial_place(trial, 8), -5, 8);
  g_assert_cmpint(trial->patrol->def.treasures.count, ==, 0);
}

static void test_guards_on_one_spot_disperse(void) {
  enum { GUARDS = 200 };
  g_autoptr(Level) level = guard_heap(GUARDS);
  assert_findings(level, "warning no-goal -1");
  g_autoptr(Trial) trial = trial_for_level(level, NAN);
  trial_wait(trial, TICKS_PER_SECOND / 2);
  int gone = 0;
  for (int i = 0; i < GUARDS; i++) {
    double distance = vec2_distance(patrol_guard_body(trial->patrol, i)->position, vec2(7, 9));
    g_assert_cmpfloat(distance, <, 0.5 + 1e-6);
    gone += distance > 0.25;
  }
  g_assert_cmpint(gone, ==, GUARDS);
}

static void test_field_inside_a_block(void) {
  g_autoptr(Level) level = buried_fields(1);
  assert_findings(level, "error unreachable 3");
  g_autoptr(Trial) trial = trial_for_level(level, NAN);
  g_assert_cmpint(trial->patrol->def.treasures.count, ==, 0);
}

/* The player covers 200 km in 20 seconds, and is stopped at the far edge. */
static void test_huge_empty_map(void) {
  g_autoptr(Level) level = yard_with(
      "'bounds': [-100000, -100000, 100000, 100000], 'rules': {'player_speed': 10000},",
      ENTITY(1, "player", AT(-99990, 99990)) TREASURE(2, 99990, 99990) TREASURE(3, 0, -99990)
          ENTITY(4, "guard", AT(0, 0) ", 'route': {'type': 'random', 'size': [9000, 10000]}"));
  assert_findings(level, "");
  g_autoptr(Trial) trial = trial_for_level(level, NAN);
  trial_move(trial, 1, 0, 21 * TICKS_PER_SECOND);
  assert_at(trial_place(trial, 1), 100000 - 0.4, 99990);
  g_assert_cmpint(trial_count(trial, EVENT_TREASURE_COLLECTED), ==, 1);
}

static void test_long_chain_of_doors(void) {
  g_autoptr(Level) level = door_chain(2000);
  assert_findings(level, "");
}

/* Triangles that overlap, or stick out, add up to more than the area. Frees the outline. */
static void assert_triangles_cover(Polygon outline, double area) {
  g_autofree int *corners = g_new(int, 3 * outline.count);
  int count = polygon_triangulate(outline, corners);
  g_assert_cmpint(count, ==, outline.count - 2);
  double sum = 0;
  for (const int *corner = corners; count--; corner += 3) {
    Vec2 triangle[] = {outline.points[corner[0]], outline.points[corner[1]],
                       outline.points[corner[2]]};
    sum += fabs(polygon_signed_area((Polygon){triangle, 3}));
  }
  g_assert_cmpfloat_with_epsilon(sum, area, 1e-6 * area);
  free(outline.points);
}

static void test_large_outlines_are_triangulated(void) {
  assert_triangles_cover(circle_outline(20000, 1000), G_PI * 1000 * 1000);
  assert_triangles_cover(comb_outline(2003), 1000 * (1 + 100 / 2.0));
  Polygon spiral = spiral_outline(2000);
  assert_triangles_cover(spiral, polygon_signed_area(spiral));
}

/* A 10 m square with two holes of 2 m square, each joined to the edge by a cut of no width. */
static void test_keyholes_are_triangulated(void) {
  Vec2 points[] = {{0, 0},   {2, 2}, {2, 4}, {4, 4}, {4, 2}, {2, 2}, {0, 0},   {10, 0},
                   {10, 10}, {8, 8}, {8, 6}, {6, 6}, {6, 8}, {8, 8}, {10, 10}, {0, 10}};
  for (int first = 0; first < COUNT_OF(points); first++) {
    Polygon outline = polygon_copy((Polygon){points, COUNT_OF(points)});
    for (int i = 0; i < outline.count; i++)
      outline.points[i] = points[(first + i) % outline.count];
    assert_triangles_cover(outline, 100 - 2 * 4);
  }
}

/* Among many solids a long sweep goes in short stretches, and must miss nothing between them. */
static void test_long_sweeps_among_many_solids(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  CollisionWorld collision = {0};
  for (int i = 0; i < 3000; i++) {
    Vec2 post = vec2(g_rand_double_range(rand, 0, 500), g_rand_double_range(rand, 0, 500));
    collision_add_solid(&collision, (Solid){{post, post}, 0.1, NO_GATE, MASK_ALL});
  }
  for (int round = 0; round < 100; round++) {
    Segment path = {{-1, g_rand_double_range(rand, 0, 500)},
                    {500, g_rand_double_range(rand, 0, 500)}};
    double nearest = 1;
    for (int i = 0; i < collision.solids.count; i++)
      nearest = real_min(nearest, segment_sweep(path, collision.solids.items[i].line, 0.2));
    g_assert_cmpfloat(collision_sweep(&collision, path, 0.1).share, ==, nearest);
  }
  collision_clear(&collision);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/degenerate/shapes-without-extent", test_shapes_without_extent);
  g_test_add_func("/degenerate/guards-on-one-spot-disperse", test_guards_on_one_spot_disperse);
  g_test_add_func("/degenerate/field-inside-a-block", test_field_inside_a_block);
  g_test_add_func("/degenerate/huge-empty-map", test_huge_empty_map);
  g_test_add_func("/degenerate/long-chain-of-doors", test_long_chain_of_doors);
  g_test_add_func("/degenerate/large-outlines-are-triangulated",
                  test_large_outlines_are_triangulated);
  g_test_add_func("/degenerate/keyholes-are-triangulated", test_keyholes_are_triangulated);
  g_test_add_func("/degenerate/long-sweeps-among-many-solids", test_long_sweeps_among_many_solids);
  return g_test_run();
}
