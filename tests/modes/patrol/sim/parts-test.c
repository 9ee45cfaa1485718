/* Doors, keys, exits and triggers. The player starts at the origin and covers 1/12 m a tick. */
#include "support/levels.h"

#define PLAYER "{'id': 1, 'kind': 'player', 'position': [0, 0]}"
#define DOOR ", {'id': 2, 'kind': 'door', 'points': [[3, -1], [3, 1]], 'thickness': 0.4"
/* Entered in tick 13 and left in tick 25. */
#define STRIP(triggers)                                                                            \
  ", {'id': 9, 'kind': 'area', 'points': [[1.04, -1], [2.04, -1], [2.04, 1], [1.04, 1]], "         \
  "'triggers': [" triggers "]}"

static void test_door_needs_its_key(void) {
  g_autoptr(Trial) trial = trial_new(
      "", PLAYER DOOR
      ", 'key': 3}, {'id': 3, 'kind': 'key', 'position': [-0.4, 0.79]}, {'id': 4, 'kind': 'key', "
      "'position': [1, 0]}, {'id': 5, 'kind': 'guard', 'position': [4.5, 0], 'chase_speed': 0}");
  trial_move(trial, 1, 0, 60);
  assert_at(trial_place(trial, 1), 2.4, 0);
  g_assert_cmpint(trial_count(trial, "key-collected"), ==, 1);
  g_assert_cmpint(trial_count(trial, "player-spotted"), ==, 0);
  trial_move(trial, -1, 0, 36);
  trial_move(trial, 1, 0, 36);
  g_assert_cmpint(trial_tick_of(trial, "door-opened", 2), ==, 132);
  g_assert_cmpint(trial_tick_of(trial, "player-spotted", 5), ==, 132);
  trial_move(trial, 1, 0, 12);
  assert_at(trial_place(trial, 1), 3.4, 0);
}

static void test_door_never_shuts_on_the_player(void) {
  g_autoptr(Trial) trial = trial_new(
      "", PLAYER DOOR ", 'open': true}, {'id': 9, 'kind': 'area', 'points': [[2.9, -1], [9, -1], "
                      "[9, 1], [2.9, 1]], 'triggers': [{'do': 'shut-door', 'target': 2}]}");
  trial_move(trial, 1, 0, 36);
  trial_wait(trial, 100);
  g_assert_cmpint(trial_count(trial, "door-shut"), ==, 0);
  trial_move(trial, 1, 0, 12); /* clear past x = 3.6 */
  g_assert_cmpint(trial_tick_of(trial, "door-shut", 2), ==, 136 + 8);
  trial_move(trial, -1, 0, 30);
  assert_at(trial_place(trial, 1), 3.6, 0);
}

static void test_door_never_shuts_on_a_guard(void) {
  g_autoptr(Trial) trial = trial_new(
      "", PLAYER DOOR ", 'open': true}" STRIP(
              "{'do': 'shut-door', 'target': 2}") ", {'id': 3, 'kind': 'guard', 'position': [3.01, "
                                                  "0], 'sense_radius': 0, " SQUARE_ROUTE "}");
  trial_move(trial, 1, 0, 13);
  trial_wait(trial, 60);
  g_assert_cmpint(trial_tick_of(trial, "door-shut", 2), ==, 36);
}

static void test_exit_needs_every_treasure(void) {
  g_autoptr(Trial) trial =
      trial_new("", PLAYER ", {'id': 2, 'kind': 'exit', 'points': [[1.04, -1], [2.04, -1], [2.04, "
                           "1], [1.04, 1]]}, {'id': 3, 'kind': 'treasure', 'position': [4, 0]}");
  trial_move(trial, 1, 0, 48);
  g_assert_cmpint(trial_count(trial, "treasure-collected"), ==, 1);
  g_assert_cmpint(trial_outcome(trial), ==, OUTCOME_RUNNING);
  trial_move(trial, -1, 0, 48);
  g_assert_cmpint(trial_outcome(trial), ==, OUTCOME_WON);
  g_assert_cmpint(trial_tick_of(trial, "game-over", 2), ==, 72);
}

