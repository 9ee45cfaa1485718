/* Work that grows with how much lies in one place ends at a limit, and gives no wrong answer. */
#include "formats/formats.h"
#include "modes/patrol/checks/check-data.h"
#include "support/extremes.h"

#define REFUSAL                                                                                    \
  "The level is too complex near (7, 9): working it out takes more than the limit of "             \
  "1000000000 steps"

enum { TOO_MANY_GUARDS = 3000 };

static int count_found(const Grid *grid, Box box) {
  int count = 0;
  GridQuery query = grid_query(grid, box);
  for (int item = 0; grid_next(&query, &item);)
    count++;
  return count;
}

static void test_grid_draws_on_budget(void) {
  WorkBudget budget = {0};
  Grid grid = {.budget = &budget};
  for (int i = 0; i < 100; i++)
    grid_put(&grid, i, box_around(vec2(3, 4), 0.1));
  g_assert_cmpint(count_found(&grid, box_around(vec2(3, 4), 1)), ==, 100);

  /* Looking through a full cell costs steps even if nothing is found. */
  budget.spent = 0;
  g_assert_cmpint(count_found(&grid, box_around(vec2(2, 3.5), 0.1)), ==, 0);
  g_assert_cmpint(budget.spent, >=, 100);

  budget.spent = WORK_BUDGET_STEPS - 50;
  g_assert_cmpint(count_found(&grid, box_around(vec2(3, 4), 1)), <, 50);
  g_assert_cmpint(count_found(&grid, box_around(vec2(4, 4), 2)), ==, 0);
  assert_at(budget.place, 3, 4);
  grid_clear(&grid);
}

static void test_play_is_refused(void) {
  g_autoptr(Level) level = guard_heap(TOO_MANY_GUARDS);
  g_autoptr(GError) error = NULL;
  g_assert_null(timeline_new(level, &PLAY_OPTIONS_DEFAULT, &error));
  g_assert_cmpstr(error->message, ==, REFUSAL);

  PlayOptions watching = {NAN, {NAN, NAN}, TRUE, NULL};
  g_autoptr(Timeline) run = timeline_new(level, &watching, NULL);
  timeline_record(run, (Input){0});
  assert_at(timeline_world(run)->class->actor(timeline_world(run), 1).position, 7, 9);
}

/* The level has no goal, but with a world that is wrong that can't be proved. */
static void test_check_names_the_place(void) {
  g_autoptr(Level) level = guard_heap(TOO_MANY_GUARDS);
  g_autoptr(GArray) problems = analysis_check(level);
  g_assert_cmpuint(problems->len, ==, 1);
  const Problem *problem = &g_array_index(problems, Problem, 0);
  g_assert_cmpstr(problem->code, ==, "too-intricate");
  g_assert_cmpstr(problem->message, ==, REFUSAL);
  assert_at(problem->place, 7, 9);
  g_assert_null(analysis_of(level->mode)->refute(level, NAN));
}

static void test_treasures_are_not_lost_in_export(void) {
  g_autoptr(Level) level = guard_heap(TOO_MANY_GUARDS);
  add_square(level, &field_kind, box_around(vec2(30, 30), 5));
  g_autoptr(GFile) file = test_file("baked", NULL);
  g_autoptr(GError) error = NULL;
  g_assert_null(export_to_file(export_format_find("baked"),
                               (ExportJob){.level = level, .seed = NAN}, file, &error));
  g_assert_cmpstr(error->message, ==, REFUSAL);
}

static void find_one(CheckContext *context) {
  check_report(context, "sound", SEVERITY_WARNING, FIRST_ENTITY_SLOT, "%s");
}

static void find_one_and_run_out(CheckContext *context) {
  check_report(context, "unsound", SEVERITY_WARNING, FIRST_ENTITY_SLOT, "%s");
  work_budget_spend(&context->budget, WORK_BUDGET_STEPS + 1, vec2(0, 0));
}

static void free_message(gpointer problem) {
  g_free(((Problem *)problem)->message);
}

static void test_only_finished_validators_count(void) {
  g_autoptr(Level) level = open_ground();
  g_autoptr(GArray) problems = g_array_new(FALSE, FALSE, sizeof(Problem));
  g_array_set_clear_func(problems, free_message);
  CheckContext context = {level, .problems = problems};
  check_run(&context, find_one);
  check_run(&context, find_one_and_run_out);
  check_run(&context, find_one);
  g_assert_cmpuint(problems->len, ==, 1);
  g_assert_cmpstr(g_array_index(problems, Problem, 0).code, ==, "sound");
}

/* Steps stand in for time. An interrupt adds a whole budget to those that were taken. */
static void test_cancelled_check_data_stops(gconstpointer make) {
  g_autoptr(Level) level = ((Level * (*)(int)) make)(200);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(PatrolCheckData) whole = check_data_new(level, NAN, cancellable);
  g_assert_true(whole->knows_reach);

  g_cancellable_cancel(cancellable);
  g_autoptr(PatrolCheckData) cut = check_data_new(level, NAN, cancellable);
  g_assert_true(work_budget_is_spent(&cut->world->budget));
  g_assert_cmpint(cut->world->budget.spent - WORK_BUDGET_STEPS, <, whole->world->budget.spent / 10);
}

static void test_cancelled_check_has_no_answer(void) {
  g_autoptr(Level) level = door_chain(3);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GArray) problems = analysis_check_cancellable(level, cancellable);
  g_assert_nonnull(problems);
  g_cancellable_cancel(cancellable);
  g_assert_null(analysis_check_cancellable(level, cancellable));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/complexity/grid-draws-on-budget", test_grid_draws_on_budget);
  g_test_add_func("/complexity/play-is-refused", test_play_is_refused);
  g_test_add_func("/complexity/check-names-the-place", test_check_names_the_place);
  g_test_add_func("/complexity/treasures-are-not-lost-in-export",
                  test_treasures_are_not_lost_in_export);
  g_test_add_func("/complexity/only-finished-validators-count",
                  test_only_finished_validators_count);
  g_test_add_data_func("/complexity/cancelled-check-data-stops/building", guard_heap,
                       test_cancelled_check_data_stops);
  g_test_add_data_func("/complexity/cancelled-check-data-stops/reach", wall_star,
                       test_cancelled_check_data_stops);
  g_test_add_func("/complexity/cancelled-check-has-no-answer", test_cancelled_check_has_no_answer);
  return g_test_run();
}
