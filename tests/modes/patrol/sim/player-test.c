/* The player's rules. At 5 m/s a tick is 1/12 m. */
#include "support/levels.h"

#define PLAYER "{'id': 1, 'kind': 'player', 'position': [0, 0]}"
#define WALL_AT_2 ", {'id': 9, 'kind': 'wall', 'points': [[2, -20], [2, 20]]}"

static void test_speeds(void) {
  g_autoptr(Trial) trial = trial_new("", PLAYER);
  trial_move(trial, 1, 0, 60);
  assert_at(trial_place(trial, 1), 5, 0);
  g_assert_cmpstr(trial_state(trial, 1), ==, "run");
  trial_sprint(trial, -1, 0, 20);
  assert_at(trial_place(trial, 1), 0, 0);
  trial_move(trial, 1, 1, 60);
  assert_at(trial_place(trial, 1), 3.5355339, 3.5355339);
  trial_wait(trial, 1);
  g_assert_cmpstr(trial_state(trial, 1), ==, "idle");
}

static void test_tank_controls(void) {
  g_autoptr(Trial) trial = trial_new("'rules': {'controls': 'tank'},", PLAYER);
  trial_move(trial, 1, 0, 40); /* 135 degrees a second for 2/3 s: a right turn to the south */
  assert_at(trial_place(trial, 1), 0, 0);
  trial_move(trial, 0, 1, 60);
  assert_at(trial_place(trial, 1), 0, -5);
  trial_move(trial, 0, -1, 12);
  assert_at(trial_place(trial, 1), 0, -4);
}

static void test_slides_along_walls(void) {
  g_autoptr(Trial) trial = trial_new("", PLAYER WALL_AT_2);
  trial_move(trial, 1, 1, 60);
  assert_at(trial_place(trial, 1), 1.4, 3.5355339);
}

static void test_no_speed_passes_a_wall(void) {
  g_autoptr(Trial) trial =
      trial_new("'rules': {'player_speed': 9000},", PLAYER
                ", {'id': 9, 'kind': 'wall', 'points': [[2, -20], [2, 20]], 'thickness': 0}");
  trial_sprint(trial, 1, 0, 3);
  assert_at(trial_place(trial, 1), 1.6, 0);
  trial_sprint(trial, -1, 0, 1);
  assert_at(trial_place(trial, 1), -49.6, 0);
}

static void test_rests_in_a_sharp_corner(void) {
  g_autoptr(Trial) trial =
      trial_new("", PLAYER ", {'id': 2, 'kind': 'wall', 'points': [[0, 3], [4, 0], [0, -3]]}");
  trial_move(trial, 1, 0.1, 120);
  assert_at(trial_place(trial, 1), 3, 0); /* 0.6 m clear, and the half angle's sine is 3/5 */
}

static void test_starts_outside_solids(void) {
  g_autoptr(Trial) trial =
      trial_new("", "{'id': 1, 'kind': 'player', 'position': [1.9, 0]}" WALL_AT_2);
  assert_at(trial_place(trial, 1), 1.4, 0);
  g_autoptr(Trial) buried = trial_new(
      "", PLAYER ", {'id': 2, 'kind': 'obstacle', 'points': [[-1, -9], [9, -9], [9, 9], [-1, 9]]}");
  g_assert_cmpfloat(trial_place(buried, 1).x, <=, -1.4);
}

static void test_treasures_win(void) {
  g_autoptr(Trial) trial =
      trial_new("", PLAYER ", {'id': 2, 'kind': 'treasure', 'position': [2.8, 0]}, {'id': 3, "
                           "'kind': 'treasure', 'position': [5.8, 0]}");
  trial_move(trial, 1, 0, 100);
  g_assert_cmpint(trial_tick_of(trial, "treasure-collected", 2), ==, 24);
  g_assert_cmpint(trial_tick_of(trial, "treasure-collected", 3), ==, 60);
  g_assert_cmpint(trial_outcome(trial), ==, OUTCOME_WON);
  g_assert_cmpint(trial_count(trial, "game-over"), ==, 1);
  g_assert_cmpint(factory_count_out(&trial->patrol->treasures), ==, 0);
  assert_at(trial_place(trial, 1), 5, 0); /* everyone stops at the end */
}

static void test_no_speed_skips_a_thing(void) {
  g_autoptr(Trial) trial = trial_new(
      "'rules': {'player_speed': 600},", PLAYER
      ", {'id': 2, 'kind': 'treasure', 'position': [3, 0]}, {'id': 3, 'kind': 'area', 'points': "
      "[[1, -1], [1.1, -1], [1.1, 1], [1, 1]]}, {'id': 4, 'kind': 'treasure', 'position': [0, 9]}, "
      "{'id': 5, 'kind': 'guard', 'position': [15, 0], 'sense_radius': 0}");
  trial_move(trial, 1, 0, 2);
  g_assert_cmpint(trial_tick_of(trial, "treasure-collected", 2), ==, 1);
  g_assert_cmpint(trial_tick_of(trial, "area-entered", 3), ==, 1);
  g_assert_cmpint(trial_tick_of(trial, "area-left", 3), ==, 1);
  g_assert_cmpint(trial_tick_of(trial, "player-caught", 5), ==, 2);
}

