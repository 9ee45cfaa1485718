/* The guards' rules. A patrol covers 1/60 m in a tick, a chase 1/30 m, and the player 1/12 m. */
#include "support/levels.h"

#define WALKER ", {'id': 2, 'kind': 'guard', 'position': [0, 0], " SQUARE_ROUTE
#define SENTRY ", {'id': 2, 'kind': 'guard', 'position': [0, 0]"
#define PLAYER_AT(place) "{'id': 1, 'kind': 'player', 'position': " place "}"

static void test_walks_its_polygon(void) {
  g_autoptr(Trial) trial = trial_new("", FAR_PLAYER WALKER "}");
  trial_wait(trial, 240);
  assert_at(trial_place(trial, 2), 4, 0);
  trial_wait(trial, 300);
  assert_at(trial_place(trial, 2), 3, 4);
  trial_wait(trial, 420 + 960);
  assert_at(trial_place(trial, 2), 0, 0);
}

/* Whatever stops it at x = 1.41, in tick 85, the rest of its square starts from there. */
static void test_next_step_on_contact(gconstpointer entities) {
  g_autoptr(Trial) trial =
      trial_new(strstr(entities, "'id': 3") ? "" : "'bounds': [-50, -50, 1.81, 50],", entities);
  trial_wait(trial, 85);
  assert_at(trial_place(trial, 2), 1.41, 0);
  trial_wait(trial, 240);
  assert_at(trial_place(trial, 2), 1.41, 4);
  trial_wait(trial, 240);
  assert_at(trial_place(trial, 2), -2.59, 4);
}

static void test_leaves_a_corner_that_blocks_every_step(void) {
  g_autoptr(Trial) trial = trial_new(
      "'bounds': [-0.4, -0.4, 20, 20],",
      "{'id': 1, 'kind': 'player', 'position': [19, 19]}, {'id': 2, 'kind': 'guard', 'position': "
      "[0, 0], 'route': {'type': 'polygon', 'steps': [[-1, 4], [-3, -3], [4, -1]]}}");
  trial_wait(trial, 60);
  assert_near(vec2_length(trial_place(trial, 2)), 1);
}

static void test_senses_and_chases(void) {
  g_autoptr(Trial) trial = trial_new("", PLAYER_AT("[3.99, 0]") SENTRY "}");
  trial_move(trial, -1, 0, 12);
  g_assert_cmpint(trial_tick_of(trial, "player-spotted", 2), ==, 12);
  trial_wait(trial, 30);
  assert_at(trial_place(trial, 2), 1, 0);
  g_assert_cmpstr(trial_state(trial, 2), ==, "chase");
  trial_wait(trial, 60); /* 2.19 m to close: 66 ticks */
  g_assert_cmpint(trial_tick_of(trial, "player-caught", 2), ==, 78);
}

static gboolean is_spotted(const char *entities) {
  g_autoptr(Trial) trial = trial_new("", entities);
  trial_wait(trial, 1);
  return trial_count(trial, "player-spotted") == 1;
}

static void test_limits_of_sensing(void) {
  g_assert_true(is_spotted(PLAYER_AT("[0, -3]") SENTRY "}"));
  g_assert_false(is_spotted(PLAYER_AT("[0, -3.01]") SENTRY "}"));
  g_assert_true(is_spotted(PLAYER_AT("[1.9, 2]") SENTRY ", 'heading': 90, 'field_of_view': 90}"));
  g_assert_false(is_spotted(PLAYER_AT("[2.1, 2]") SENTRY ", 'heading': 90, 'field_of_view': 90}"));
  g_assert_false(
      is_spotted(PLAYER_AT("[2, 0]") SENTRY
                 "}, {'id': 3, 'kind': 'wall', 'points': [[1, -1], [1, 1]], 'thickness': 0}"));
  g_assert_false(is_spotted(PLAYER_AT("[2, 2]") SENTRY
                            "}, {'id': 3, 'kind': 'obstacle', 'points': [[0.5, "
                            "0.5], [1.5, 0.5], [1.5, 1.5], [0.5, 1.5]]}"));
  g_assert_true(is_spotted(
      PLAYER_AT("[1.9, 0]") SENTRY
      ", 'area': 3}, {'id': 3, 'kind': 'area', 'points': [[-2, -2], [2, -2], [2, 2], [-2, 2]]}"));
  g_assert_false(is_spotted(
      PLAYER_AT("[2.1, 0]") SENTRY
      ", 'area': 3}, {'id': 3, 'kind': 'area', 'points': [[-2, -2], [2, -2], [2, 2], [-2, 2]]}"));
  g_assert_false(is_spotted(
      PLAYER_AT("[1.9, 0]") SENTRY
      "}, {'id': 3, 'kind': 'area', 'cover': true, 'points': [[1, -2], [2, -2], [2, 2], [1, 2]]}"));
  g_assert_false(is_spotted(PLAYER_AT("[1.9, 0]") SENTRY ", 'asleep': true}"));
}

