/* Triggers of every owner, objectives and route offsets. The player covers 1/12 m a tick. */
#include "support/levels.h"

#define PLAYER "{'id': 1, 'kind': 'player', 'position': [0, 0]}"
#define SWITCH(triggers)                                                                           \
  ", {'id': 9, 'kind': 'switch', 'position': [0, 1], 'triggers': [" triggers "]}"
#define DOOR(id, y) ", {'id': " #id ", 'kind': 'door', 'points': [[5, " #y "], [7, " #y "]]"
#define TREASURE(id, x) ", {'id': " #id ", 'kind': 'treasure', 'position': [" #x ", 0]"
#define SAY "{'do': 'publish', 'text': 'a'}"

static void test_each_owner_has_its_usual_moment(void) {
  g_autoptr(Trial) trial = trial_new(
      "'triggers': [" SAY "],",
      PLAYER SWITCH(SAY) TREASURE(
          2, 1.84) ", 'optional': true, 'triggers': [" SAY "]}"
                   ", {'id': 3, 'kind': 'key', 'position': [2.84, 0], 'triggers': [" SAY "]}"
                   ", {'id': 4, 'kind': 'guard', 'position': [6.04, 0], 'triggers': [" SAY "]}"
                   ", {'id': 5, 'kind': 'camera', 'position': [3.54, 0], 'notice_time': 0, "
                   "'triggers': [" SAY "]}");
  trial_wait(trial, 1);
  trial_use(trial);
  trial_move(trial, 1, 0, 44);
  static const int ticks[][2] = {{NO_ENTITY, 1}, {9, 2}, {2, 15}, {3, 27}, {4, 39}, {5, 45}};
  for (int i = 0; i < COUNT_OF(ticks); i++)
    g_assert_cmpint(trial_tick_of(trial, "event-published", ticks[i][0]), ==, ticks[i][1]);
  g_assert_cmpint(trial_count(trial, "event-published"), ==, 6);
}

static void test_the_level_hears_of_any_sighting(void) {
  g_autoptr(Trial) trial = trial_new("'triggers': [{'on': 'spot', 'do': 'lose'}],",
                                     PLAYER ", {'id': 2, 'kind': 'guard', 'position': [4.04, 0]}");
  trial_move(trial, 1, 0, 20);
  g_assert_cmpint(trial_tick_of(trial, "game-over", NO_ENTITY), ==, 13);
  g_assert_cmpint(trial_outcome(trial), ==, OUTCOME_LOST);
}

static void test_a_timed_switch(void) {
  g_autoptr(Trial) trial = trial_new(
      "", PLAYER DOOR(2, 5) "}" SWITCH(
              "{'do': 'open-door', 'target': 2}, {'do': 'shut-door', 'target': 2, 'delay': 1.5}"));
  trial_use(trial);
  trial_wait(trial, 99);
  g_assert_cmpint(trial_tick_of(trial, "door-shut", 2), ==, 91);
  /* Used again while it waits, it waits afresh. */
  trial_use(trial);
  trial_wait(trial, 49);
  trial_use(trial);
  trial_wait(trial, 89);
  g_assert_true(trial->patrol->door_open[0]);
  trial_wait(trial, 1);
  g_assert_cmpint(trial_count(trial, "door-shut"), ==, 2);
}

static void test_delays_end_in_their_own_time(void) {
  g_autoptr(Trial) trial = trial_new("'triggers': [{'do': 'win', 'delay': 3}, {'do': 'add-score', "
                                     "'delay': 1}, {'do': 'publish', 'delay': 2}],",
                                     PLAYER);
  trial_wait(trial, 200);
  g_assert_cmpint(trial_tick_of(trial, "score-changed", NO_ENTITY), ==, 61);
  g_assert_cmpint(trial_tick_of(trial, "event-published", NO_ENTITY), ==, 121);
  g_assert_cmpint(trial_tick_of(trial, "game-over", NO_ENTITY), ==, 181);
  g_assert_cmpint(trial_outcome(trial), ==, OUTCOME_WON);
}

