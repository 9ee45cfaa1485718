/* Barriers, crouching and light. The player starts at the origin and covers 1/12 m a tick. */
#include "support/levels.h"

#define PLAYER "{'id': 1, 'kind': 'player', 'position': [0, 0]}"
#define WATCHER                                                                                    \
  ", {'id': 2, 'kind': 'guard', 'position': [6, 0], 'sense_radius': 9, 'chase_speed': 0}"
#define DARK "'rules': {'dark': true},"

/* Each is solid from x = 2.8 to x = 3.2. */
static const char *const shapes[] = {
    "'kind': 'wall', 'points': [[3, -9], [3, 9]]",
    "'kind': 'door', 'points': [[3, -9], [3, 9]], 'thickness': 0.4",
    "'kind': 'obstacle', 'points': [[2.8, -9], [3.2, -9], [3.2, 9], [2.8, 9]]"};

static const struct {
  const char *name;
  bool stops_movement, stops_sight, hides_croucher, stops_air;
} barriers[] = {{"solid", true, true, true, true},
                {"glass", true, false, false, true},
                {"curtain", false, true, true, false},
                {"low", true, false, true, false}};

static Trial *behind(const char *members, int shape, int barrier, const char *others) {
  g_autofree char *entities = g_strdup_printf(PLAYER ", {'id': 3, %s, 'barrier': '%s'}%s",
                                              shapes[shape], barriers[barrier].name, others);
  return trial_new(members, entities);
}

static bool is_spotted(Trial *trial, bool crouches) {
  trial_hold(trial, (Input){.crouch = crouches}, 1);
  bool is_chased = trial_count(trial, "player-spotted") > 0;
  trial_free(trial);
  return is_chased;
}

static void test_what_each_barrier_stops(void) {
  for (int shape = 0; shape < COUNT_OF(shapes); shape++)
    for (int i = 0; i < COUNT_OF(barriers); i++) {
      g_test_message("%s, %s", shapes[shape], barriers[i].name);
      g_autoptr(Trial) walk = behind("'rules': {'throws': 1},", shape, i, "");
      trial_throw(walk, 5, 0);
      assert_at(walk->patrol->player->last_throw.flight.b, barriers[i].stops_air ? 2.7 : 5, 0);
      trial_move(walk, 1, 0, 60);
      assert_at(trial_place(walk, 1), barriers[i].stops_movement ? 2.4 : 5, 0);
      g_assert_cmpint(is_spotted(behind("", shape, i, WATCHER), false), ==,
                      !barriers[i].stops_sight);
      g_assert_cmpint(is_spotted(behind("", shape, i, WATCHER), true), ==,
                      !barriers[i].hides_croucher);
      /* The lamp is beyond the barrier, and the guard on the player's side. */
      g_assert_cmpint(is_spotted(behind(DARK, shape, i,
                                        ", {'id': 2, 'kind': 'guard', 'position': [-2.5, 0]}, "
                                        "{'id': 4, 'kind': 'light', 'position': [4, 0]}"),
                                 true),
                      ==, !barriers[i].stops_sight);
    }
}

static void test_no_touch_through_glass_or_a_counter(void) {
  for (int shape = 0; shape < COUNT_OF(shapes); shape++)
    for (int barrier = 1; barrier <= 3; barrier += 2) {
      g_autoptr(Trial) trial =
          behind("", shape, barrier,
                 ", {'id': 4, 'kind': 'treasure', 'position': [3.4, 0], 'radius': 2}"
                 ", {'id': 5, 'kind': 'switch', 'position': [3.4, 0.1]}");
      trial_move(trial, 1, 0, 60);
      trial_use(trial);
      g_assert_cmpuint(trial->events->len, ==, 0);
    }
  g_autoptr(Trial) pane = trial_new("", PLAYER ", {'id': 2, 'kind': 'guard', 'position': [2, 0]}"
                                               ", {'id': 3, 'kind': 'wall', 'points': [[0.4, -50], "
                                               "[0.4, 50]], 'thickness': 0, 'barrier': 'glass'}");
  trial_wait(pane, 200);
  g_assert_cmpstr(trial_state(pane, 2), ==, "chase");
  g_assert_cmpint(trial_outcome(pane), ==, OUTCOME_RUNNING);
}