static void test_chases_round_an_obstacle(void) {
  /* It sees the player through a slit that it can't pass. */
  g_autoptr(Trial) trial =
      trial_new("", PLAYER_AT("[2.8, 0]") SENTRY
                ", 'memory': 30}, {'id': 3, 'kind': 'wall', 'points': [[1.4, 0.3], [1.4, 3], [-2, "
                "3]]}, {'id': 4, 'kind': 'wall', 'points': [[1.4, -0.3], [1.4, -9]]}");
  trial_wait(trial, 600);
  /* Round the hook at (-2, 3) it is over 10 m, and with the clearances under 14 m. */
  g_assert_cmpint(trial_tick_of(trial, "player-caught", 2), >, 300);
  g_assert_cmpint(trial_tick_of(trial, "player-caught", 2), <, 420);
}

/* After tick n the gap is 2.02 + n/12 - (n - 1)/30, which passes 3 m when n is 19. */
static Trial *run_away(const char *fields) {
  g_autofree char *entities = g_strdup_printf(PLAYER_AT("[2.02, 0]") SENTRY ", %s}", fields);
  Trial *trial = trial_new("", entities);
  trial_move(trial, 1, 0, 19);
  return trial;
}

static void test_loses_the_player_and_returns(void) {
  g_autoptr(Trial) trial = run_away("'memory': 0");
  g_assert_cmpint(trial_tick_of(trial, "player-escaped", 2), ==, 19);
  g_assert_cmpint(trial->world->status->score, ==, 1);
  assert_at(trial_place(trial, 2), 0.6, 0);
  trial_wait(trial, 18);
  assert_at(trial_place(trial, 2), 0.3, 0);
  g_assert_cmpstr(trial_state(trial, 2), ==, "return");
  trial_wait(trial, 18);
  assert_at(trial_place(trial, 2), 0, 0);
  g_assert_cmpstr(trial_state(trial, 2), ==, "patrol");
}

static void test_resumes_here(void) {
  /* Its first tick is a patrol step, 1/60 m east; the gap passes 3 m one tick later for it. */
  g_autoptr(Trial) trial = run_away("'resume': 'here', " SQUARE_ROUTE);
  trial_move(trial, 1, 0, 1 + 60);
  g_assert_cmpint(trial_tick_of(trial, "player-escaped", 2), ==, 20);
  assert_at(trial_place(trial, 2), 0.65, 1);
}

static void test_memory(void) {
  g_autoptr(Trial) trial = run_away("'memory': 2");
  trial_move(trial, 1, 0, 200);
  g_assert_cmpint(trial_tick_of(trial, "player-escaped", 2), ==, 19 + 120);
  g_assert_cmpint(trial_count(trial, "player-spotted"), ==, 1);
}

/* It sees the player through a gap, and loses sight as soon as it sets off round the blocks. */
static void test_standing_still_scores_once(gconstpointer memory) {
  g_autofree char *entities = g_strdup_printf(
      PLAYER_AT("[0, 2.7]") SENTRY
      ", 'memory': %s}, {'id': 3, 'kind': 'obstacle', 'points': [[0.2, 1], [9, 1], [9, 2], [0.2, "
      "2]]}, {'id': 4, 'kind': 'obstacle', 'points': [[-0.2, 1], [-9, 1], [-9, 2], [-0.2, 2]]}",
      (const char *)memory);
  g_autoptr(Trial) trial = trial_new("", entities);
  trial_wait(trial, 3600);
  g_assert_cmpint(trial_count(trial, "player-escaped"), >, 5);
  g_assert_cmpint(trial->world->status->score, ==, 1);
}

/* The score of a minute spent stepping over the rim of its range and back, every so many ticks. */
static int score_at_the_rim(int period) {
  g_autoptr(Trial) trial = trial_new("", PLAYER_AT("[3.05, 0]") SENTRY ", 'chase_speed': 0}");
  for (int tick = 0; tick < 3600; tick++)
    trial_move(trial, (tick % period == 1) - (tick % period == 0), 0, 1);
  g_assert_cmpint(trial_count(trial, "player-escaped"), ==, 3600 / period);
  return trial->world->status->score;
}

static void test_a_chase_scores_once(void) {
  g_assert_cmpint(score_at_the_rim(2), ==, 1);
  g_assert_cmpint(score_at_the_rim(30), ==, 1);
  g_assert_cmpint(score_at_the_rim(36), ==, 60);
  g_assert_cmpint(score_at_the_rim(120), ==, 30);
}

