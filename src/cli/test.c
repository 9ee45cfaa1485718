/* prowl-cli test: whether a project's levels are sound and can be won, and its kept runs hold. */
#include <stdio.h>

#include "analysis/difficulty/estimate.h"
#include "analysis/solver.h"
#include "cli/commands.h"
#include "io/error.h"
#include "io/inner-path.h"
#include "io/project-contents.h"
#include "play/replay-check.h"

typedef struct {
  const ProjectContents *project;
  GPtrArray *replays; /* of each of its tests */
  double time_limit;
  int passed, failed;
} Testing;

/* Takes over the message. */
static void report(Testing *self, const char *path, gboolean has_passed, char *message) {
  printf("%s: %s: %s\n", path, has_passed ? "pass" : "FAIL", message);
  fflush(stdout); /* a search may follow, and take a while */
  *(has_passed ? &self->passed : &self->failed) += 1;
  g_free(message);
}

static GPtrArray *load_replays(const ProjectContents *project, GError **error) {
  const ProjectDef *def = project->def;
  g_autoptr(GPtrArray) replays = g_ptr_array_new_with_free_func((GDestroyNotify)replay_free);
  for (int i = 0; i < def->tests.count; i++) {
    const ProjectTest *test = project_test_at(def, i);
    if (!def->levels || !g_strv_contains((const char *const *)def->levels, test->level)) {
      g_set_error(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT,
                  _("%s: tests[%d]: “%s” is not one of the project’s levels"), PROJECT_FILE_NAME, i,
                  test->level);
      return NULL;
    }
    g_autoptr(GFile) file = inner_path_to_file(project->folder, test->replay, error);
    Replay *replay = file ? replay_load(file, error) : NULL;
    if (!replay)
      return NULL;
    g_ptr_array_add(replays, replay);
  }
  return g_steal_pointer(&replays);
}

/* Only the outcome counts. The recorded hashes would fail a run for any edit at all. */
static void test_run(Testing *self, const Level *level, const ProjectTest *test,
                     const Replay *replay) {
  if (replay->warning)
    g_printerr("%s: %s: %s [unknown-member]\n", test->replay, severity_name(SEVERITY_WARNING),
               replay->warning);
  g_autoptr(GError) error = NULL;
  PlayOptions options = replay_options(replay);
  World *world = game_build(level, &options, &error);
  if (!world) {
    report(self, test->replay, FALSE, g_strdup(error->message));
    return;
  }
  const WorldStatus *status = world->status;
  while (status->tick < (int)replay->inputs->len && status->verdict.outcome == OUTCOME_RUNNING)
    world_tick(world, g_array_index(replay->inputs, Input, status->tick));
  const char *outcome = outcome_name(status->verdict.outcome);
  const char *expected = outcome_name(test->expect == EXPECT_WON ? OUTCOME_WON : OUTCOME_LOST);
  gboolean has_passed = g_str_equal(outcome, expected);
  report(self, test->replay, has_passed,
         has_passed ? g_strdup_printf(_("the outcome is “%s” at tick %d"), outcome, status->tick)
                    : g_strdup_printf(_("the outcome is “%s” at tick %d, and not “%s”"), outcome,
                                      status->tick, expected));
  world_free(world);
}

/* Prints the problems, and counts the errors. */
static int check_level(const Level *level, const char *path) {
  g_autoptr(GArray) problems = analysis_check(level);
  int count = 0;
  for (guint i = 0; i < problems->len; i++) {
    g_autofree char *line = problem_to_line(&g_array_index(problems, Problem, i), path);
    puts(line);
    count += g_array_index(problems, Problem, i).severity == SEVERITY_ERROR;
  }
  return count;
}

/* A kept run that wins from the level's own start and seed with no playtest aid, or NULL. */
static const char *find_proof(const Testing *self, const Level *level, const char *path) {
  for (guint i = 0; i < self->replays->len; i++) {
    const ProjectTest *test = project_test_at(self->project->def, (int)i);
    if (test->expect != EXPECT_WON || !g_str_equal(test->level, path))
      continue;
    g_autoptr(Solution) proof = solution_from_inputs(
        level, level_settings(level)->seed, ((Replay *)self->replays->pdata[i])->inputs, NULL);
    if (proof)
      return test->replay;
  }
  return NULL;
}

