/* The meter, cameras, the alarm and shouts. The player starts at the origin. */
#include "support/levels.h"

#define PLAYER "{'id': 1, 'kind': 'player', 'position': [0, 0]}"
/* At 4 m of 8, it needs half of its 2 s. */
#define WARY ", {'id': 2, 'kind': 'guard', 'position': [4, 0], 'sense_radius': 8, 'notice_time': 2"
#define CAMERA ", {'id': 5, 'kind': 'camera', 'position': [-4, 0]"
#define BLIND(id, place) ", {'id': " #id ", 'kind': 'guard', 'sense_radius': 0, 'position': " place

static void hide(Trial *trial, int ticks) {
  trial_hold(trial, (Input){.unseen = true}, ticks);
}

static void test_nearer_is_quicker(void) {
  static const struct {
    double x;
    int tick;
  } cases[] = {{-4, 120}, {0, 60}, {2, 30}, {3, 15}};
  for (int i = 0; i < COUNT_OF(cases); i++) {
    g_autoptr(Trial) trial = trial_new("", PLAYER WARY ", 'chase_speed': 0}");
    trial_put_player(trial, cases[i].x, 0);
    trial_wait(trial, 130);
    g_assert_cmpint(trial_tick_of(trial, "guard-suspicious", 2), ==, 1);
    g_assert_cmpint(trial_count(trial, "guard-suspicious"), ==, 1);
    g_assert_cmpint(trial_tick_of(trial, "player-spotted", 2), ==, cases[i].tick);
  }
}

static void test_the_rim_is_nearer_in_the_dark(void) {
  g_autoptr(Trial) trial =
      trial_new("'rules': {'dark': true},", PLAYER WARY ", 'dark_sense_radius': 5}");
  trial_wait(trial, 100);
  g_assert_cmpint(trial_tick_of(trial, "player-spotted", 2), ==, 96); /* 4/5 of 2 s */
}

static void test_no_notice_time_is_at_once(void) {
  g_autoptr(Trial) trial = trial_new("", PLAYER ", {'id': 2, 'kind': 'guard', 'position': [3, 0]}");
  trial_wait(trial, 1);
  g_assert_cmpint(trial_count(trial, "player-spotted"), ==, 1);
  g_assert_cmpint(trial_count(trial, "guard-suspicious"), ==, 0);
}

/* It walks north at 1/60 m a tick, and turns 6° a tick. */
static void test_a_glimpse_only_delays_a_guard(void) {
  static const char *const routes[] = {"'type': 'path', 'steps': [[0, 9]], 'repeat': 'reverse'",
                                       "'type': 'polygon', 'steps': [[0, 9], [9, 0], [-9, -9]]"};
  for (int i = 0; i < COUNT_OF(routes); i++) {
    g_autofree char *entities = g_strdup_printf(PLAYER WARY ", 'route': {%s}}", routes[i]);
    g_autoptr(Trial) trial = trial_new("", entities);
    const Body *body = patrol_guard_body(trial->patrol, 0);
    trial_put_player(trial, 0, 1.0 / 60);
    trial_wait(trial, 10);
    g_assert_cmpstr(trial_state(trial, 2), ==, "suspicious");
    assert_near(angle_of(body->facing), 150);
    trial_wait(trial, 10);
    assert_at(body->facing, -1, 0);
    /* A third of the meter drains in 40 ticks. */
    hide(trial, 39);
    g_assert_cmpstr(trial_state(trial, 2), ==, "suspicious");
    hide(trial, 1);
    assert_at(body->position, 4, 1.0 / 60);
    hide(trial, 59);
    g_assert_cmpstr(trial_state(trial, 2), ==, "patrol");
    assert_at(body->position, 4, 1);
  }
}

static void test_over_half_it_goes_to_look(void) {
  g_autoptr(Trial) unsure = trial_new("", PLAYER WARY "}");
  trial_wait(unsure, 29);
  hide(unsure, 200);
  assert_at(trial_place(unsure, 2), 4, 0);

  g_autoptr(Trial) sure = trial_new("", PLAYER WARY "}");
  trial_wait(sure, 31);
  trial_put_player(sure, -30, 0);
  trial_wait(sure, 1);
  g_assert_cmpstr(trial_state(sure, 2), ==, "search");
  trial_wait(sure, 120);
  assert_at(trial_place(sure, 2), 0, 0);
  g_assert_cmpstr(trial_state(sure, 2), ==, "look");
  g_assert_cmpint(trial_count(sure, "player-spotted"), ==, 0);
}

