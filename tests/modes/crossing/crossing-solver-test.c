/* The river crossing's solver, advice and checks. */
#include "modes/crossing/sim/crossing.h"
#include "support/games.h"

static Level *classic(int pairs, int seats) {
  return game_level("crossing", "",
                    "'priests': %d, 'devils': %d, 'seats': %d, 'goal': 'everyone', 'safe_boat': "
                    "true, 'time_limit': 0",
                    pairs, pairs, seats);
}

static void assert_solved_in(const Level *level, int crossings) {
  g_autoptr(Solution) solution = game_solve(level);
  g_assert_cmpint(solution->result, ==, SOLVE_SOLVED);
  g_assert_cmpint(solution->event_count, ==, crossings);
  g_autoptr(Timeline) run = game_replay(level, solution->replay);
  g_assert_cmpint(game_outcome(run), ==, OUTCOME_WON);
  g_assert_cmpint(game_count(run, "boat-arrived"), ==, crossings);
}

/* OEIS A356480. */
static void test_published_counts(void) {
  static const int fewest[] = {1, 5, 11, 9, 11, 9, 11, 13, 15, 17, 19};
  for (int pairs = 1; pairs <= COUNT_OF(fewest); pairs++) {
    g_autoptr(Level) level = classic(pairs, 2 + (pairs > 3) + (pairs > 5));
    assert_solved_in(level, fewest[pairs - 1]);
  }
}

static void test_four_pairs_two_seats(void) {
  g_autoptr(Level) level = classic(4, 2);
  g_autoptr(Solution) solution = game_solve(level);
  g_assert_cmpint(solution->result, ==, SOLVE_IMPOSSIBLE);
  g_assert_nonnull(solution->reason);
  assert_problems(level, "no-solution");
}

/* With no devils, each round trip moves one less than the boat holds. */
static void test_priests_alone(void) {
  for (int priests = 2; priests <= 8; priests++)
    for (int seats = 2; seats <= 4; seats++) {
      g_autoptr(Level) level =
          game_level("crossing", "", "'priests': %d, 'devils': 0, 'seats': %d", priests, seats);
      assert_solved_in(level, 2 * (int)ceil((priests - 1.0) / (seats - 1)) - 1);
    }
}

/* Wherever random clicks leave the game, even in the middle of a move, the advice wins it. */
static void test_advice_from_anywhere(void) {
  g_autoptr(Level) level = classic(3, 2);
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  int advised = 0;
  for (int game = 0; game < 40; game++) {
    g_autoptr(Timeline) run = game_start(level);
    for (int left = g_rand_int_range(rand, 0, 500);
         left > 0 && game_outcome(run) == OUTCOME_RUNNING; left--)
      timeline_record(run, (Input){.click.actor = g_rand_int_range(rand, 1, 8)});
    g_auto(Advice) advice = analysis_of(level->mode)->advise(timeline_world(run), NULL);
    gboolean is_afloat = ((CrossingWorld *)timeline_world(run))->ferry->mover == BOAT;
    advised += advice.inputs != NULL;
    for (guint i = 0; advice.inputs && i < advice.inputs->len; i++)
      timeline_record(run, g_array_index(advice.inputs, Input, i));
    game_wait(run, is_afloat ? 62 : 0);
    g_assert_cmpint(game_outcome(run), ==, advice.inputs ? OUTCOME_WON : OUTCOME_LOST);
  }
  g_assert_cmpint(advised, >, 10);
}

static void test_hint_and_graph(void) {
  g_autoptr(Level) level = classic(3, 2);
  g_autoptr(Timeline) run = game_start(level);
  timeline_record(run, (Input){.click.actor = 2});
  game_wait(run, 100);
  g_auto(Advice) advice = analysis_of(level->mode)->advise(timeline_world(run), NULL);
  g_assert_cmpstr(advice.hint, ==, "Take 1 priest and 1 devil over. 11 crossings to go.");

  /* The classic puzzle has sixteen states that can be reached. */
  g_autoptr(Diagram) diagram = analysis_of(level->mode)->illustrate_game(timeline_world(run));
  int marks[MARK_TEXT + 1] = {0};
  for (guint i = 0; i < diagram->marks->len; i++) {
    const Mark *mark = &g_array_index(diagram->marks, Mark, i);
    marks[mark->shape] += mark->shape != MARK_LINE || mark->ink == INK_ACCENT;
  }
  g_assert_cmpint(marks[MARK_DOT], ==, 16);
  g_assert_cmpint(marks[MARK_LINE], ==, 11);
  g_assert_cmpint(marks[MARK_RING], ==, 1);
}

