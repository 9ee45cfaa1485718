/* How long the simulated players and tuning keep a designer waiting, by the clock, on two cores. */
#include "analysis/difficulty/tuner.h"
#include "benchmarks/measure.h"
#include "io/level-file.h"
#include "io/project-contents.h"

enum { RUNS = 3, THREADS = 2 };

#define GOAL_SECONDS 2.0
#define GOAL_TUNING_SECONDS 30.0

static double seconds_since(gint64 start) {
  return (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
}

static void report_players(const Level *level, Skill skill) {
  double seconds[RUNS];
  int wins = 0;
  for (int run = 0; run < RUNS; run++) {
    gint64 start = g_get_monotonic_time();
    g_autoptr(DifficultyReport) report = difficulty_estimate(
        level, &(EstimateOptions){skill, USUAL_PLAYERS, NAN, .threads = THREADS}, NULL);
    g_assert_true(difficulty_report_detail(report, NULL, NULL));
    seconds[run] = seconds_since(start);
    wins = report->wins;
  }
  double median = measure_quantile(seconds, RUNS, 0.5);
  g_print("  100 %s players, of whom %d win: %.2f s (goal %.0f: %s)\n", skill_name(skill), wins,
          median, GOAL_SECONDS, measure_verdict(median < GOAL_SECONDS));
}

static void report_tuning(const Level *level, double target) {
  gint64 start = g_get_monotonic_time();
  g_autoptr(Tuning) tuning = tuner_propose(
      level, target, &(EstimateOptions){SKILL_AVERAGE, USUAL_PLAYERS, NAN, .threads = THREADS},
      NULL);
  double seconds = seconds_since(start);
  guint count = tuning->tweaks->len;
  g_print("  Tuning to %.0f%%: %.0f%% after %u changes, in %.1f s (goal %.0f: %s)\n", 100 * target,
          100 *
              (count ? g_array_index(tuning->tweaks, Tweak, count - 1).win_rate : tuning->win_rate),
          count, seconds, GOAL_TUNING_SECONDS,
          measure_verdict(seconds < GOAL_TUNING_SECONDS && tuning->is_on_target));
}

static void report_missions(void) {
  g_autoptr(GFile) folder =
      g_file_new_build_filename(g_getenv("G_TEST_SRCDIR"), "../data/projects/night-work", NULL);
  g_autoptr(ProjectContents) project = project_contents_load(folder, NULL, NULL);
  g_print("Night Work: the wins of 100 novice, average and expert players\n");
  for (guint i = 0; i < project->levels->len; i++) {
    g_print("  %s:", project->def->levels[i]);
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
      g_autoptr(DifficultyReport) report = difficulty_estimate(
          project->levels->pdata[i], &(EstimateOptions){skill, USUAL_PLAYERS, .seed = NAN}, NULL);
      g_print(" %d", report->wins);
    }
    g_print("\n");
  }
}

int main(void) {
  g_autoptr(Level) level = level_load_template("museum-heist", NULL);
  g_print("Museum Heist, with its maps and findings\n");
  for (Skill skill = 0; skill < SKILL_COUNT; skill++)
    report_players(level, skill);
  report_tuning(level, 0.35);
  report_tuning(level, 0.85);
  report_missions();
  return 0;
}