static void test_caught_outranks_the_last_treasure(void) {
  g_autoptr(Trial) trial =
      trial_new("", PLAYER ", {'id': 2, 'kind': 'treasure', 'position': [2.8, 0]}, {'id': 3, "
                           "'kind': 'guard', 'position': [2.8, 0], 'sense_radius': 0}");
  trial_move(trial, 1, 0, 30);
  g_assert_cmpint(trial_tick_of(trial, "treasure-collected", 2), ==, 24);
  g_assert_cmpint(trial_tick_of(trial, "player-caught", 3), ==, 24);
  g_assert_cmpint(trial_outcome(trial), ==, OUTCOME_LOST);
  g_assert_cmpstr(trial_state(trial, 1), ==, "dead");
  g_assert_cmpstr(trial_state(trial, 3), ==, "attack");
}

static void test_endless_without_a_goal(void) {
  g_autoptr(Trial) trial = trial_new("", PLAYER);
  trial_wait(trial, 600);
  g_assert_cmpint(trial_outcome(trial), ==, OUTCOME_RUNNING);
}

static void test_overlapping_areas(void) {
  g_autoptr(Trial) trial = trial_new(
      "",
      PLAYER ", {'id': 2, 'kind': 'area', 'points': [[-1, -1], [3.04, -1], [3.04, 1], [-1, 1]]}, "
             "{'id': 3, 'kind': 'area', 'points': [[2.04, 1], [4.04, 1], [4.04, -1], [2.04, -1]]}");
  trial_move(trial, 1, 0, 60);
  g_assert_cmpint(trial_tick_of(trial, "area-entered", 2), ==, 1);
  g_assert_cmpint(trial_tick_of(trial, "area-entered", 3), ==, 25);
  g_assert_cmpint(trial_tick_of(trial, "area-left", 2), ==, 37);
  g_assert_cmpint(trial_tick_of(trial, "area-left", 3), ==, 49);
  g_assert_cmpuint(trial->events->len, ==, 4);
}

static int count_east_of_wall(const char *more) {
  g_autofree char *entities = g_strconcat(
      PLAYER ", {'id': 2, 'kind': 'treasure-field', 'points': [[-4, -4], [8, -4], [8, 4], [-4, "
             "4]], 'count': 20}, {'id': 3, 'kind': 'wall', 'points': [[2, -50], [2, -0.55]]},",
      more, NULL);
  g_autoptr(Trial) trial = trial_new("", entities);
  int east = 0;
  g_assert_cmpint(trial->patrol->def.treasures.count, ==, 20);
  for (int i = 0; i < 20; i++) {
    Vec2 place = trial->patrol->def.treasures.items[i].position;
    g_assert_true(box_contains((Box){{-4, -4}, {8, 4}}, place));
    east += place.x > 2;
  }
  return east;
}

#define DOORWAY                                                                                    \
  "{'id': 4, 'kind': 'wall', 'points': [[2, 2], [2, 50]]}, {'id': 5, 'kind': 'door', 'points': "   \
  "[[2, -0.55], [2, 2]], 'key': 6},"

static void test_fields_scatter_within_reach(void) {
  /* Between the walls' round ends the gap is 0.7 m, then 0.9 m. The player is 0.8 m wide. */
  g_assert_cmpint(count_east_of_wall("{'id': 4, 'kind': 'wall', 'points': [[2, 0.55], [2, 50]]}"),
                  ==, 0);
  g_assert_cmpint(count_east_of_wall("{'id': 4, 'kind': 'wall', 'points': [[2, 0.75], [2, 50]]}"),
                  >, 3);
  g_assert_cmpint(count_east_of_wall(DOORWAY "{'id': 6, 'kind': 'key', 'position': [-9, 0]}"), >,
                  3);
  g_assert_cmpint(count_east_of_wall(DOORWAY "{'id': 6, 'kind': 'key', 'position': [9, 0]}"), ==,
                  0);
}

static void test_field_inside_a_block(void) {
  g_autoptr(Trial) trial = trial_new(
      "", FAR_PLAYER ", {'id': 2, 'kind': 'treasure-field', 'points': [[0, 0], [4, 0], [0, 4]]}, "
                     "{'id': 3, 'kind': 'obstacle', 'points': [[-5, -5], [20, -5], [-5, 20]]}");
  g_assert_cmpint(trial->patrol->def.treasures.count, ==, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/player/speeds", test_speeds);
  g_test_add_func("/player/tank-controls", test_tank_controls);
  g_test_add_func("/player/slides-along-walls", test_slides_along_walls);
  g_test_add_func("/player/no-speed-passes-a-wall", test_no_speed_passes_a_wall);
  g_test_add_func("/player/rests-in-a-sharp-corner", test_rests_in_a_sharp_corner);
  g_test_add_func("/player/starts-outside-solids", test_starts_outside_solids);
  g_test_add_func("/player/treasures-win", test_treasures_win);
  g_test_add_func("/player/no-speed-skips-a-thing", test_no_speed_skips_a_thing);
  g_test_add_func("/player/caught-outranks-the-last-treasure",
                  test_caught_outranks_the_last_treasure);
  g_test_add_func("/player/endless-without-a-goal", test_endless_without_a_goal);
  g_test_add_func("/player/overlapping-areas", test_overlapping_areas);
  g_test_add_func("/player/fields-scatter-within-reach", test_fields_scatter_within_reach);
  g_test_add_func("/player/field-inside-a-block", test_field_inside_a_block);
  return g_test_run();
}
