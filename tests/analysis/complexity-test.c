/* Work that grows with how much lies in one place ends at a limit, and gives no wrong answer. */
#include "formats/formats.h"
#include "modes/patrol/checks/check-data.h"
#include "play/forecast.h"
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
  g_assert_cmpint(count_found(&grid, box_around(vec2(3, 4), 1)), ==, 100);
  g_assert_true(work_budget_is_spent(&budget));
  g_assert_cmpint(count_found(&grid, box_around(vec2(4, 4), 2)), ==, 100);
  assert_at(budget.place, 3, 4);
  grid_clear(&grid);
}

/* 1,000 posts make the world dense enough for a long ray to go by short stretches. */
static void test_queries_are_true_past_the_budget(void) {
  CollisionWorld collision = {0};
  for (int i = 0; i < 1000; i++)
    collision_add_wall(&collision, (Polygon){(Vec2[]){{i, 50}, {i, 50}}, 2}, 0.2, MASK_ALL);
  collision_add_block(&collision, (Polygon){(Vec2[]){{75, -9}, {95, -9}, {95, 9}, {75, 9}}, 4},
                      MASK_ALL);
  WorkBudget budget = {.spent = WORK_BUDGET_STEPS + 1};
  collision_set_budget(&collision, &budget);
  g_assert_cmpfloat_with_epsilon(collision_sweep(&collision, (Segment){{0, 0}, {100, 0}}, 1).share,
                                 0.74, 1e-6);
  g_assert_false(collision_has_room(&collision, vec2(85, 0), 1));
  g_assert_false(collision_has_room(&collision, vec2(74.5, 0), 1));
  g_assert_true(collision_has_room(&collision, vec2(73, 0), 1));
  g_assert_null(regions_new(&collision, 1, MASK_MOVEMENT));
  collision_clear(&collision);
}

static Level *level_of_every_cost(void) {
  Level *level = door_chain(4);
  add_square(level, &field_kind, box_around(vec2(-20, -20), 5));
  for (int i = 0; i < 3; i++) {
    Entity *guard = entity_new(&guard_kind);
    guard->id = 1000 + i;
    guard->position = vec2(-30, -30);
    level_append(level, guard);
  }
  return level;
}

/* Wherever the steps run out, there is no result, and the sanitizers see nothing left behind. */
static void test_one_step_short_fails(void) {
  g_autoptr(Level) level = level_of_every_cost();
  WorkBudget whole = {0};
  check_data_free(check_data_new(level, NAN, &whole, NULL));
  for (int part = 0; part <= 100; part++) {
    WorkBudget budget = {.spent = WORK_BUDGET_STEPS - (whole.spent - 1) * part / 100};
    g_assert_null(check_data_new(level, NAN, &budget, NULL));
    g_assert_true(work_budget_is_spent(&budget));
  }
  WorkBudget enough = {.spent = WORK_BUDGET_STEPS - whole.spent};
  g_autoptr(PatrolCheckData) check_data = check_data_new(level, NAN, &enough, NULL);
  g_assert_nonnull(check_data);

  WorkBudget ample = {0};
  g_assert_true(patrol_world_tick_within(check_data->world, &ample));
  g_assert_false(patrol_world_tick_within(check_data->world, &enough));
}

static void test_nothing_is_ruled_out_past_the_budget(void) {
  g_autoptr(Level) level = open_ground();
  add_square(level, &obstacle_kind, box_around(vec2(0, 0), 5));
  WorkBudget budget = {0};
  g_autoptr(PatrolCheckData) check_data = check_data_new(level, NAN, &budget, NULL);
  Polygon buried = {(Vec2[]){{0, 0}, {1, 0}, {0, 1}}, 3};
  PickupDef pickup = {.position = {0, 0}, .radius = 0.5};
  g_assert_false(reachability_enters(&check_data->reachability, buried));
  g_assert_cmpint(reachability_touches(&check_data->reachability, &pickup), ==, TOUCH_NEVER);
  budget.spent = WORK_BUDGET_STEPS + 1;
  g_assert_true(reachability_enters(&check_data->reachability, buried));
  g_assert_cmpint(reachability_touches(&check_data->reachability, &pickup), ==, TOUCH_BLIND);
}