static void test_a_tag_means_all_that_the_effect_suits(void) {
  g_autoptr(Trial) trial = trial_new(
      "",
      PLAYER DOOR(2, 5) ", 'tags': ['x', 'a, b']}" DOOR(3, 7) ", 'tags': ['a']}" DOOR(
          4,
          9) ", 'tags': ['a, b', 'a, b']}"
             ", {'id': 5, 'kind': 'camera', 'position': [20, 0], 'tags': ['a, b']}"
             ", {'id': 6, 'kind': 'light', 'position': [20, 0], 'tags': ['a, b']}"
             ", {'id': 7, 'kind': 'light', 'position': [20, 0], 'on': false}"
             ", {'id': 8, 'kind': 'guard', 'position': [-20, 0], 'tags': ['a, b', 'a, b']}" SWITCH(
                 "{'do': 'open-door', 'tag': 'a, b'}, {'do': 'turn-off', 'tag': 'a, b'}, {'do': "
                 "'turn-on', 'target': 7},"
                 "{'do': 'alert-guard', 'tag': 'a, b', 'target': 8}, {'do': 'shut-door', 'tag': "
                 "'nobody'}"));
  trial_use(trial);
  g_autoptr(GString) log = g_string_new(NULL);
  for (guint i = 0; i < trial->events->len; i++)
    g_string_append_printf(log, "%s %d; ", g_array_index(trial->events, Event, i).name,
                           g_array_index(trial->events, Event, i).entity);
  g_assert_cmpstr(log->str, ==,
                  "switch-used 9; door-opened 2; door-opened 4; turned-off 6; "
                  "turned-off 5; turned-on 7; guard-alerted 8; ");
}

static void test_putting_out_a_light_hides(void) {
  g_autoptr(Trial) trial = trial_new(
      "'rules': {'dark': true},", PLAYER
      ", {'id': 2, 'kind': 'guard', 'position': [2.5, 0], 'chase_speed': 0}"
      ", {'id': 3, 'kind': 'light', 'position': [0, 3]}" SWITCH("{'do': 'turn-off', 'target': 3}"));
  trial_wait(trial, 5);
  trial_use(trial);
  g_assert_cmpint(trial_tick_of(trial, "player-escaped", 2), ==, 6);
}

static void test_an_alarm_that_raises_itself_ends_its_tick(void) {
  g_autoptr(Trial) trial = trial_new(
      "'rules': {'alarm_time': 0}, 'triggers': [{'do': 'raise-alarm'}, {'on': 'alarm', 'do': "
      "'raise-alarm'},"
      "{'on': 'alarm', 'do': 'raise-alarm', 'delay': 1}],",
      PLAYER SWITCH("{'on': 'alarm', 'do': 'add-score'}, {'on': 'alarm', 'do': 'raise-alarm'}"));
  trial_wait(trial, 121);
  g_assert_cmpint(trial_count(trial, "alarm-raised"), ==, 3);
  g_assert_cmpint(trial->world->status->score, ==, 3);
}

static void test_too_many_targets_are_refused(void) {
  g_autoptr(GString) entities = g_string_new(PLAYER);
  for (int id = 10; id < 2010; id++)
    g_string_append_printf(
        entities, ", {'id': %d, 'kind': 'light', 'position': [%d, 0], 'tags': ['a']}", id, id);
  for (int id = 2; id < 8; id++) {
    g_string_append_printf(entities,
                           ", {'id': %d, 'kind': 'switch', 'position': [0, 0], 'triggers': [", id);
    for (int i = 0; i < LIMIT_TRIGGERS; i++)
      g_string_append_printf(entities, "%s{'on': 'start', 'do': 'turn-off', 'tag': 'a'}",
                             i ? "," : "");
    g_string_append(entities, "]}");
  }
  g_autoptr(Level) level = test_level("", entities->str);
  g_autoptr(GError) error = NULL;
  g_assert_null(game_of(level->mode)->build(level, &PLAY_OPTIONS_DEFAULT, &error));
  g_assert_error(error, PROWL_PLAY_ERROR, 0);
}

