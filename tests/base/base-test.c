#include "base/grid.h"
#include "base/pool.h"
#include "base/rng.h"
#include "support/levels.h"

static void test_directions(void) {
  g_assert_true(vec2_equal(angle_direction(90), vec2(0, 1)));
  g_assert_true(vec2_equal(angle_direction(-180), vec2(-1, 0)));
  for (int tenth = -7200; tenth <= 7200; tenth += 7) {
    Vec2 direction = angle_direction(tenth / 10.0);
    g_assert_cmpfloat_with_epsilon(direction.x, cos(tenth * G_PI / 1800), 1e-14);
    g_assert_cmpfloat_with_epsilon(direction.y, sin(tenth * G_PI / 1800), 1e-14);
  }
}

/* The first outputs of the published SplitMix64 for the seed 1234567. */
static void test_rng(void) {
  Rng rng = {1234567};
  g_assert_cmpuint(rng_next(&rng), ==, G_GUINT64_CONSTANT(6457827717110365317));
  g_assert_cmpuint(rng_next(&rng), ==, G_GUINT64_CONSTANT(3203168211198807973));
}

static void test_sweep(void) {
  Segment wall = {{5, -1}, {5, 1}};
  assert_near(segment_sweep((Segment){{0, 0}, {10, 0}}, wall, 1), 0.4);
  /* 0.6 above the end, a circle of radius 1 is met 0.8 before it. */
  assert_near(segment_sweep((Segment){{0, 1.6}, {10, 1.6}}, wall, 1), 0.42);
  assert_near(segment_sweep((Segment){{0, 2}, {10, 2}}, wall, 1), 1);
  assert_near(segment_sweep((Segment){{4, 0}, {4, 5}}, wall, 1), 1);
  assert_near(segment_sweep((Segment){{4.5, 0}, {4.6, 0}}, wall, 1), 0);
  assert_near(segment_sweep((Segment){{4.5, 0}, {4.4, 0}}, wall, 1), 1);
}

static void test_polygons(void) {
  Vec2 ell[] = {{0, 0}, {4, 0}, {4, 1}, {1, 1}, {1, 3}, {0, 3}};
  Polygon polygon = {ell, COUNT_OF(ell)};
  assert_near(polygon_signed_area(polygon), 6);
  g_assert_true(polygon_contains(polygon, vec2(0.5, 2)));
  g_assert_false(polygon_contains(polygon, vec2(2, 2)));
  g_assert_false(polygon_is_strictly_convex(polygon));

  int corners[4][3];
  double area = 0;
  g_assert_cmpint(polygon_triangulate(polygon, corners[0]), ==, 4);
  for (int i = 0; i < 4; i++)
    area += fabs(polygon_signed_area(
        (Polygon){(Vec2[]){ell[corners[i][0]], ell[corners[i][1]], ell[corners[i][2]]}, 3}));
  assert_near(area, 6);

  g_assert_true(polygon_is_strictly_convex((Polygon){(Vec2[]){{0, 0}, {0, 1}, {1, 0}}, 3}));
  g_assert_false(
      polygon_is_strictly_convex((Polygon){(Vec2[]){{0, 0}, {1, 0}, {2, 0}, {0, 2}}, 4}));
  g_assert_false(polygon_is_strictly_convex(
      (Polygon){(Vec2[]){{0, 3}, {2, -3}, {-3, 1}, {3, 1}, {-2, -3}}, 5}));
}

static void test_pool(void) {
  g_autofree Pool *pool = g_malloc(pool_size(2));
  pool_init(pool, 2);
  g_assert_cmpint(pool_take(pool), ==, 0);
  g_assert_cmpint(pool_take(pool), ==, 1);
  g_assert_cmpint(pool_take(pool), ==, POOL_EMPTY);
  pool_give_back(pool, 0);
  g_assert_false(pool_is_taken(pool, 0));
  g_assert_cmpint(pool_take(pool), ==, 0);
}

static Box random_box(GRand *rand) {
  Vec2 corner = {g_rand_double_range(rand, -60, 60), g_rand_double_range(rand, -60, 60)};
  return box_around(corner, exp(g_rand_double_range(rand, -3, 4)));
}

static void test_grid_matches_a_scan(void) {
  enum { ITEMS = 600 };
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  Grid grid = {0};
  Box boxes[ITEMS];
  for (int i = 0; i < ITEMS; i++)
    boxes[i] = box_empty();
  for (int round = 0; round < 3000; round++) {
    int item = g_rand_int_range(rand, 0, ITEMS);
    boxes[item] = round % 5 ? random_box(rand) : box_empty();
    if (round % 5)
      grid_put(&grid, item, boxes[item]);
    else
      grid_remove(&grid, item);

    Box asked = random_box(rand);
    int found[ITEMS] = {0};
    GridQuery query = grid_query(&grid, asked);
    for (int i = 0; grid_next(&query, &i);)
      found[i]++;
    for (int i = 0; i < ITEMS; i++)
      g_assert_cmpint(found[i], ==, box_overlaps(boxes[i], asked));
  }
  grid_clear(&grid);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/base/directions", test_directions);
  g_test_add_func("/base/rng", test_rng);
  g_test_add_func("/base/sweep", test_sweep);
  g_test_add_func("/base/polygons", test_polygons);
  g_test_add_func("/base/pool", test_pool);
  g_test_add_func("/base/grid-matches-a-scan", test_grid_matches_a_scan);
  return g_test_run();
}
