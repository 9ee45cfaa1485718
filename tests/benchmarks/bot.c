/* How often the bot wins, and how much processor time it takes. An argument picks rows by name. */
#include "support/generated-maps.h"

/* A win counts within 30 s of processor time. The search's own limit is in real time, which a busy
 * machine would eat into. */
enum { TIME_LIMIT = 30, REAL_TIME_LIMIT = 300, NINE_ROOMS_SEEDS = 100, GENERATED_MAPS = 10 };
enum { GROWTH_MAPS = 5 };

typedef struct {
  const char *name;
  int runs;
  Level *(*generate)(MapRecipe recipe); /* NULL for the bundled level of that name */
  const char *controls;
} Row;

static int compare_reals(const void *a, const void *b) {
  double first = *(const double *)a;
  double second = *(const double *)b;
  return (first > second) - (first < second);
}

static void measure(const Row *row) {
  g_autofree double *seconds = g_new(double, row->runs);
  int wins = 0;
  int unspotted = 0;
  for (int i = 0; i < row->runs; i++) {
    g_autoptr(Level) level = row->generate
                                 ? row->generate((MapRecipe){i + 1, 100, 6, 8, row->controls})
                                 : level_load_template(row->name, NULL);
    BotRun run = run_bot(level, i + 1, REAL_TIME_LIMIT);
    run.won = run.won && run.seconds <= TIME_LIMIT;
    seconds[i] = run.seconds;
    wins += run.won;
    unspotted += run.won && !run.sightings;
    if (!run.won)
      g_print("%s: seed %d was not won\n", row->name, i + 1);
  }
  qsort(seconds, row->runs, sizeof *seconds, compare_reals);
  g_print("%-14s won %3d of %3d, %3d unspotted; median %.3f s, longest %.3f s\n", row->name, wins,
          row->runs, unspotted, seconds[row->runs / 2], seconds[row->runs - 1]);
}

/* Ten times the rooms have ten times the guards and the treasures too. */
static double median_for_rooms(int size, int scale) {
  double seconds[GROWTH_MAPS];
  for (int i = 0; i < GROWTH_MAPS; i++) {
    g_autoptr(Level) level =
        generate_rooms((MapRecipe){i + 1, size, 6 * scale, 8 * scale, "direct"});
    BotRun run = run_bot(level, i + 1, REAL_TIME_LIMIT);
    seconds[i] = run.won ? run.seconds : INFINITY;
  }
  qsort(seconds, GROWTH_MAPS, sizeof *seconds, compare_reals);
  return seconds[GROWTH_MAPS / 2];
}

static void measure_growth(void) {
  double small = median_for_rooms(100, 1);
  double empty = median_for_rooms(320, 1);
  double full = median_for_rooms(320, 10);
  g_print("growth: 100 rooms %.3f s; 1,024 rooms %.3f s (%.1f-fold), and with ten times the guards "
          "and treasures %.3f s (%.1f-fold)\n",
          small, empty, empty / small, full, full / small);
}

int main(int argc, char **argv) {
  static const Row rows[] = {
      {"first-steps", 1, NULL, NULL},
      {"museum-heist", 1, NULL, NULL},
      {"bank-heist", 1, NULL, NULL},
      {"nine-rooms", NINE_ROOMS_SEEDS, NULL, NULL},
      {"rooms-direct", GENERATED_MAPS, generate_rooms, "direct"},
      {"rooms-tank", GENERATED_MAPS, generate_rooms, "tank"},
      {"caves-direct", GENERATED_MAPS, generate_cave, "direct"},
      {"caves-tank", GENERATED_MAPS, generate_cave, "tank"},
  };
  for (int i = 0; i < COUNT_OF(rows); i++)
    if (argc < 2 || g_str_has_prefix(rows[i].name, argv[1]))
      measure(&rows[i]);
  if (argc < 2 || g_str_has_prefix("growth", argv[1]))
    measure_growth();
  return 0;
}
