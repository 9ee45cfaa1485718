/* Large and degenerate levels get the right problems and the right answer from the solver. */
#include "support/strains.h"

enum { SIZE = 200, AMPLE_SECONDS = 300 };

static void test_strain(gconstpointer data) {
  const Strain *strain = data;
  g_autoptr(Level) level = strain->make(SIZE);
  g_autoptr(GArray) problems = analysis_check(level);
  int errors = 0;
  for (guint i = 0; i < problems->len; i++) {
    const Problem *problem = &g_array_index(problems, Problem, i);
    if (problem->severity != SEVERITY_ERROR)
      continue;
    errors++;
    g_assert_cmpstr(problem->code, ==, strain->error);
  }
  g_assert_cmpint(errors, ==, strain->error ? SIZE / 2 : 0);

  g_autoptr(Solution) solution =
      solver_solve(level, &(SearchOptions){.seed = 1, .time_limit = AMPLE_SECONDS});
  g_assert_cmpint(solution->result, ==, strain->result);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_CASES("/strains/", strains, test_strain)
  return g_test_run();
}