static void test_triggers_once_or_always(void) {
  g_autoptr(Trial) trial =
      trial_new("", PLAYER STRIP("{'do': 'add-score', 'score': 100, 'once': true}, {'on': 'leave', "
                                 "'do': 'add-score', 'score': -3}"));
  trial_move(trial, 1, 0, 24);
  g_assert_cmpint(trial->world->status->score, ==, 100);
  trial_move(trial, 1, 0, 12);
  trial_move(trial, -1, 0, 36);
  g_assert_cmpint(trial->world->status->score, ==, 94);
}

static void test_trigger_texts(void) {
  g_autoptr(Trial) trial = trial_new(
      "",
      PLAYER STRIP("{'do': 'show-message', 'text': 'Hello'}, {'do': 'publish', 'text': 'music'}"));
  trial_move(trial, 1, 0, 13);
  g_assert_cmpstr(g_array_index(trial->events, Event, 1).name, ==, "message-shown");
  g_assert_cmpstr(g_array_index(trial->events, Event, 1).text, ==, "Hello");
  g_assert_cmpstr(g_array_index(trial->events, Event, 2).name, ==, "event-published");
  g_assert_cmpstr(g_array_index(trial->events, Event, 2).text, ==, "music");
}

static void test_triggers_end_the_game(void) {
  g_autoptr(Trial) won = trial_new("", PLAYER STRIP("{'on': 'leave', 'do': 'win'}"));
  trial_move(won, 1, 0, 60);
  g_assert_cmpint(trial_outcome(won), ==, OUTCOME_WON);
  g_assert_cmpint(won->world->status->tick, ==, 25);
  g_autoptr(Trial) lost = trial_new("", PLAYER STRIP("{'do': 'lose'}, {'do': 'win'}"));
  trial_move(lost, 1, 0, 60);
  g_assert_cmpint(trial_outcome(lost), ==, OUTCOME_LOST);
}

static void test_triggers_wake_and_alert(void) {
  g_autoptr(Trial) trial = trial_new(
      "", PLAYER STRIP(
              "{'do': 'wake-guard', 'target': 2}, {'on': 'leave', 'do': 'alert-guard', 'target': "
              "3}") ", {'id': 2, 'kind': 'guard', 'position': [0, 20], 'asleep': "
                    "true, " SQUARE_ROUTE
                    "}, {'id': 3, 'kind': 'guard', 'position': [30, 0], 'asleep': true}");
  trial_move(trial, 1, 0, 25);
  trial_wait(trial, 48);
  assert_at(trial_place(trial, 2), 1, 20);
  assert_at(trial_place(trial, 3), 28.4, 0);
  g_assert_cmpint(trial_tick_of(trial, "guard-alerted", 3), ==, 25);
}

static void test_contrary_triggers_end(void) {
  g_autoptr(Trial) trial = trial_new(
      "", PLAYER DOOR "}" STRIP(
              "{'do': 'open-door', 'target': 2}, {'do': 'shut-door', 'target': 2}, {'on': 'leave', "
              "'do': 'open-door', 'target': 2}, {'on': 'leave', 'do': 'shut-door', 'target': 2}, "
              "{'do': 'open-door', 'target': 9}, {'do': 'alert-guard', 'target': 77}"));
  trial_move(trial, 1, 0, 12);
  for (int i = 0; i < 50; i++)
    trial_move(trial, i % 2 ? -1 : 1, 0, 1);
  g_assert_cmpint(trial_count(trial, "door-opened"), ==, 50);
  g_assert_cmpint(trial_count(trial, "door-shut"), ==, 50);
}

/* The fitted edge lies a metre outside the player's circle, and nothing else is there. */
static void test_markers_change_nothing(void) {
  g_autoptr(Level) plain = test_level("'bounds': null,", PLAYER);
  g_autoptr(Level) marked = test_level(
      "'bounds': null,", PLAYER
      ", {'id': 2, 'kind': 'marker', 'position': [1, 0], 'points': [[1, -1], [9, 0], [1, 1]]}");
  g_autoptr(Trial) trial = trial_for_level(marked, NAN);
  trial_move(trial, 1, 0, 60);
  assert_at(trial_place(trial, 1), 1, 0);
  g_autofree char *plain_sum = level_checksum(plain);
  g_autofree char *marked_sum = level_checksum(marked);
  g_assert_cmpstr(plain_sum, ==, marked_sum);
}

