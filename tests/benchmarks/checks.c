/* The processor time and memory of a problems pass, or of a search, as levels grow tenfold.
 *
 * Usage: analysis-bench check|solve [NAME] */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

#include "support/strains.h"

enum { SMALL = 1000, LARGE = 10000, TIME_LIMIT = 15, MAX_REPEATS = 20 };

#define REPEAT_SECONDS 0.1

typedef struct {
  double seconds, mebibytes;
  SolveResult result;
} Cost;

static double processor_seconds(void) {
  return (double)clock() / CLOCKS_PER_SEC;
}

/* The best of a few passes, and the memory of the whole process. */
static Cost measure(const Level *level, bool solves) {
  Cost cost = {INFINITY, 0, SOLVE_UNKNOWN};
  double end = processor_seconds() + REPEAT_SECONDS;
  for (int i = 0; i < MAX_REPEATS && processor_seconds() < end; i++) {
    double began = processor_seconds();
    if (solves) {
      g_autoptr(Solution) solution =
          solver_solve(level, &(SearchOptions){.seed = 1, .time_limit = TIME_LIMIT});
      cost.result = solution->result;
    } else {
      g_array_unref(analysis_check(level));
    }
    cost.seconds = real_min(cost.seconds, processor_seconds() - began);
  }
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  cost.mebibytes = (double)usage.ru_maxrss / 1024;
  return cost;
}

/* In a process of its own, since peak memory never falls. */
static Cost measure_apart(const Strain *strain, int size, bool solves) {
  int ends[2];
  g_assert_no_errno(pipe(ends));
  Cost cost = {0};
  if (fork() == 0) {
    cost = measure(strain->make(size), solves);
    _exit(write(ends[1], &cost, sizeof cost) != sizeof cost);
  }
  close(ends[1]);
  g_assert_cmpint(read(ends[0], &cost, sizeof cost), ==, sizeof cost);
  close(ends[0]);
  wait(NULL);
  return cost;
}

int main(int argc, char **argv) {
  bool solves = argc > 1 && g_str_equal(argv[1], "solve");
  g_print("%-17s %22s %22s %13s\n", solves ? "solve" : "check", "1,000 entities", "10,000 entities",
          "growth");
  for (int i = 0; i < STRAIN_COUNT; i++) {
    if (argc > 2 && !g_str_has_prefix(strains[i].name, argv[2]))
      continue;
    Cost small = measure_apart(&strains[i], SMALL, solves);
    Cost large = measure_apart(&strains[i], LARGE, solves);
    g_print("%-17s %9.1f ms %5.0f MiB %9.1f ms %5.0f MiB %5.1fx %5.1fx %s\n", strains[i].name,
            small.seconds * 1000, small.mebibytes, large.seconds * 1000, large.mebibytes,
            large.seconds / small.seconds, large.mebibytes / small.mebibytes,
            solves ? solve_result_name(large.result) : "");
  }
  g_autoptr(Level) level = level_load_template("nine-rooms", NULL);
  g_print("%-17s %9.1f ms\n", "Nine Rooms", measure(level, solves).seconds * 1000);
  return 0;
}