static void test_problems(void) {
  static const struct {
    const char *rules, *entities, *codes;
    gboolean has_fix;
  } cases[] = {
      {"", "", "", FALSE},
      {"'devils': 4", "", "lost-from-the-start", FALSE},
      {"'time_limit': 5", "", "countdown-too-short", TRUE},
      {"", "{'id': 1, 'kind': 'standing-place', 'position': [0, 5]}", "in-the-water", FALSE},
      {"",
       "{'id': 1, 'kind': 'mooring', 'position': [0, 0]}, {'id': 2, 'kind': 'mooring', 'position': "
       "[0, 1]}",
       "spare-mooring", TRUE},
      {"",
       "{'id': 1, 'kind': 'mooring', 'position': [0, 0]}, {'id': 2, 'kind': 'bank', 'points': "
       "[[-9, -4], [1, -4], [1, 4], [-9, 4]]}, {'id': 3, 'kind': 'bank', 'points': [[7, -4], [12, "
       "-4], [12, 4], [7, 4]]}",
       "aground", FALSE},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) {
    g_autoptr(Level) level = game_level("crossing", cases[i].entities, "%s", cases[i].rules);
    assert_problems(level, cases[i].codes);
    if (cases[i].has_fix)
      assert_fix_mends(level);
  }
  g_autoptr(Level) template = level_load_template("crossing", NULL);
  assert_problems(template, "");
}

#define BANK(id, west, east)                                                                       \
  "{'id': " #id ", 'kind': 'bank', 'points': [[" #west ", -4], [" #east ", -4], [" #east           \
  ", 4], [" #west ", 4]]}"

/* Twenty figures stand in rows of five, from 5.1 m to 9.9 m either side of the river's middle. */
static void test_supplied_layout(void) {
  const char *party = "'priests': 20, 'devils': 0, 'time_limit': 0";
  g_autoptr(Level) roomy = game_level("crossing", BANK(1, -10, -4) "," BANK(2, 4, 10), "%s", party);
  assert_problems(roomy, "");
  g_autoptr(Level) tight = game_level("crossing", BANK(1, -10, -4) "," BANK(2, 4, 9), "%s", party);
  assert_problems(tight, "in-the-water");
  g_autoptr(GArray) problems = analysis_check(tight);
  g_assert_true(g_str_has_prefix(g_array_index(problems, Problem, 0).message, "4 standing places"));
  g_autoptr(Level) dry = game_level("crossing", BANK(1, -10, -4) "," BANK(2, 2, 10), "%s", party);
  assert_problems(dry, "aground");
}

static void test_gives_up(void) {
  g_autoptr(Level) level = classic(3, 2);
  assert_search_gives_up(level);
  g_autoptr(Timeline) run = game_start(level);
  g_autoptr(GCancellable) cancelled = g_cancellable_new();
  g_cancellable_cancel(cancelled);
  g_auto(Advice) advice = analysis_of(level->mode)->advise(timeline_world(run), cancelled);
  g_assert_null(advice.inputs);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/crossing-solver/published-counts", test_published_counts);
  g_test_add_func("/crossing-solver/four-pairs-two-seats", test_four_pairs_two_seats);
  g_test_add_func("/crossing-solver/priests-alone", test_priests_alone);
  g_test_add_func("/crossing-solver/advice-from-anywhere", test_advice_from_anywhere);
  g_test_add_func("/crossing-solver/hint-and-graph", test_hint_and_graph);
  g_test_add_func("/crossing-solver/problems", test_problems);
  g_test_add_func("/crossing-solver/supplied-layout", test_supplied_layout);
  g_test_add_func("/crossing-solver/gives-up", test_gives_up);
  return g_test_run();
}
