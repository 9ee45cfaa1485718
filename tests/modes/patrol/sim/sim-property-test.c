/* What must hold for every seed. */
#include "modes/patrol/model/route.h"
#include "sim/regions.h"
#include "support/levels.h"

enum { HOUR = 60 * 60 * TICKS_PER_SECOND };

static void test_random_routes(void) {
  int seen[ROUTE_MAX_SIDES + 1] = {0};
  for (int seed = 0; seed < 5000; seed++) {
    Vec2 corners[ROUTE_MAX_SIDES];
    Rng rng = rng_stream(seed, 5, STREAM_ROUTE);
    int count = random_route_draw(&(RandomRouteDef){3, 5, 4, 7}, &rng, corners);
    seen[count]++;
    double turned = 0;
    for (int i = 0; i < count; i++) {
      Vec2 in = vec2_sub(corners[(i + 1) % count], corners[i]);
      Vec2 out = vec2_sub(corners[(i + 2) % count], corners[(i + 1) % count]);
      double turn = atan2(vec2_cross(in, out), vec2_dot(in, out)) * 180 / G_PI;
      g_assert_cmpfloat(turn, >, 5);
      g_assert_cmpfloat(turn, <, 160);
      turned += turn;
    }
    assert_near(turned, 360);
    Vec2 size = box_size(polygon_box((Polygon){corners, count}));
    g_assert_cmpfloat(MAX(size.x, size.y), <=, 7.01);
    g_assert_cmpfloat(polygon_signed_area((Polygon){corners, count}), >, 5);
  }
  for (int sides = 3; sides <= 5; sides++)
    g_assert_cmpint(seen[sides], >, 1500);
}

static void test_a_new_guard_changes_no_other(void) {
#define RANDOM_GUARD ", {'id': 7, 'kind': 'guard', 'position': [0, 0], 'route': {'type': 'random'}}"
  g_autoptr(Trial) alone = trial_new("", FAR_PLAYER RANDOM_GUARD);
  g_autoptr(Trial) joined =
      trial_new("", FAR_PLAYER ", {'id': 3, 'kind': 'guard', 'position': [30, 0], 'route': "
                               "{'type': 'random'}}" RANDOM_GUARD);
  trial_wait(alone, 500);
  trial_wait(joined, 500);
  g_assert_true(vec2_equal(trial_place(alone, 7), trial_place(joined, 7)));
}

static void assert_outside_solids(const Level *level, Vec2 place) {
  g_assert_true(box_contains(box_around(vec2(0, 0), 9.6 + 1e-6), place));
  LEVEL_FOR_EACH (slot, level, NULL) {
    const Entity *solid = level_get(level, slot);
    for (int i = 0; solid->kind->is_solid && i < entity_edge_count(solid); i++)
      g_assert_cmpfloat(segment_point_distance(polygon_edge(solid->points, i), place), >,
                        0.4 + solid->thickness / 2 - 1e-6);
    g_assert_false(solid->kind == &obstacle_kind && polygon_contains(solid->points, place));
  }
}

static void test_nobody_is_in_a_wall_and_runs_repeat(void) {
  for (int seed = 0; seed < 60; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(Level) level = test_random_level(rand);
    g_autoptr(Trial) trial = trial_for_level(level, seed);
    g_autoptr(Trial) twin = trial_for_level(level, seed);
    g_autoptr(Trial) other = trial_for_level(level, seed + 1);
    Input input = {0};
    for (int tick = 0; tick < 900; tick++) {
      if (tick % 20 == 0)
        input = test_random_input(rand);
      input.unseen = tick % 100 < 70;
      trial_hold(trial, input, 1);
      trial_hold(twin, input, 1);
      trial_hold(other, input, tick < 60);
      for (int i = 0; i < trial->world->actor_count; i++)
        assert_outside_solids(level, trial->world->class->actor(trial->world, i).position);
      g_assert_cmpuint(world_hash(trial->world), ==, world_hash(twin->world));
      if (tick == 59)
        g_assert_cmpuint(world_hash(trial->world), !=, world_hash(other->world));
    }
  }
}

/* Rooms 2.5 to 10 m wide, square or three-cornered, against routes of 4 to 7 m. */
static void test_a_shut_in_guard_keeps_walking(void) {
  for (int seed = 0; seed < 12; seed++) {
    int half = (const int[]){125, 150, 200, 500}[seed % 4];
    g_autofree char *corner =
        seed % 3 || half == 125 ? g_strdup_printf("[%de-2, %de-2],", half, half) : g_strdup("");
    g_autofree char *entities = g_strdup_printf(
        FAR_PLAYER
        ", {'id': 2, 'kind': 'guard', 'position': [-0.5, -0.5], 'route': {'type': 'random'}}, "
        "{'id': 3, 'kind': 'wall', 'thickness': 0, 'points': [[-%1$de-2, -%1$de-2], [%1$de-2, "
        "-%1$de-2], %2$s [-%1$de-2, %1$de-2], [-%1$de-2, -%1$de-2]]}",
        half, corner);
    g_autoptr(Level) level = test_level("", entities);
    g_autoptr(Trial) trial = trial_for_level(level, seed);
    trial_wait(trial, HOUR - 7200);

    const Body *body = patrol_guard_body(trial->patrol, 0);
    Box covered = box_empty();
    double walked = 0;
    int turns = 0;
    for (int tick = 0; tick < 7200; tick++) {
      Vec2 facing = body->facing;
      trial_wait(trial, 1);
      covered = box_include(covered, body->position);
      walked += vec2_distance(body->previous, body->position);
      turns += vec2_dot(facing, body->facing) < 0.999;
    }
    double room = MIN(half / 50.0 - (*corner ? 0.8 : 1.4), 4);
    g_assert_cmpfloat(walked, >, 115);
    g_assert_cmpint(turns, <, 240);
    g_assert_cmpfloat(MIN(box_size(covered).x, box_size(covered).y), >, room / 2);
  }
}