static void test_crouching_outranks_sprinting(void) {
  g_autoptr(Trial) trial = trial_new(
      "", PLAYER ", {'id': 2, 'kind': 'guard', 'position': [0, 9], 'hearing_radius': 20}");
  trial_hold(trial, (Input){.x = INPUT_FULL, .sprint = true, .crouch = true}, 60);
  assert_at(trial_place(trial, 1), 2.5, 0);
  g_assert_cmpstr(trial_state(trial, 1), ==, "crouch");
  g_assert_cmpint(trial_count(trial, "noise-heard"), ==, 0);

  g_autoptr(Trial) slower = trial_new("'rules': {'crouch_factor': 0.2},", PLAYER);
  trial_crouch(slower, 0, 1, 60);
  assert_at(trial_place(slower, 1), 0, 1);
}

static int tick_spotted(const char *members, const char *others) {
  g_autofree char *entities = g_strconcat(PLAYER WATCHER, others, NULL);
  g_autoptr(Trial) trial = trial_new(members, entities);
  trial_move(trial, 1, 0, 60);
  return trial_tick_of(trial, "player-spotted", 2);
}

/* The guard is 1.5 m away at x = 4.5, which the player passes in tick 54 or 55. */
static void test_the_dark_hides(void) {
  g_assert_cmpint(tick_spotted("", ""), ==, 1);
  g_assert_cmpint(tick_spotted("'rules': {'dark': true, 'player_speed': 4.95},", ""), ==, 55);
  g_assert_cmpint(tick_spotted("", ", {'id': 3, 'kind': 'area', 'dark': true, 'points': [[-1, -1], "
                                   "[1.04, -1], [1.04, 1], [-1, 1]]}"),
                  ==, 13);
}

/* A lamp at (4, 3) of radius 3.75 lights the x axis from 1.75 to 6.25. */
static void test_a_lamp_lights_a_pool_with_shadows(void) {
#define LAMP ", {'id': 3, 'kind': 'light', 'position': [4.04, 3], 'radius': 3.75"
  g_assert_cmpint(tick_spotted(DARK, LAMP "}"), ==, 22);
  g_assert_cmpint(tick_spotted(DARK, LAMP ", 'on': false}"), >=, 54);
  /* Half way to the lamp, a wall to x = 3.54 throws a shadow to x = 3.04. */
  g_assert_cmpint(
      tick_spotted(
          DARK,
          LAMP "}, {'id': 4, 'kind': 'wall', 'points': [[0, 1.5], [3.54, 1.5]], 'thickness': 0}"),
      ==, 37);
}

static void test_the_dark_never_lengthens_sight(void) {
  g_autoptr(Trial) trial = trial_new(
      DARK, PLAYER ", {'id': 2, 'kind': 'guard', 'position': [4, 0], 'dark_sense_radius': 9}"
                   ", {'id': 3, 'kind': 'guard', 'position': [-4, 0], 'sense_radius': 9, "
                   "'dark_sense_radius': 4.5}");
  trial_wait(trial, 1);
  g_assert_cmpstr(trial_state(trial, 2), ==, "patrol");
  g_assert_cmpstr(trial_state(trial, 3), ==, "chase");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/hiding/what-each-barrier-stops", test_what_each_barrier_stops);
  g_test_add_func("/hiding/no-touch-through-glass-or-a-counter",
                  test_no_touch_through_glass_or_a_counter);
  g_test_add_func("/hiding/crouching-outranks-sprinting", test_crouching_outranks_sprinting);
  g_test_add_func("/hiding/the-dark-hides", test_the_dark_hides);
  g_test_add_func("/hiding/a-lamp-lights-a-pool-with-shadows",
                  test_a_lamp_lights_a_pool_with_shadows);
  g_test_add_func("/hiding/the-dark-never-lengthens-sight", test_the_dark_never_lengthens_sight);
  return g_test_run();
}