static void test_play_is_refused(void) {
  g_autoptr(Level) level = guard_heap(TOO_MANY_GUARDS);
  g_autoptr(GError) error = NULL;
  g_assert_null(timeline_new(level, &PLAY_OPTIONS_DEFAULT, &error));
  g_assert_cmpstr(error->message, ==, REFUSAL);
}

static void test_nothing_is_shown_of_a_refused_world(void) {
  g_autoptr(Level) level = guard_heap(TOO_MANY_GUARDS);
  g_autoptr(Forecast) forecast = forecast_new(level);
  g_assert_null(forecast_work_out(forecast, 0, NULL));
  g_assert_null(forecast_work_out(forecast, 1, NULL));
  g_assert_null(analysis_of(level->mode)->measure_exposure(level, NAN, NULL).shading);
}

/* A wall keeps every lamp from lighting the spot, so each camera would have to try them all. */
static void test_lamps_are_charged(void) {
  g_autoptr(Level) level =
      yard_with("'rules': {'dark': true},", PLAYER FENCE(2, -7) ENTITY(3, "camera", AT(-9, 0)));
  for (int i = 0; i < 100; i++)
    level_add(level, &light_kind, vec2(-6, 0));
  WorkBudget budget = {0};
  g_autoptr(PatrolCheckData) check_data = check_data_new(level, NAN, &budget, NULL);
  budget.spent = 0;
  collision_set_budget(&check_data->world->collision, NULL);
  g_assert_false(
      lighting_is_lit(&check_data->world->lighting, &check_data->world->collision, vec2(-8, 0)));
  g_assert_cmpint(budget.spent, >=, 100);
}

static void test_map_leaves_sights_out(void) {
  g_autoptr(Level) level = wall_star(2000);
  for (int i = 0; i < TOO_MANY_GUARDS; i++)
    level_add(level, &guard_kind, vec2(0, 0));
  g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GBytes) map = export_svg(&(ExportJob){.level = level, .seed = 1, .notes = notes}, NULL);
  g_assert_nonnull(map);
  assert_contains(notes->pdata[0], "Some of what the guards see is left out. ");
}

/* The level has no goal, but without its world that can't be proved. */
static void test_check_names_the_place(void) {
  g_autoptr(Level) level = guard_heap(TOO_MANY_GUARDS);
  g_autoptr(GArray) problems = analysis_check(level);
  g_assert_cmpuint(problems->len, ==, 1);
  const Problem *problem = &g_array_index(problems, Problem, 0);
  g_assert_cmpstr(problem->code, ==, "too-intricate");
  g_assert_cmpstr(problem->message, ==, REFUSAL);
  assert_at(problem->place, 7, 9);
  g_assert_null(analysis_of(level->mode)->refute(level, NAN, NULL));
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
  work_budget_charge(&context->budget, WORK_BUDGET_STEPS + 1, vec2(0, 0));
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
  WorkBudget whole = {0};
  g_autoptr(PatrolCheckData) check_data = check_data_new(level, NAN, &whole, cancellable);
  g_assert_true(check_data->knows_reach);

  g_cancellable_cancel(cancellable);
  WorkBudget cut = {0};
  g_assert_null(check_data_new(level, NAN, &cut, cancellable));
  g_assert_cmpint(cut.spent - WORK_BUDGET_STEPS, <, whole.spent / 10);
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
  g_test_add_func("/complexity/queries-are-true-past-the-budget",
                  test_queries_are_true_past_the_budget);
  g_test_add_func("/complexity/one-step-short-fails", test_one_step_short_fails);
  g_test_add_func("/complexity/nothing-is-ruled-out-past-the-budget",
                  test_nothing_is_ruled_out_past_the_budget);
  g_test_add_func("/complexity/nothing-is-shown-of-a-refused-world",
                  test_nothing_is_shown_of_a_refused_world);
  g_test_add_func("/complexity/map-leaves-sights-out", test_map_leaves_sights_out);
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
  g_test_add_func("/complexity/lamps-are-charged", test_lamps_are_charged);
  return g_test_run();
}