/* A sprint covers 0.25 m a tick, so no tick ends in this exit. */
static void test_a_thin_exit_wins(void) {
#define THIN_EXIT                                                                                  \
  ", {'id': 2, 'kind': 'exit', 'points': [[2.05, -1], [2.2, -1], [2.2, 1], [2.05, 1]]}"
  g_autoptr(Trial) trial = trial_new("", PLAYER THIN_EXIT);
  trial_sprint(trial, 1, 0, 20);
  g_assert_cmpint(trial_tick_of(trial, "game-over", 2), ==, 9);
  g_assert_cmpint(trial_outcome(trial), ==, OUTCOME_WON);

  g_autoptr(Trial) early =
      trial_new("", PLAYER THIN_EXIT ", {'id': 3, 'kind': 'treasure', 'position': [4, 0]}");
  trial_sprint(early, 1, 0, 20);
  g_assert_cmpint(trial_count(early, "treasure-collected"), ==, 1);
  g_assert_cmpint(trial_outcome(early), ==, OUTCOME_RUNNING);
}

#define ONCE(members) "{'once': true, " members "}"
#define HELLO ONCE("'do': 'show-message', 'text': 'Hello'")
#define BONUS ONCE("'do': 'add-score', 'score': 10")

/* Enters the strip, edits its triggers, and leaves and enters it again. */
static Trial *enter_after_edit(const char *before, const char *after) {
  g_autoptr(Trial) first = trial_new("", before);
  trial_move(first, 1, 0, 13);
  Trial *second = trial_new("", after);
  world_adopt(second->world, first->world);
  trial_move(second, -1, 0, 2);
  trial_move(second, 1, 0, 2);
  return second;
}

static void test_spent_triggers_follow_a_live_edit(void) {
  g_autoptr(Trial) inserted = enter_after_edit(PLAYER STRIP(BONUS), PLAYER STRIP(HELLO "," BONUS));
  g_assert_cmpint(inserted->world->status->score, ==, 10);
  g_assert_cmpint(trial_count(inserted, "message-shown"), ==, 1);

  g_autoptr(Trial) deleted =
      enter_after_edit(PLAYER STRIP("{'do': 'add-score'}, " BONUS), PLAYER STRIP(BONUS));
  g_assert_cmpint(deleted->world->status->score, ==, 11);

  g_autoptr(Trial) reworded = enter_after_edit(
      PLAYER STRIP(HELLO), PLAYER STRIP(BONUS "," ONCE("'do': 'show-message', 'text': 'Hi'")));
  g_assert_cmpint(reworded->world->status->score, ==, 10);
  g_assert_cmpint(trial_count(reworded, "message-shown"), ==, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/parts/door-needs-its-key", test_door_needs_its_key);
  g_test_add_func("/parts/door-never-shuts-on-the-player", test_door_never_shuts_on_the_player);
  g_test_add_func("/parts/door-never-shuts-on-a-guard", test_door_never_shuts_on_a_guard);
  g_test_add_func("/parts/exit-needs-every-treasure", test_exit_needs_every_treasure);
  g_test_add_func("/parts/triggers-once-or-always", test_triggers_once_or_always);
  g_test_add_func("/parts/trigger-texts", test_trigger_texts);
  g_test_add_func("/parts/triggers-end-the-game", test_triggers_end_the_game);
  g_test_add_func("/parts/triggers-wake-and-alert", test_triggers_wake_and_alert);
  g_test_add_func("/parts/contrary-triggers-end", test_contrary_triggers_end);
  g_test_add_func("/parts/markers-change-nothing", test_markers_change_nothing);
  g_test_add_func("/parts/a-thin-exit-wins", test_a_thin_exit_wins);
  g_test_add_func("/parts/spent-triggers-follow-a-live-edit",
                  test_spent_triggers_follow_a_live_edit);
  return g_test_run();
}
