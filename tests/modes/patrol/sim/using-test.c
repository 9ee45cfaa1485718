/* Sound, throwing, switches and manual doors. The player starts at the origin. */
#include "modes/patrol/sim/using.h"
#include "support/levels.h"

#define PLAYER "{'id': 1, 'kind': 'player', 'position': [0, 0]}"
#define DOOR ", {'id': 2, 'kind': 'door', 'points': [[1, -1], [1, 1]], 'manual': true"
#define THROWS "'rules': {'throws': 2},"

static bool hears_a_sprint(const char *hearing, const char *radius, const char *wall) {
  g_autofree char *rules =
      g_strdup_printf("'rules': {'hearing': '%s', 'player_speed': 0.001},", hearing);
  g_autofree char *entities = g_strdup_printf(
      PLAYER
      ", {'id': 2, 'kind': 'guard', 'position': [6, 0], 'hearing_radius': %s}, {'id': 3, %s}",
      radius, wall);
  g_autoptr(Trial) trial = trial_new(rules, entities);
  trial_sprint(trial, 1, 0, 1);
  return trial_count(trial, "noise-heard") > 0;
}

/* Round the wall's end it is 5 m and 5 m. */
static void test_sound_goes_round_walls(void) {
#define SCREEN "'points': [[3, -50], [3, 4]], 'thickness': 0"
  g_assert_true(hears_a_sprint("through-walls", "6.1", "'kind': 'wall', " SCREEN));
  g_assert_false(hears_a_sprint("around-walls", "9.95", "'kind': 'wall', " SCREEN));
  g_assert_true(hears_a_sprint("around-walls", "10.05", "'kind': 'wall', " SCREEN));
  g_assert_false(
      hears_a_sprint("around-walls", "9", "'kind': 'wall', 'barrier': 'glass', " SCREEN));
  g_assert_true(hears_a_sprint("around-walls", "6.1", "'kind': 'wall', 'barrier': 'low', " SCREEN));
  g_assert_false(hears_a_sprint("around-walls", "9", "'kind': 'door', 'manual': true, " SCREEN));
  g_assert_true(hears_a_sprint("around-walls", "6.1", "'kind': 'door', 'open': true, " SCREEN));
  g_assert_false(
      hears_a_sprint("around-walls", "10000", "'kind': 'wall', 'points': [[3, -50], [3, 50]]"));
}

static void test_a_throw_lures_those_who_hear_it(void) {
  g_autoptr(Trial) trial = trial_new(
      THROWS, PLAYER
      ", {'id': 2, 'kind': 'guard', 'position': [6, 4], 'hearing_radius': 4.1}"
      ", {'id': 3, 'kind': 'guard', 'position': [6, -4], 'hearing_radius': 3.9}"
      ", {'id': 4, 'kind': 'guard', 'position': [9, 0], 'hearing_radius': 9, 'asleep': true}");
  trial_throw(trial, 6, 0);
  g_assert_cmpint(trial_tick_of(trial, "decoy-thrown", 1), ==, 1);
  g_assert_cmpint(trial_tick_of(trial, "noise-heard", 2), ==, 1);
  g_assert_cmpint(trial_count(trial, "noise-heard"), ==, 1);
  trial_wait(trial, 120);
  assert_at(trial_place(trial, 2), 6, 0);
  g_assert_cmpstr(trial_state(trial, 2), ==, "look");
}

static void test_throws_are_short_and_few(void) {
  g_autoptr(Trial) trial = trial_new(THROWS, PLAYER);
  trial_throw(trial, 30, 40);
  assert_at(g_array_index(trial->events, Event, 0).place, 4.8, 6.4);
  trial_throw(trial, 1, 0);
  trial_throw(trial, 2, 0);
  g_assert_cmpint(trial_count(trial, "decoy-thrown"), ==, 2);

  g_autoptr(Trial) empty_handed = trial_new("", PLAYER);
  trial_throw(empty_handed, 1, 0);
  g_assert_cmpuint(empty_handed->events->len, ==, 0);
}

static int used_among(const char *others) {
  g_autofree char *entities = g_strconcat(PLAYER, others, NULL);
  g_autoptr(Trial) trial = trial_new("", entities);
  trial_wait(trial, 1);
  g_assert_cmpuint(trial->events->len, ==, 0);
  trial_use(trial);
  g_assert_cmpuint(trial->events->len, <=, 1);
  return trial->events->len ? g_array_index(trial->events, Event, 0).entity : NO_ENTITY;
}