static void test_the_meter_remembers(void) {
  g_autoptr(Trial) trial = trial_new("", PLAYER WARY "}");
  trial_wait(trial, 24); /* 0.4 */
  hide(trial, 12);       /* 0.3 */
  trial_wait(trial, 50);
  g_assert_cmpint(trial_tick_of(trial, "player-spotted", 2), ==, 36 + 42);
}

/* At 4 m of 8, a camera needs half of its second. */
static void test_a_camera_raises_the_alarm(void) {
  g_autoptr(Trial) trial = trial_new("", PLAYER CAMERA "}");
  trial_wait(trial, 100);
  g_assert_cmpint(trial_tick_of(trial, "guard-suspicious", 5), ==, 1);
  g_assert_cmpint(trial_tick_of(trial, "player-spotted", 5), ==, 30);
  g_assert_cmpint(trial_tick_of(trial, "alarm-raised", 5), ==, 30);
  hide(trial, 1300);
  g_assert_cmpint(trial_tick_of(trial, "alarm-ended", NO_ENTITY), ==, 100 + 1200);
  g_assert_cmpint(trial_count(trial, "alarm-raised"), ==, 1);
  g_assert_cmpint(trial->patrol->tally->sightings, ==, 1);
}

static void test_a_camera_has_a_cone_and_no_body(void) {
  static const struct {
    Vec2 place;
    bool is_seen;
  } cases[] = {{{3.9, 0}, true},
               {{4.1, 0}, false},
               {{0, 2.3}, true},
               {{0, 2.32}, false},
               {{-4.2, 0}, false}};
  for (int i = 0; i < COUNT_OF(cases); i++) {
    g_autoptr(Trial) trial = trial_new("", PLAYER CAMERA "}");
    trial_put_player(trial, cases[i].place.x, cases[i].place.y);
    trial_wait(trial, 1);
    g_assert_cmpint(trial_count(trial, "guard-suspicious"), ==, cases[i].is_seen);
  }
  g_autoptr(Trial) off = trial_new("", PLAYER CAMERA ", 'on': false}");
  trial_move(off, -1, 0, 96);
  assert_at(trial_place(off, 1), -8, 0);
  g_assert_cmpuint(off->events->len, ==, 0);
}

/* From north it swings 1° a tick to 180°, and back. Its rim reaches east at 30.5°. */
static void test_a_camera_sweeps_as_a_sentry_does(void) {
  g_autoptr(Trial) trial = trial_new(
      "", PLAYER CAMERA ", 'heading': 90, 'sweep': 180, 'field_of_view': 61}" BLIND(
              2, "[20, 0], 'heading': 90, 'answers_alarm': false, 'route': {'sweep': 180}}"));
  for (int tick = 0; tick < 400; tick++) {
    trial_wait(trial, 1);
    Vec2 sentry = patrol_guard_body(trial->patrol, 0)->facing;
    assert_at(patrol_camera_sight(trial->patrol, 0).facing, sentry.x, sentry.y);
  }
  g_assert_cmpint(trial_tick_of(trial, "guard-suspicious", 5), ==, 90 + 150);
}

static void test_a_camera_on_a_wall_sees_out(void) {
  g_autoptr(Trial) trial =
      trial_new("", PLAYER CAMERA "}, {'id': 6, 'kind': 'wall', 'points': [[-4, -9], [-4, 9]]}");
  trial_wait(trial, 30);
  g_assert_cmpint(trial_count(trial, "alarm-raised"), ==, 1);
}

static void test_guards_answer_search_and_go_back(void) {
  g_autoptr(Trial) trial =
      trial_new("'rules': {'alarm_time': 15}, 'triggers': [{'do': 'raise-alarm'}],",
                PLAYER BLIND(2, "[10, 0]}") BLIND(3, "[0, 10], 'answers_alarm': false}")
                    BLIND(4, "[-40, 0], 'asleep': true}"));
  hide(trial, 1 + 300);
  assert_at(trial_place(trial, 2), 0, 0);
  assert_at(trial_place(trial, 4), -30, 0);
  g_assert_cmpstr(trial_state(trial, 2), ==, "look");
  double farthest = 0;
  for (int tick = 302; tick <= 900; tick++) {
    hide(trial, 1);
    farthest = MAX(farthest, vec2_length(trial_place(trial, 2)));
    g_assert_cmpstr(trial_state(trial, 2), !=, "return");
  }
  g_assert_cmpfloat(farthest, >=, 1);
  g_assert_cmpfloat(farthest, <=, 5);
  hide(trial, 1);
  g_assert_cmpstr(trial_state(trial, 2), ==, "return");
  g_assert_cmpstr(trial_state(trial, 4), ==, "return");
  hide(trial, 15 * 60);
  assert_at(trial_place(trial, 2), 10, 0);
  assert_at(trial_place(trial, 3), 0, 10);
  g_assert_cmpint(trial_tick_of(trial, "guard-alerted", 3), ==, -1);
}

