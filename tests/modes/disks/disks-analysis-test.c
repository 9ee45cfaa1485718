/* The disk shoot's perfect game and its checks. */
#include "support/games.h"

/* Twelve disks of five points each. */
#define SIXTY "'rounds': [{'trials': 4, 'at_once': [3, 3]}], 'scoring': [{'points': 5}]"

static void test_perfect_game(void) {
  g_autoptr(Level) level = game_level("disks", "", SIXTY ", 'target_score': 60");
  g_autoptr(Solution) solution = game_solve(level);
  g_assert_cmpint(solution->result, ==, SOLVE_SOLVED);
  g_assert_cmpint(solution->score, ==, 60);
  g_autoptr(Timeline) run = game_replay(level, solution->replay);
  g_assert_cmpint(game_outcome(run), ==, OUTCOME_WON);
  g_assert_cmpint(game_count(run, "shot-missed"), ==, 0);
  assert_problems(level, "");
}

static void test_spares_disks_that_cost(void) {
  g_autoptr(Level) level =
      game_level("disks", "",
                 "'flights': [{'position': [-5, 5], 'velocity': [0, 4], 'points': -3}, "
                 "{'position': [5, 5], 'velocity': [0, 4], 'points': 2}]");
  g_autoptr(Solution) solution = game_solve(level);
  g_assert_cmpint(solution->score, ==, 2);
}

static void test_target_out_of_reach(void) {
  g_autoptr(Level) level = game_level("disks", "", SIXTY ", 'target_score': 61");
  g_autoptr(Solution) solution = game_solve(level);
  g_assert_cmpint(solution->result, ==, SOLVE_IMPOSSIBLE);
  assert_problems(level, "target-out-of-reach");
  assert_fix_mends(level);
}

static void test_flights_that_go_wrong(void) {
  g_autoptr(Level) astray = game_level(
      "disks", "{'id': 1, 'kind': 'launcher', 'position': [20, 5], 'heading': 0}", "%s", "");
  g_autoptr(Level) incoming =
      game_level("disks", "{'id': 1, 'kind': 'launcher', 'position': [20, 5], 'heading': 180}",
                 "'rounds': [{}]");
  g_autoptr(Level) hovering =
      game_level("disks", "{'id': 1, 'kind': 'launcher', 'position': [0, 5]}",
                 "'rounds': [{'speed': [0, 3]}]");
  assert_problems(astray, "never-enters");
  assert_problems(incoming, "");
  assert_problems(hovering, "never-leaves");
}

static void test_stale_flights(void) {
  g_autoptr(Level) template = level_load_template("disks", NULL);
  g_autoptr(Level) baked = level_completed(template);
  assert_problems(template, "");
  game_of(baked->mode)->bake(baked, 1);
  assert_problems(baked, "");
  ((Settings *)level_edit_settings(baked))->seed = 2;
  assert_problems(baked, "stale-flights");
  assert_fix_mends(baked);
}

static void test_gives_up(void) {
  g_autoptr(Level) level = game_level("disks", "", SIXTY);
  assert_search_gives_up(level);
}

/* The rounds launch at least 10, 10 and 20 disks, which score at least 1, 2 and 5. */
static void test_the_template_takes_shooting(void) {
  g_autoptr(Level) level = level_load_template("disks", NULL);
  g_autoptr(Timeline) idle = game_start(level);
  game_wait(idle, LIMIT_REPLAY_TICKS);
  g_assert_cmpint(game_outcome(idle), ==, OUTCOME_LOST);
  for (int seed = 1; seed <= 3; seed++) {
    g_autoptr(Solution) solution = solver_solve(level, &(SearchOptions){seed, .time_limit = 600});
    g_assert_cmpint(solution->result, ==, SOLVE_SOLVED);
    g_assert_cmpint(solution->score, >=, 130);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/disks-analysis/perfect-game", test_perfect_game);
  g_test_add_func("/disks-analysis/spares-disks-that-cost", test_spares_disks_that_cost);
  g_test_add_func("/disks-analysis/target-out-of-reach", test_target_out_of_reach);
  g_test_add_func("/disks-analysis/flights-that-go-wrong", test_flights_that_go_wrong);
  g_test_add_func("/disks-analysis/stale-flights", test_stale_flights);
  g_test_add_func("/disks-analysis/gives-up", test_gives_up);
  g_test_add_func("/disks-analysis/the-template-takes-shooting", test_the_template_takes_shooting);
  return g_test_run();
}