static void solve_level(Testing *self, const Level *level, const char *path) {
  g_autoptr(Solution) solution = solver_solve(
      level, &(SearchOptions){.seed = level_settings(level)->seed, .time_limit = self->time_limit});
  if (solution->result == SOLVE_SOLVED)
    report(self, path, TRUE, g_strdup_printf(_("solved, at tick %d"), solution->ticks));
  else if (solution->result == SOLVE_IMPOSSIBLE)
    report(self, path, FALSE, g_strdup_printf(_("it can’t be won: %s"), solution->reason));
  else
    report(self, path, FALSE,
           g_strdup(_("no way to win was found. A kept run that wins would prove one")));
}

static void test_win_rate(Testing *self, const Level *level, const char *path, Vec2 range) {
  g_autoptr(GError) error = NULL;
  g_autoptr(DifficultyReport) estimate =
      difficulty_estimate(level, &ESTIMATE_OPTIONS_DEFAULT, &error);
  if (!estimate) {
    report(self, path, FALSE, g_strdup(error->message));
    return;
  }
  double percent = round(100 * difficulty_win_rate(estimate));
  report(self, path, percent >= range.x && percent <= range.y,
         g_strdup_printf(_("%.0f%% of average simulated players win; %.0f%% to %.0f%% should"),
                         percent, range.x, range.y));
}

static void test_level(Testing *self, const Level *level, const char *path) {
  int errors = check_level(level, path);
  const char *proof = errors ? NULL : find_proof(self, level, path);
  if (errors)
    report(self, path, FALSE,
           g_strdup_printf(ngettext("it has %d error", "it has %d errors", errors), errors));
  else if (proof)
    report(self, path, TRUE, g_strdup_printf(_("won by %s"), proof));
  else if (level_is_endless(level))
    report(self, path, TRUE, g_strdup(_("it is endless, and needs no win")));
  else
    solve_level(self, level, path);
  Vec2 range;
  if (!errors && difficulty_wanted_range(level, &range))
    test_win_rate(self, level, path, range);
  for (guint i = 0; i < self->replays->len; i++) {
    const ProjectTest *test = project_test_at(self->project->def, (int)i);
    if (g_str_equal(test->level, path))
      test_run(self, level, test, self->replays->pdata[i]);
  }
}

int command_test(const Command *command, GStrv *arguments) {
  g_autofree char *time_limit = NULL;
  const GOptionEntry options[] = {{"time-limit", 0, 0, G_OPTION_ARG_STRING, &time_limit,
                                   N_("Give up on a level after this many seconds"), "S"},
                                  {0}};
  Testing testing = {.time_limit = DEFAULT_TIME_LIMIT};
  if (!command_parse(command, options, OPTIONAL_FOLDER, arguments) ||
      !command_read_time_limit(time_limit, &testing.time_limit))
    return STATUS_TROUBLE;
  g_autoptr(GFile) folder = command_find_project((*arguments)[1]);
  if (!folder)
    return STATUS_TROUBLE;
  g_autoptr(GError) error = NULL;
  g_autoptr(ProjectContents) project = project_contents_load(folder, NULL, &error);
  g_autoptr(GPtrArray) replays = project ? load_replays(project, &error) : NULL;
  if (!replays)
    return command_fail("%s", error->message);
  g_autoptr(GPtrArray) warnings = project_describe_unknown(project->def);
  command_warn_of_unknown(warnings);

  testing.project = project;
  testing.replays = replays;
  for (guint i = 0; i < project->levels->len; i++)
    test_level(&testing, project->levels->pdata[i], project->def->levels[i]);
  printf(_("Tests: %d passed, %d failed\n"), testing.passed, testing.failed);
  return testing.failed ? STATUS_LEVEL_FAULT : STATUS_FINE;
}