static void test_a_shout_calls_those_in_range(void) {
  const char *entities = PLAYER
      ", {'id': 2, 'kind': 'guard', 'position': [3, 0], 'shout_radius': 5}" BLIND(3, "[3, -4.9]}")
          BLIND(4, "[8.1, 0]}")
              BLIND(6, "[3, 4.9]}") ", {'id': 7, 'kind': 'wall', 'points': [[0, 2], [6, 2]]}";
  g_autoptr(Trial) through = trial_new("", entities);
  g_autoptr(Trial) around = trial_new("'rules': {'hearing': 'around-walls'},", entities);
  trial_wait(through, 1);
  trial_wait(around, 1);
  g_assert_cmpstr(trial_state(through, 3), ==, "search");
  g_assert_cmpstr(trial_state(through, 4), ==, "patrol");
  g_assert_cmpstr(trial_state(through, 6), ==, "search");
  g_assert_cmpstr(trial_state(around, 3), ==, "search");
  g_assert_cmpstr(trial_state(around, 6), ==, "patrol");
  g_assert_cmpint(trial_count(through, "alarm-raised"), ==, 0);
}

static void test_the_shortest_alarm_lasts_while_it_has_a_cause(void) {
  g_autoptr(Trial) trial = trial_new("'rules': {'alarm_time': 0},", PLAYER CAMERA "}");
  trial_wait(trial, 100);
  hide(trial, 1);
  g_assert_cmpint(trial_count(trial, "alarm-raised"), ==, 1);
  g_assert_cmpint(trial_tick_of(trial, "alarm-ended", NO_ENTITY), ==, 101);
}

/* It runs out for 1 s at 2 m/s, and as fast back. */
static void test_a_guard_who_never_walks_gets_back(void) {
  g_autoptr(Trial) trial =
      trial_new("'rules': {'alarm_time': 1}, 'triggers': [{'do': 'raise-alarm'}],",
                PLAYER BLIND(2, "[10, 0], 'speed': 0}"));
  trial_wait(trial, 61);
  assert_at(trial_place(trial, 2), 8, 0);
  trial_wait(trial, 60);
  assert_at(trial_place(trial, 2), 10, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/suspicion/nearer-is-quicker", test_nearer_is_quicker);
  g_test_add_func("/suspicion/the-rim-is-nearer-in-the-dark", test_the_rim_is_nearer_in_the_dark);
  g_test_add_func("/suspicion/no-notice-time-is-at-once", test_no_notice_time_is_at_once);
  g_test_add_func("/suspicion/a-glimpse-only-delays-a-guard", test_a_glimpse_only_delays_a_guard);
  g_test_add_func("/suspicion/over-half-it-goes-to-look", test_over_half_it_goes_to_look);
  g_test_add_func("/suspicion/the-meter-remembers", test_the_meter_remembers);
  g_test_add_func("/suspicion/a-camera-raises-the-alarm", test_a_camera_raises_the_alarm);
  g_test_add_func("/suspicion/a-camera-has-a-cone-and-no-body",
                  test_a_camera_has_a_cone_and_no_body);
  g_test_add_func("/suspicion/a-camera-sweeps-as-a-sentry-does",
                  test_a_camera_sweeps_as_a_sentry_does);
  g_test_add_func("/suspicion/a-camera-on-a-wall-sees-out", test_a_camera_on_a_wall_sees_out);
  g_test_add_func("/suspicion/guards-answer-search-and-go-back",
                  test_guards_answer_search_and_go_back);
  g_test_add_func("/suspicion/a-shout-calls-those-in-range", test_a_shout_calls_those_in_range);
  g_test_add_func("/suspicion/the-shortest-alarm-lasts-while-it-has-a-cause",
                  test_the_shortest_alarm_lasts_while_it_has_a_cause);
  g_test_add_func("/suspicion/a-guard-who-never-walks-gets-back",
                  test_a_guard_who_never_walks_gets_back);
  return g_test_run();
}
