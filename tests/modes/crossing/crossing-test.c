/* The river crossing's rules. The supplied layout has its moorings at x = -2.5 and 2.5. */
#include "modes/crossing/sim/crossing.h"
#include "support/games.h"

enum { THE_BOAT = 1, PRIEST = 2, DEVIL = 5 };

static Level *puzzle(const char *rules) {
  return game_level("crossing", "", "%s", rules);
}
static const CrossingWorld *river(const Timeline *run) {
  return (const CrossingWorld *)timeline_world(run);
}
static Actor actor(const Timeline *run, int id) {
  return timeline_world(run)->class->actor(timeline_world(run), id - 1);
}
static void start_click(Timeline *run, int id) {
  timeline_record(run, (Input){.click.actor = id});
}
static void click(Timeline *run, int id) {
  start_click(run, id);
  while (river(run)->ferry->mover != NOBODY && game_outcome(run) == OUTCOME_RUNNING)
    game_wait(run, 1);
}

static void test_hop_is_up_across_down(void) {
  g_autoptr(Level) level = puzzle("");
  g_autoptr(Timeline) run = game_start(level);
  g_autoptr(GString) phases = g_string_new("-");
  start_click(run, PRIEST);
  while (river(run)->ferry->mover != NOBODY) {
    const Figure *figure = &river(run)->figures[PRIEST - 1];
    Vec2 before = actor(run, PRIEST).position;
    game_wait(run, 1);
    double rise = figure->height - figure->previous_height;
    double way = vec2_distance(before, actor(run, PRIEST).position);
    g_assert_cmpfloat(fabs(rise) + way, <=, 5.0 / 60 + 1e-9);
    g_assert_true(rise == 0 || way < 1e-9);
    char phase = "dau"[1 + (rise > 0) - (rise < 0)];
    if (phases->str[phases->len - 1] != phase)
      g_string_append_c(phases, phase);
  }
  g_assert_cmpstr(phases->str, ==, "-uad");
  g_assert_cmpstr(actor(run, PRIEST).state, ==, "aboard");
}

static void test_boat_carries_its_passengers(void) {
  g_autoptr(Level) level = puzzle("");
  g_autoptr(Timeline) run = game_start(level);
  click(run, THE_BOAT);
  g_assert_cmpint(game_count(run, "boat-departed"), ==, 0);
  click(run, DEVIL);
  Vec2 seat = actor(run, DEVIL).position;
  start_click(run, THE_BOAT);
  game_wait(run, 30);
  assert_at(actor(run, THE_BOAT).position, 0, 0);
  assert_at(actor(run, DEVIL).position, seat.x + 2.5, seat.y);
}

static void test_clicks_that_do_nothing(void) {
  g_autoptr(Level) level = puzzle("");
  g_autoptr(Timeline) run = game_start(level);
  start_click(run, DEVIL);
  click(run, PRIEST);
  g_assert_cmpstr(actor(run, PRIEST).state, ==, "ashore"); /* something was moving */
  click(run, DEVIL + 1);
  click(run, PRIEST);
  g_assert_cmpstr(actor(run, PRIEST).state, ==, "ashore"); /* the boat was full */
  click(run, THE_BOAT);
  click(run, DEVIL);
  click(run, PRIEST);
  g_assert_cmpstr(actor(run, PRIEST).state, ==, "ashore"); /* it was at the other bank */
  click(run, 8);
  g_assert_cmpint(game_count(run, "figure-boarded"), ==, 2);
  g_assert_cmpint(game_count(run, "figure-landed"), ==, 1);
}

static void test_lost_on_arrival_and_not_before(void) {
  g_autoptr(Level) level = puzzle("");
  g_autoptr(Timeline) run = game_start(level);
  click(run, PRIEST);
  start_click(run, THE_BOAT);
  game_wait(run, 58);
  g_assert_cmpint(game_outcome(run), ==, OUTCOME_RUNNING);
  game_wait(run, 3);
  g_assert_cmpint(game_outcome(run), ==, OUTCOME_LOST);
  g_assert_cmpint(game_count(run, "game-over"), ==, 1);
}

/* One priest and two devils sail, and leave four and none. */
static void test_safe_boat(void) {
  for (int is_safe = 0; is_safe < 2; is_safe++) {
    g_autoptr(Level) level =
        game_level("crossing", "", "'priests': 5, 'devils': 2, 'seats': 3, 'safe_boat': %s",
                   is_safe ? "true" : "false");
    g_autoptr(Timeline) run = game_start(level);
    click(run, 7);
    click(run, 8);
    click(run, PRIEST);
    g_assert_cmpint(game_outcome(run), ==, OUTCOME_RUNNING);
    start_click(run, THE_BOAT);
    game_wait(run, 10);
    g_assert_cmpint(game_outcome(run), ==, is_safe ? OUTCOME_LOST : OUTCOME_RUNNING);
  }
}