static void test_one_that_cannot_move_looks_and_patrols(void) {
  g_autoptr(Trial) trial = trial_new("", PLAYER_AT("[6, 0]") SENTRY
                                     ", 'speed': 0, 'chase_speed': 0, 'hearing_radius': 9}");
  trial_sprint(trial, 0, 1, 1);
  trial_wait(trial, 120);
  g_assert_cmpstr(trial_state(trial, 2), ==, "look");
  trial_wait(trial, 2);
  g_assert_cmpstr(trial_state(trial, 2), ==, "patrol");
}

static void test_one_that_cannot_walk_back_patrols(void) {
  g_autoptr(Trial) trial = run_away("'speed': 0");
  trial_wait(trial, 1);
  g_assert_cmpstr(trial_state(trial, 2), ==, "patrol");
  assert_at(trial_place(trial, 2), 0.6, 0);
}

#define TIED_SENTRY                                                                                \
  SENTRY ", 'area': 3, 'hearing_radius': 20}, {'id': 3, 'kind': 'area', 'points': [[-2, -2], [2, " \
         "-2], [2, 2], [-2, 2]]}"

/* It sets off in tick 2, and has the player within 3 m after 7.01 m: 211 ticks. */
static void test_called_out_it_senses(gconstpointer alarm) {
  g_autofree char *entities = g_strconcat(PLAYER_AT("[9.76, 0]") TIED_SENTRY, alarm, NULL);
  g_autoptr(Trial) trial = trial_new("", entities);
  if (*(const char *)alarm)
    trial_move(trial, 1, 0, 3);
  else
    trial_sprint(trial, 1, 0, 1);
  trial_wait(trial, 240);
  g_assert_cmpint(trial_tick_of(trial, "player-spotted", 2), ==, 212);
}

static void test_back_in_its_area_it_is_tied_again(void) {
  g_autoptr(Trial) trial = trial_new("", PLAYER_AT("[0, 6]") TIED_SENTRY);
  trial_sprint(trial, 1, 0, 1);
  trial_hold(trial, (Input){.y = -INPUT_FULL, .unseen = true}, 42);
  trial_hold(trial, (Input){.unseen = true}, 900);
  g_assert_cmpstr(trial_state(trial, 2), ==, "patrol");
  trial_wait(trial, 1);
  assert_at(trial_place(trial, 1), 0.25, 2.5);
  g_assert_cmpint(trial_count(trial, "player-spotted"), ==, 0);
}

static void test_not_caught_through_a_wall(void) {
  g_autoptr(Trial) trial =
      trial_new("", PLAYER_AT("[0.8, 0]") SENTRY
                "}, {'id': 3, 'kind': 'wall', 'points': [[0.4, -5], [0.4, 5]], 'thickness': 0}");
  trial_move(trial, -1, 0, 30);
  g_assert_cmpint(trial_outcome(trial), ==, OUTCOME_RUNNING);
}

static void test_path_waits_and_faces(void) {
  g_autoptr(Trial) trial = trial_new(
      "", FAR_PLAYER SENTRY ", 'route': {'type': 'path', 'steps': [[2, 0], [0, 1]], 'repeat': "
                            "'reverse', 'stops': [{}, {'wait': 1, 'facing': -90}]}}");
  trial_wait(trial, 180);
  assert_at(trial_place(trial, 2), 2, 0);
  assert_at(patrol_guard_body(trial->patrol, 0)->facing, 0, -1);
  trial_wait(trial, 60);
  assert_at(trial_place(trial, 2), 2, 1);
  trial_wait(trial, 60 + 60 + 60);
  assert_at(trial_place(trial, 2), 1, 0);
}

static void test_path_loops(void) {
  g_autoptr(Trial) trial =
      trial_new("", FAR_PLAYER SENTRY ", 'route': {'type': 'path', 'steps': [[3, 0], [0, 4]]}}");
  trial_wait(trial, 180 + 240 + 150);
  assert_at(trial_place(trial, 2), 1.5, 2);
}

static void test_sentry_sweeps(void) {
  g_autoptr(Trial) trial =
      trial_new("", FAR_PLAYER SENTRY ", 'heading': 90, 'route': {'sweep': 180, 'sweep_time': 4}}");
  trial_wait(trial, 60);
  assert_at(patrol_guard_body(trial->patrol, 0)->facing, -1, 0);
  trial_wait(trial, 120 + 240);
  assert_at(patrol_guard_body(trial->patrol, 0)->facing, 1, 0);
}