static void test_optional_treasure_only_scores(void) {
  g_autoptr(Trial) trial = trial_new(
      "", PLAYER TREASURE(2, 1.84) ", 'optional': true, 'score': 30}" TREASURE(
              3, 2.84) ", 'score': 4}" TREASURE(4, -9) ", 'optional': true, 'score': 500}");
  trial_move(trial, 1, 0, 30);
  g_assert_cmpint(trial_tick_of(trial, "game-over", 1), ==, 25);
  g_assert_cmpint(trial->world->status->score, ==, 34);

  g_autoptr(Trial) endless = trial_new("", PLAYER TREASURE(2, 1.84) ", 'optional': true}");
  trial_move(endless, 1, 0, 30);
  g_assert_cmpint(trial_outcome(endless), ==, OUTCOME_RUNNING);
}

static int score_of_a_dash(const char *rules, const char *guard_place) {
  g_autofree char *entities = g_strdup_printf(
      PLAYER TREASURE(2, 12) "}, {'id': 3, 'kind': 'guard', 'position': %s, 'chase_speed': 0}",
      guard_place);
  g_autoptr(Trial) trial = trial_new(rules, entities);
  trial_move(trial, 1, 0, 200);
  g_assert_cmpint(trial_outcome(trial), ==, OUTCOME_WON);
  return trial->world->status->score;
}

static void test_the_rules_say_what_scores(void) {
  const char *rules = "'rules': {'escape_score': 7, 'unseen_bonus': 100},";
  g_assert_cmpint(score_of_a_dash(rules, "[5, 2]"), ==, 7);
  g_assert_cmpint(score_of_a_dash(rules, "[5, 9]"), ==, 100);
  g_assert_cmpint(score_of_a_dash("'rules': {'escape_score': 0},", "[5, 2]"), ==, 0);
  g_assert_cmpint(score_of_a_dash("", "[5, 2]"), ==, 1);
  g_assert_cmpint(score_of_a_dash("", "[5, 9]"), ==, 0);
}

static Trial *with_offset(const char *route, int seconds) {
  g_autofree char *entities = g_strdup_printf(
      FAR_PLAYER ", {'id': 2, 'kind': 'guard', 'position': [0, 0], 'route': {%s, 'offset': %d}}"
                 ", {'id': 3, 'kind': 'wall', 'points': [[-3, 0.3], [-3, -9]]}",
      route, seconds);
  return trial_new("", entities);
}

#define SQUARE "'type': 'polygon', 'steps': [[4, 0], [0, 4], [-4, 0], [0, -4]]"
#define WITH_A_STOP                                                                                \
  "'type': 'path', 'steps': [[4, 0]], 'repeat': 'reverse', 'stops': [{}, {'wait': 3}]"

static void test_an_offset_is_a_head_start(void) {
  static const struct {
    const char *route;
    int seconds;
    Vec2 place;
  } cases[] = {{SQUARE, 5, {4, 1}},
               {SQUARE, 16 + 9, {3, 4}},
               {WITH_A_STOP, 6, {4, 0}},
               {WITH_A_STOP, 8, {3, 0}}};
  for (int i = 0; i < COUNT_OF(cases); i++) {
    g_autoptr(Trial) trial = with_offset(cases[i].route, cases[i].seconds);
    assert_at(trial_place(trial, 2), cases[i].place.x, cases[i].place.y);
  }
}