static void test_goals(void) {
  for (int is_everyone = 0; is_everyone < 2; is_everyone++) {
    g_autoptr(Level) level = game_level("crossing", "", "'priests': 1, 'devils': 1, 'goal': '%s'",
                                        is_everyone ? "everyone" : "priests");
    g_autoptr(Timeline) run = game_start(level);
    click(run, PRIEST);
    click(run, PRIEST + 1);
    click(run, THE_BOAT);
    g_assert_cmpint(game_outcome(run), ==, OUTCOME_RUNNING);
    click(run, PRIEST);
    g_assert_cmpint(game_outcome(run), ==, is_everyone ? OUTCOME_RUNNING : OUTCOME_WON);
    if (is_everyone)
      click(run, PRIEST + 1);
    g_assert_cmpint(game_outcome(run), ==, OUTCOME_WON);
  }
}

static void test_countdown(void) {
  g_autoptr(Level) timed = puzzle("");
  g_autoptr(Level) untimed = puzzle("'time_limit': 0");
  g_autoptr(Timeline) run = game_start(timed);
  g_autoptr(Timeline) endless = game_start(untimed);
  game_wait(run, 4000);
  game_wait(endless, 4000);
  g_assert_cmpint(timeline_tick(run), ==, 3600);
  g_assert_cmpint(game_outcome(run), ==, OUTCOME_LOST);
  g_assert_cmpint(game_outcome(endless), ==, OUTCOME_RUNNING);
}

static void test_loss_outranks_win(void) {
  g_autoptr(Level) easy = puzzle("'priests': 1, 'devils': 0");
  g_autoptr(Solution) solution = game_solve(easy);
  for (int spare = 0; spare < 2; spare++) {
    g_autoptr(Level) tight =
        game_level("crossing", "", "'priests': 1, 'devils': 0, 'time_limit': %.6f",
                   (solution->ticks + spare) / 60.0);
    g_autoptr(Timeline) run = game_replay(tight, solution->replay);
    g_assert_cmpint(game_outcome(run), ==, spare ? OUTCOME_WON : OUTCOME_LOST);
  }
}

static void test_layout_is_the_designers(void) {
  g_autoptr(Level) level =
      game_level("crossing",
                 "{'id': 9, 'kind': 'standing-place', 'position': [3, -4]},"
                 "{'id': 4, 'kind': 'standing-place', 'position': [-3, -4]},"
                 "{'id': 1, 'kind': 'mooring', 'position': [0, 10], 'side': 'far'},"
                 "{'id': 2, 'kind': 'mooring', 'position': [0, 0]}",
                 "'priests': 1, 'devils': 1");
  g_autoptr(Timeline) run = game_start(level);
  assert_at(actor(run, PRIEST).position, -3, -4);
  assert_at(actor(run, PRIEST + 1).position, 3, -4);
  click(run, PRIEST);
  click(run, THE_BOAT);
  assert_at(actor(run, THE_BOAT).position, 0, 10);
  click(run, PRIEST);
  g_assert_cmpfloat(actor(run, PRIEST).position.y, >, 10);
}

static Aim any_actor(const World *world, GRand *rand) {
  return (Aim){.actor = g_rand_int_range(rand, 0, world->actor_count + 2)};
}

static void test_runs_repeat(void) {
  g_autoptr(Level) level = puzzle("'priests': 0, 'goal': 'everyone', 'devils': 9");
  assert_run_repeats(level, any_actor);
}

static void test_saved_replay(void) {
  assert_saved_replay_plays("crossing", "a745f20193ff5ecb");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/crossing/hop-is-up-across-down", test_hop_is_up_across_down);
  g_test_add_func("/crossing/boat-carries-its-passengers", test_boat_carries_its_passengers);
  g_test_add_func("/crossing/clicks-that-do-nothing", test_clicks_that_do_nothing);
  g_test_add_func("/crossing/lost-on-arrival-and-not-before", test_lost_on_arrival_and_not_before);
  g_test_add_func("/crossing/safe-boat", test_safe_boat);
  g_test_add_func("/crossing/goals", test_goals);
  g_test_add_func("/crossing/countdown", test_countdown);
  g_test_add_func("/crossing/loss-outranks-win", test_loss_outranks_win);
  g_test_add_func("/crossing/layout-is-the-designers", test_layout_is_the_designers);
  g_test_add_func("/crossing/runs-repeat", test_runs_repeat);
  g_test_add_func("/crossing/saved-replay", test_saved_replay);
  return g_test_run();
}