static void test_hears_a_sprint(void) {
  g_autoptr(Trial) trial =
      trial_new("", PLAYER_AT("[6.75, 0]") SENTRY ", 'hearing_radius': 8, 'sense_radius': 0}");
  trial_move(trial, -1, 0, 6);
  g_assert_cmpint(trial_count(trial, "noise-heard"), ==, 0);
  trial_sprint(trial, -1, 0, 1);
  trial_move(trial, 0, 1, 180); /* the noise was 6 m off: 3 s at chase speed */
  g_assert_cmpint(trial_tick_of(trial, "noise-heard", 2), ==, 7);
  assert_at(trial_place(trial, 2), 6, 0);
  g_assert_cmpstr(trial_state(trial, 2), ==, "look");
  trial_wait(trial, 120 + 360);
  assert_at(trial_place(trial, 2), 0, 0);
  g_assert_cmpint(trial->world->status->score, ==, 0);
}

static void test_a_pile_of_guards_parts(void) {
  g_autoptr(GString) entities = g_string_new(FAR_PLAYER);
  for (int id = 2; id < 52; id++)
    g_string_append_printf(
        entities, ", {'id': %d, 'kind': 'guard', 'position': [0, 0], 'route': {'type': 'random'}}",
        id);
  g_autoptr(Trial) trial = trial_new("", entities->str);
  trial_wait(trial, 600);
  int away = 0;
  for (int id = 2; id < 52; id++)
    away += vec2_length(trial_place(trial, id)) > 0.8;
  g_assert_cmpint(away, >, 40);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/guard/walks-its-polygon", test_walks_its_polygon);
  g_test_add_data_func("/guard/contact/wall",
                       FAR_PLAYER WALKER
                       "}, {'id': 3, 'kind': 'wall', 'points': [[2.01, -9], [2.01, 9]]}",
                       test_next_step_on_contact);
  g_test_add_data_func(
      "/guard/contact/obstacle",
      FAR_PLAYER WALKER
      "}, {'id': 3, 'kind': 'obstacle', 'points': [[1.81, -9], [1.81, 9], [5, 0]]}",
      test_next_step_on_contact);
  g_test_add_data_func("/guard/contact/guard",
                       FAR_PLAYER WALKER "}, {'id': 3, 'kind': 'guard', 'position': [2.21, 0]}",
                       test_next_step_on_contact);
  g_test_add_data_func("/guard/contact/own-area",
                       FAR_PLAYER WALKER ", 'area': 3}, {'id': 3, 'kind': 'area', 'points': [[-9, "
                                         "-9], [1.81, -9], [1.81, 9], [-9, 9]]}",
                       test_next_step_on_contact);
  g_test_add_data_func("/guard/contact/edge", FAR_PLAYER WALKER "}", test_next_step_on_contact);
  g_test_add_func("/guard/leaves-a-corner-that-blocks-every-step",
                  test_leaves_a_corner_that_blocks_every_step);
  g_test_add_func("/guard/senses-and-chases", test_senses_and_chases);
  g_test_add_func("/guard/limits-of-sensing", test_limits_of_sensing);
  g_test_add_func("/guard/chases-round-an-obstacle", test_chases_round_an_obstacle);
  g_test_add_func("/guard/loses-the-player-and-returns", test_loses_the_player_and_returns);
  g_test_add_func("/guard/resumes-here", test_resumes_here);
  g_test_add_func("/guard/memory", test_memory);
  g_test_add_data_func("/guard/standing-still-scores-once/flicker", "0",
                       test_standing_still_scores_once);
  g_test_add_data_func("/guard/standing-still-scores-once/slow", "1",
                       test_standing_still_scores_once);
  g_test_add_func("/guard/a-chase-scores-once", test_a_chase_scores_once);
  g_test_add_func("/guard/one-that-cannot-move-looks-and-patrols",
                  test_one_that_cannot_move_looks_and_patrols);
  g_test_add_func("/guard/one-that-cannot-walk-back-patrols",
                  test_one_that_cannot_walk_back_patrols);
  g_test_add_data_func("/guard/called-out-it-senses/noise", "", test_called_out_it_senses);
  g_test_add_data_func("/guard/called-out-it-senses/alert",
                       ", {'id': 4, 'kind': 'area', 'points': [[9, -1], [11, -1], [10, 1]], "
                       "'triggers': [{'do': 'alert-guard', 'target': 2}]}",
                       test_called_out_it_senses);
  g_test_add_func("/guard/back-in-its-area-it-is-tied-again",
                  test_back_in_its_area_it_is_tied_again);
  g_test_add_func("/guard/not-caught-through-a-wall", test_not_caught_through_a_wall);
  g_test_add_func("/guard/path-waits-and-faces", test_path_waits_and_faces);
  g_test_add_func("/guard/path-loops", test_path_loops);
  g_test_add_func("/guard/sentry-sweeps", test_sentry_sweeps);
  g_test_add_func("/guard/hears-a-sprint", test_hears_a_sprint);
  g_test_add_func("/guard/a-pile-of-guards-parts", test_a_pile_of_guards_parts);
  return g_test_run();
}