static void test_the_nearest_in_touch_is_used(void) {
#define SWITCH(id, place) ", {'id': " #id ", 'kind': 'switch', 'position': " place "}"
#define WALL ", {'id': 9, 'kind': 'wall', 'points': [[-0.7, -5], [-0.7, 5]]}"
  g_assert_cmpint(used_among(SWITCH(3, "[0, 1.2]")), ==, 3);
  g_assert_cmpint(used_among(SWITCH(3, "[0, 1.21]")), ==, NO_ENTITY);
  g_assert_cmpint(used_among(SWITCH(3, "[0, 1.1]") SWITCH(4, "[0, -0.9]")), ==, 4);
  g_assert_cmpint(used_among(SWITCH(3, "[0, 1]") SWITCH(4, "[0, -1]")), ==, 3);
  g_assert_cmpint(used_among(SWITCH(3, "[0, 1.1]") SWITCH(4, "[-1, 0]") WALL), ==, 3);
  g_assert_cmpint(used_among(SWITCH(3, "[-0.7, 0]") WALL), ==, 3);
  g_assert_cmpint(used_among(SWITCH(3, "[-0.8, 0]") WALL), ==, NO_ENTITY);
  g_assert_cmpint(used_among(SWITCH(3, "[0, 1.1]") DOOR "}"), ==, 2);
  g_assert_cmpint(used_among(SWITCH(3, "[0, 0.9]") DOOR "}"), ==, 3);
  g_assert_cmpint(used_among(", {'id': 2, 'kind': 'door', 'points': [[1, -1], [1, 1]]}"), ==,
                  NO_ENTITY);
}

static void test_a_manual_door_opens_and_shuts(void) {
  g_autoptr(Trial) trial = trial_new("", PLAYER DOOR "}");
  trial_move(trial, 1, 0, 12);
  assert_at(trial_place(trial, 1), 0.45, 0);
  trial_use(trial);
  trial_move(trial, 1, 0, 18);
  trial_use(trial);
  g_assert_cmpint(trial_tick_of(trial, "door-opened", 2), ==, 13);
  g_assert_cmpint(trial_tick_of(trial, "door-shut", 2), ==, 32);
}

static void test_a_manual_door_may_be_locked(void) {
  g_autoptr(Trial) trial =
      trial_new("", PLAYER DOOR ", 'key': 3}, {'id': 3, 'kind': 'key', 'position': [0, 0.85]}");
  trial_use(trial);
  trial_move(trial, 0, 1, 1);
  trial_use(trial);
  g_assert_cmpint(trial_tick_of(trial, "door-opened", 2), ==, 3);
}

/* The guard's edge meets the door's face after 2.46 m. */
static void test_guards_open_manual_doors(void) {
  g_autoptr(Trial) trial =
      trial_new("", FAR_PLAYER DOOR "}"
                                    ", {'id': 3, 'kind': 'guard', 'position': [4.01, 0], 'route': "
                                    "{'type': 'path', 'steps': [[-6, 0]], 'repeat': 'reverse'}}");
  trial_wait(trial, 360);
  g_assert_cmpint(trial_tick_of(trial, "door-opened", 2), ==, 148);
  assert_at(trial_place(trial, 3), -1.99, 0);
}

static void test_a_search_leads_through_a_manual_door(void) {
  g_autoptr(Trial) trial =
      trial_new("'triggers': [{'do': 'raise-alarm'}],",
                "{'id': 1, 'kind': 'player', 'position': [-3, 5]}" DOOR "}"
                ", {'id': 3, 'kind': 'guard', 'position': [4, 5], 'sense_radius': 0}"
                ", {'id': 4, 'kind': 'wall', 'points': [[1, 1], [1, 50]]}"
                ", {'id': 5, 'kind': 'wall', 'points': [[1, -1], [1, -50]]}");
  trial_wait(trial, 400);
  g_assert_cmpint(trial_count(trial, "door-opened"), ==, 1);
  g_assert_cmpint(trial_outcome(trial), ==, OUTCOME_LOST);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/using/sound-goes-round-walls", test_sound_goes_round_walls);
  g_test_add_func("/using/a-throw-lures-those-who-hear-it", test_a_throw_lures_those_who_hear_it);
  g_test_add_func("/using/throws-are-short-and-few", test_throws_are_short_and_few);
  g_test_add_func("/using/the-nearest-in-touch-is-used", test_the_nearest_in_touch_is_used);
  g_test_add_func("/using/a-manual-door-opens-and-shuts", test_a_manual_door_opens_and_shuts);
  g_test_add_func("/using/a-manual-door-may-be-locked", test_a_manual_door_may_be_locked);
  g_test_add_func("/using/guards-open-manual-doors", test_guards_open_manual_doors);
  g_test_add_func("/using/a-search-leads-through-a-manual-door",
                  test_a_search_leads_through_a_manual_door);
  return g_test_run();
}