enum { TILES = 12 };

static void flood(int labels[TILES][TILES], int x, int y, int label) {
  if (x < 0 || y < 0 || x >= TILES || y >= TILES || labels[y][x])
    return;
  labels[y][x] = label;
  for (int side = 0; side < 4; side++)
    flood(labels, x + (side == 0) - (side == 1), y + (side == 2) - (side == 3), label);
}

/* Labels each free tile with its connected part, and each block with -1. */
static CollisionWorld random_tiles(GRand *rand, int labels[TILES][TILES]) {
  CollisionWorld collision = {0};
  collision_set_bounds(&collision, (Box){{0, 0}, {TILES, TILES}});
  for (int i = 0; i < TILES * TILES; i++) {
    int x = i % TILES;
    int y = i / TILES;
    Vec2 corners[4];
    box_corners((Box){{x, y}, {x + 1, y + 1}}, corners);
    labels[y][x] = g_rand_int_range(rand, 0, 100) < 36 ? -1 : 0;
    if (labels[y][x])
      collision_add_block(&collision, (Polygon){corners, 4}, MASK_ALL);
  }
  for (int i = 0; i < TILES * TILES; i++)
    flood(labels, i % TILES, i / TILES, i + 1);
  return collision;
}

static gboolean walk_to(Navigator *navigator, const CollisionWorld *collision, Vec2 from, Vec2 to) {
  for (int ways = 0; ways < 50; ways++) {
    NavPath nav_path = navigator_find_path(navigator, from, to, 0.4);
    if (!nav_path.arrives || nav_path.count == 0)
      return nav_path.arrives;
    for (int i = 0; i < nav_path.count; from = nav_path.points[i++])
      g_assert_cmpint(collision_sweep(collision, (Segment){from, nav_path.points[i]}, 0.4).solid,
                      ==, NO_SOLID);
  }
  return FALSE;
}

static void test_reach_and_ways_match_a_flood_fill(void) {
  for (int seed = 0; seed < 25; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    int labels[TILES][TILES];
    CollisionWorld collision = random_tiles(rand, labels);
    Regions *regions = regions_new(&collision, 0.4, MASK_MOVEMENT);
    Navigator *navigator = navigator_new(&collision, MASK_MOVEMENT);
    for (int pair = 0; pair < 30; pair++) {
      int at[4];
      for (int i = 0; i < 4; i++)
        at[i] = g_rand_int_range(rand, 0, TILES);
      if (labels[at[1]][at[0]] < 0 || labels[at[3]][at[2]] < 0)
        continue;
      Vec2 from = {at[0] + 0.5, at[1] + 0.5};
      Vec2 to = {at[2] + 0.5, at[3] + 0.5};
      gboolean connected = labels[at[1]][at[0]] == labels[at[3]][at[2]];
      g_assert_cmpint(regions_connect(regions, from, to), ==, connected);
      g_assert_cmpint(walk_to(navigator, &collision, from, to), ==, connected);
    }
    navigator_free(navigator);
    regions_free(regions);
    collision_clear(&collision);
  }
}

/* A pit in the field, and a strip right across it that cuts off its east end. */
static void test_no_treasure_is_past_a_trap(void) {
  g_autoptr(Level) level = test_level(
      "'bounds': [0, 0, 30, 10],",
      "{'id': 1, 'kind': 'player', 'position': [1, 1]}, {'id': 2, 'kind': 'treasure-field', "
      "'points': [[0, 0], [30, 0], [30, 10], [0, 10]]}, {'id': 3, 'kind': 'area', 'points': [[4, "
      "2], [9, 2], [9, 8], [4, 8]], 'triggers': [{'do': 'lose'}]}, {'id': 4, 'kind': 'area', "
      "'points': [[12, 2], [15, 2], [15, 8], [12, 8]], 'triggers': [{'on': 'leave', 'do': "
      "'lose'}]}, {'id': 5, 'kind': 'area', 'points': [[20, 0], [21, 0], [21, 10], [20, 10]], "
      "'triggers': [{'do': 'lose'}]}");
  for (int seed = 0; seed < 50; seed++) {
    g_autoptr(Trial) trial = trial_for_level(level, seed);
    g_assert_cmpint(trial->patrol->def.treasures.count, ==, 10);
    for (int i = 0; i < 10; i++) {
      Vec2 place = trial->patrol->def.treasures.items[i].position;
      g_assert_cmpfloat(place.x, <, 20);
      g_assert_false(box_contains((Box){{4, 2}, {9, 8}}, place));
      g_assert_false(box_contains((Box){{12, 2}, {14.999, 7.999}}, place));
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sim/random-routes", test_random_routes);
  g_test_add_func("/sim/a-new-guard-changes-no-other", test_a_new_guard_changes_no_other);
  g_test_add_func("/sim/nobody-is-in-a-wall-and-runs-repeat",
                  test_nobody_is_in_a_wall_and_runs_repeat);
  g_test_add_func("/sim/a-shut-in-guard-keeps-walking", test_a_shut_in_guard_keeps_walking);
  g_test_add_func("/sim/reach-and-ways-match-a-flood-fill", test_reach_and_ways_match_a_flood_fill);
  g_test_add_func("/sim/no-treasure-is-past-a-trap", test_no_treasure_is_past_a_trap);
  return g_test_run();
}
