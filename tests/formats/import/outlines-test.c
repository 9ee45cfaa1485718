/* Merging cells into outlines. */
#include "formats/import/outlines.h"

enum { SIDE = 14 };

typedef struct {
  int covers[SIDE][SIDE];
  int outlines;
  double area;
} Tally;

/* Only neighbouring edges touch. */
static void assert_is_simple(Polygon outline) {
  for (int i = 0; i < outline.count; i++)
    for (int j = i + 2; j < outline.count - (i == 0); j++)
      g_assert_cmpfloat(segment_distance(polygon_edge(outline, i), polygon_edge(outline, j)), >, 0);
}

static gboolean tally_outline(Polygon outline, gpointer data) {
  Tally *results = data;
  assert_is_simple(outline);
  g_assert_cmpint(outline.count, <=, OUTLINE_MAX_CORNERS);
  results->outlines++;
  results->area += fabs(polygon_signed_area(outline));
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      results->covers[y][x] += polygon_contains(outline, vec2(x + 0.5, y + 0.5));
  return TRUE;
}

static Tally trace(const char *cells, int width) {
  g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(Run));
  for (int i = (int)strlen(cells) - 1; i >= 0; i--)
    if (cells[i] == '#')
      g_array_append_vals(runs, &(Run){i / width, i % width, i % width + 1}, 1);
  Tally results = {0};
  outlines_trace(runs, tally_outline, &results);
  return results;
}

static void test_few_outlines(void) {
  g_assert_cmpint(trace("#########", 3).outlines, ==, 1);
  g_assert_cmpint(trace("#.##.####", 3).outlines, ==, 1); /* a U */
  g_assert_cmpint(trace("####.####", 3).outlines, ==, 2); /* a ring */
  g_assert_cmpint(trace("#..#", 2).outlines, ==, 2);      /* touching at a corner */
}

static void test_covers_each_cell_once(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(7);
  for (int round = 0; round < 300; round++) {
    char cells[SIDE * SIDE + 1] = "";
    for (int i = 0; i < SIDE * SIDE; i++)
      cells[i] = g_rand_int_range(rand, 0, 330) < round + 20 ? '#' : '.';
    Tally results = trace(cells, SIDE);
    for (int i = 0; i < SIDE * SIDE; i++)
      g_assert_cmpint(results.covers[i / SIDE][i % SIDE], ==, cells[i] == '#');
  }
}

static void test_long_stair_is_cut(void) {
  g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(Run));
  for (int row = 0; row < 600; row++)
    g_array_append_vals(runs, &(Run){row, row, row + 2}, 1);
  Tally results = {0};
  outlines_trace(runs, tally_outline, &results);
  g_assert_cmpint(results.outlines, ==, 3); /* four corners to a row */
  g_assert_cmpfloat(results.area, ==, 1200);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/outlines/few", test_few_outlines);
  g_test_add_func("/outlines/cover-each-cell-once", test_covers_each_cell_once);
  g_test_add_func("/outlines/long-stair-is-cut", test_long_stair_is_cut);
  return g_test_run();
}
