/* Records an hour of Nine Rooms, then measures rewinding it and the memory that it holds. */
#include <stdio.h>
#include <sys/resource.h>

#include "play/timeline.h"
#include "support/levels.h"

enum { HOUR = 60 * 60 * TICKS_PER_SECOND, SEEKS = 2000, BUDGET_MS = 50, BUDGET_MB = 100 };

static int compare_times(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double milliseconds_since(gint64 start) {
  return (double)(g_get_monotonic_time() - start) / 1000;
}

/* The player wanders unseen, and takes back any move that finds the last treasure. */
static void record_hour(Timeline *timeline, GRand *rand) {
  Input input = {0};
  while (timeline_tick(timeline) < HOUR) {
    if (timeline_world(timeline)->status->verdict.outcome != OUTCOME_RUNNING)
      timeline_seek(timeline, timeline_tick(timeline) - 5 * TICKS_PER_SECOND);
    if (timeline_tick(timeline) % 20 == 0)
      input = test_random_input(rand);
    input.unseen = true;
    timeline_record(timeline, input);
  }
}

int main(void) {
  g_autoptr(Level) level = level_load_template("nine-rooms", NULL);
  g_autoptr(Timeline) timeline = timeline_new(level, &PLAY_OPTIONS_DEFAULT, NULL);
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  gint64 start = g_get_monotonic_time();
  record_hour(timeline, rand);
  printf("recorded %d ticks in %.0f ms\n", timeline_tick(timeline), milliseconds_since(start));

  double times[SEEKS];
  for (int i = 0; i < SEEKS; i++) {
    timeline_seek(timeline, HOUR);
    start = g_get_monotonic_time();
    timeline_seek(timeline, g_rand_int_range(rand, 0, HOUR));
    times[i] = milliseconds_since(start);
  }
  qsort(times, SEEKS, sizeof *times, compare_times);
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  double peak = (double)usage.ru_maxrss * 1024 / 1e6;
  printf("%d rewinds: median %.2f ms, worst %.2f ms (budget %d ms)\n", SEEKS, times[SEEKS / 2],
         times[SEEKS - 1], BUDGET_MS);
  printf("record: %.1f MB; the whole process at its peak: %.1f MB (budget %d MB)\n",
         (double)timeline_size(timeline) / 1e6, peak, BUDGET_MB);
  return times[SEEKS - 1] < BUDGET_MS && peak < BUDGET_MB ? EXIT_SUCCESS : EXIT_FAILURE;
}