static void test_an_offset_guard_keeps_its_lead(void) {
  static const char *const routes[] = {
      SQUARE,
      WITH_A_STOP,
      "'sweep': 90, 'sweep_time': 9",
      "'type': 'random'",
      "'type': 'polygon', 'steps': [[-4, 0], [0, 4], [4, 0], [0, -4]]",
      "'type': 'path', 'steps': [[-6, 0]], 'repeat': 'reverse'"};
  for (int i = 0; i < COUNT_OF(routes); i++)
    for (int seconds = 1; seconds < 9; seconds++) {
      g_autoptr(Trial) ahead = with_offset(routes[i], seconds);
      g_autoptr(Trial) plain = with_offset(routes[i], 0);
      trial_wait(ahead, 600);
      trial_wait(plain, 600 + 60 * seconds);
      const Body *body = patrol_guard_body(plain->patrol, 0);
      assert_at(trial_place(ahead, 2), body->position.x, body->position.y);
      assert_at(patrol_guard_body(ahead->patrol, 0)->facing, body->facing.x, body->facing.y);
    }
}

static void test_the_level_hears_of_a_crowds_sighting_once(void) {
  g_autoptr(Trial) trial = trial_new("'triggers': [{'on': 'spot', 'do': 'add-score'}],",
                                     PLAYER ", {'id': 2, 'kind': 'guard', 'position': [2, 0]}, "
                                            "{'id': 3, 'kind': 'guard', 'position': [-2, 0]}");
  trial_wait(trial, 1);
  g_assert_cmpint(trial->patrol->tally->sightings, ==, 2);
  g_assert_cmpint(trial->world->status->score, ==, 1);
}

static void test_a_countdown_outlasts_a_change_of_tags(void) {
#define TIMER SWITCH("{'do': 'open-door', 'tag': 'a', 'delay': 1}")
  g_autoptr(Trial) trial = trial_new("", PLAYER DOOR(2, 5) ", 'tags': ['a']}" DOOR(3, 7) "}" TIMER);
  g_autoptr(Level) retagged =
      test_level("", PLAYER DOOR(2, 5) "}" DOOR(3, 7) ", 'tags': ['a']}" TIMER);
  trial_use(trial);
  trial_edit(trial, retagged);
  trial_wait(trial, 60);
  g_assert_cmpint(trial_tick_of(trial, "door-opened", 3), ==, 61);
  g_assert_cmpint(trial_count(trial, "door-opened"), ==, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/logic/each-owner-has-its-usual-moment", test_each_owner_has_its_usual_moment);
  g_test_add_func("/logic/the-level-hears-of-any-sighting", test_the_level_hears_of_any_sighting);
  g_test_add_func("/logic/a-timed-switch", test_a_timed_switch);
  g_test_add_func("/logic/delays-end-in-their-own-time", test_delays_end_in_their_own_time);
  g_test_add_func("/logic/a-tag-means-all-that-the-effect-suits",
                  test_a_tag_means_all_that_the_effect_suits);
  g_test_add_func("/logic/putting-out-a-light-hides", test_putting_out_a_light_hides);
  g_test_add_func("/logic/an-alarm-that-raises-itself-ends-its-tick",
                  test_an_alarm_that_raises_itself_ends_its_tick);
  g_test_add_func("/logic/too-many-targets-are-refused", test_too_many_targets_are_refused);
  g_test_add_func("/logic/optional-treasure-only-scores", test_optional_treasure_only_scores);
  g_test_add_func("/logic/the-rules-say-what-scores", test_the_rules_say_what_scores);
  g_test_add_func("/logic/an-offset-is-a-head-start", test_an_offset_is_a_head_start);
  g_test_add_func("/logic/an-offset-guard-keeps-its-lead", test_an_offset_guard_keeps_its_lead);
  g_test_add_func("/logic/the-level-hears-of-a-crowds-sighting-once",
                  test_the_level_hears_of_a_crowds_sighting_once);
  g_test_add_func("/logic/a-countdown-outlasts-a-change-of-tags",
                  test_a_countdown_outlasts_a_change_of_tags);
  return g_test_run();
}
