#include "model/document.h"
#include "modes/patrol/model/kinds.h"
#include "play/forecast.h"
#include "play/session.h"
#include "support/levels.h"

#define PLAYER "{'id': 1, 'kind': 'player', 'position': [0, 0]}"
#define WALKER ", {'id': 2, 'kind': 'guard', 'position': [0, 20], " SQUARE_ROUTE "}"
#define TREASURE ", {'id': 3, 'kind': 'treasure', 'position': [2.8, 0]}"

static ProwlSession *session_for(const Level *level, double x) {
  ProwlSession *session = prowl_session_new(level, &PLAY_OPTIONS_DEFAULT, NULL);
  prowl_session_set_input(session, input_from_move(vec2(x, 0)));
  return session;
}

static Vec2 place_of(ProwlSession *session, int actor) {
  const World *world = prowl_session_get_world(session);
  return world->class->actor(world, actor).position;
}

static guint64 hash_of(ProwlSession *session) {
  return world_hash(prowl_session_get_world(session));
}

static void log_signal(ProwlSession *session, int entity, const char *text, GString *log) {
  g_string_append_printf(
      log, "%s %d at %d is %s; ", g_signal_name(g_signal_get_invocation_hint(session)->signal_id),
      entity, prowl_session_get_tick(session), outcome_name(prowl_session_get_outcome(session)));
}

static void test_signals_follow_the_whole_tick(void) {
  g_autoptr(Level) level = test_level("", PLAYER TREASURE);
  g_autoptr(ProwlSession) session = session_for(level, 1);
  g_autoptr(GString) log = g_string_new(NULL);
  static const char *const names[] = {"area-entered",   "area-left",          "player-spotted",
                                      "player-escaped", "treasure-collected", "player-caught",
                                      "game-over"};
  for (int i = 0; i < COUNT_OF(names); i++)
    g_signal_connect(session, names[i], G_CALLBACK(log_signal), log);
  prowl_session_advance(session, 1);
  g_assert_cmpstr(log->str, ==, "treasure-collected 3 at 24 is won; game-over 1 at 24 is won; ");
}

static void test_a_handler_may_restart(void) {
  g_autoptr(Level) level = test_level("", PLAYER TREASURE);
  g_autoptr(ProwlSession) session = session_for(level, 1);
  g_autoptr(GString) log = g_string_new(NULL);
  g_signal_connect(session, "treasure-collected", G_CALLBACK(prowl_session_restart), NULL);
  g_signal_connect(session, "game-over", G_CALLBACK(log_signal), log);
  prowl_session_advance(session, 0.5);
  g_assert_cmpint(prowl_session_get_tick(session), ==, 0);
  g_assert_cmpstr(log->str, ==, "");
}

static void test_speed_ignores_frame_rate(void) {
  g_autoptr(Level) level = test_level("", PLAYER);
  static const int rates[] = {2, 7, 30, 60, 144, 1000};
  for (int i = 0; i < COUNT_OF(rates); i++) {
    g_autoptr(ProwlSession) session = session_for(level, 1);
    for (int frame = 0; frame < 2 * rates[i]; frame++)
      prowl_session_advance(session, 1.0 / rates[i]);
    g_assert_cmpint(prowl_session_get_tick(session), ==, 120);
    prowl_session_set_speed(session, 0.25);
    prowl_session_advance(session, 1);
    prowl_session_set_paused(session, TRUE);
    prowl_session_advance(session, 1);
    prowl_session_step(session);
    g_assert_cmpint(prowl_session_get_tick(session), ==, 136);
  }
}

static void test_rewinding_gives_the_same_hashes(void) {
  enum { TICKS = 700 };
  for (int seed = 0; seed < 15; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(Level) level =
        seed % 3 ? test_random_level(rand) : level_load_template("museum-heist", NULL);
    g_autoptr(ProwlSession) session = session_for(level, 0);
    Input inputs[TICKS];
    guint64 hashes[TICKS + 1] = {hash_of(session)};
    for (int tick = 0; tick < TICKS; tick++) {
      inputs[tick] = tick % 25 ? inputs[tick - 1] : test_random_input(rand);
      inputs[tick].unseen = tick % 100 < 60;
      prowl_session_set_input(session, inputs[tick]);
      prowl_session_step(session);
      hashes[tick + 1] = hash_of(session);
    }
    int length = prowl_session_get_tick(session);
    guint events = timeline_events(prowl_session_get_timeline(session))->len;
    for (int round = 0; round < 6; round++) {
      int tick = g_rand_int_range(rand, 0, length + 1);
      prowl_session_seek(session, tick);
      g_assert_cmpuint(hash_of(session), ==, hashes[tick]);
      for (; tick < length; tick++) {
        prowl_session_set_input(session, round % 2 ? inputs[tick] : (Input){0});
        prowl_session_step(session);
      }
      g_assert_cmpuint(hash_of(session), ==, hashes[length]);
      g_assert_cmpuint(timeline_events(prowl_session_get_timeline(session))->len, ==, events);
    }
  }
}

static void test_playing_on_replaces_the_future(void) {
  g_autoptr(Level) level = test_level("", PLAYER TREASURE);
  g_autoptr(ProwlSession) session = session_for(level, 1);
  prowl_session_advance(session, 1);
  prowl_session_seek(session, 12);
  prowl_session_set_input(session, input_from_move(vec2(0, 1)));
  prowl_session_advance(session, 0.1);
  assert_at(place_of(session, 0), 1, 0.5);
  g_assert_cmpint(timeline_length(prowl_session_get_timeline(session)), ==, 18);
  g_assert_cmpuint(timeline_events(prowl_session_get_timeline(session))->len, ==, 0);
}

static Level *with_guard_speed(const Level *level, double speed) {
  g_autoptr(ProwlDocument) document = prowl_document_new(level);
  prowl_document_begin(document, "Speed");
  ((GuardEntity *)prowl_document_edit(document, prowl_document_find(document, 2)))->params.speed =
      speed;
  prowl_document_commit(document);
  return prowl_document_snapshot(document);
}

static void test_carries_on_after_an_edit(void) {
  g_autoptr(Level) level =
      test_level("", PLAYER WALKER TREASURE ", {'id': 4, 'kind': 'treasure', 'position': [0, -9]}");
  g_autoptr(Level) faster = with_guard_speed(level, 2);
  g_autoptr(ProwlSession) session = session_for(level, 1);
  prowl_session_advance(session, 1);
  g_assert_true(prowl_session_change_level(session, faster, NULL));
  prowl_session_advance(session, 1);
  assert_at(place_of(session, 0), 10, 0);
  assert_at(place_of(session, 1), 3, 20);
  g_assert_cmpint(
      factory_count_out(&((const PatrolWorld *)prowl_session_get_world(session))->treasures), ==,
      1);

  prowl_session_seek(session, 30); /* the past stays as it was */
  assert_at(place_of(session, 1), 0.5, 20);
  prowl_session_seek(session, 90);
  assert_at(place_of(session, 1), 2, 20);
  prowl_session_seek(session, 30); /* and playing on from it keeps the edit */
  prowl_session_advance(session, 1);
  assert_at(place_of(session, 1), 2.5, 20);
}

static void test_a_use_outlasts_an_edit(void) {
  g_autoptr(Level) level = test_level(
      "", PLAYER WALKER
      ", {'id': 3, 'kind': 'switch', 'position': [0, 1], 'triggers': [{'do': 'add-score'}]}");
  g_autoptr(Level) faster = with_guard_speed(level, 2);
  g_autoptr(ProwlSession) session = session_for(level, 0);
  prowl_session_step(session);
  prowl_session_set_paused(session, TRUE);
  prowl_session_use(session);
  g_assert_true(prowl_session_change_level(session, faster, NULL));
  prowl_session_step(session);
  g_assert_cmpint(prowl_session_get_score(session), ==, 1);
}

static void test_replays(void) {
  g_autoptr(Level) level = test_level(
      "", PLAYER ", {'id': 2, 'kind': 'guard', 'position': [0, 20], 'asleep': true, " SQUARE_ROUTE
                 "}, {'id': 9, 'kind': 'area', 'points': [[1.04, -1], [9, -1], [9, 1], [1.04, 1]], "
                 "'triggers': [{'do': 'wake-guard', 'target': 2}]}");
  g_autoptr(ProwlSession) played = session_for(level, 1);
  prowl_session_advance(played, 1);
  g_autoptr(Replay) recorded = timeline_to_replay(prowl_session_get_timeline(played));
  g_autofree char *text = replay_to_text(recorded);
  assert_contains(text, "{\"ticks\": 60, \"move\": [1, 0]}");
  g_autoptr(Replay) replay = replay_parse(text, -1, "run", NULL);

  ReplayCheck check;
  g_autoptr(ProwlSession) watched =
      prowl_session_new_for_replay(level, replay, &check, NULL, NULL, NULL);
  g_assert_null(replay_check_describe(&check));
  prowl_session_advance(watched, 1);
  prowl_session_advance(watched, 1);
  g_assert_true(prowl_session_is_paused(watched));
  g_assert_cmpuint(hash_of(watched), ==, hash_of(played));

  /* The guard wakes in tick 13, so its speed first shows in tick 14. */
  g_autoptr(Level) faster = with_guard_speed(level, 2);
  g_autoptr(ProwlSession) changed =
      prowl_session_new_for_replay(faster, replay, &check, NULL, NULL, NULL);
  g_assert_nonnull(changed);
  g_assert_true(check.level_changed);
  g_assert_cmpint(check.first_difference, ==, 14);

  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;
  g_cancellable_cancel(cancellable);
  g_assert_null(prowl_session_new_for_replay(level, replay, &check, cancellable, NULL, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* The guard walks its 4 m square at 1 m/s. */
static void test_forecast(void) {
  g_autoptr(Level) level =
      test_level("", "{'id': 2, 'kind': 'guard', 'position': [0, 0], " SQUARE_ROUTE "}");
  g_autoptr(Forecast) forecast = forecast_new(level);
  g_autoptr(GCancellable) cancelled = g_cancellable_new();
  g_cancellable_cancel(cancelled);
  g_assert_null(forecast_work_out(forecast, 6, cancelled));

  g_autoptr(GBytes) later = forecast_work_out(forecast, 6, NULL);
  const World *world = forecast_show(forecast, later);
  g_assert_null(forecast_work_out(forecast, 60, cancelled));
  /* Working out another moment leaves the one that is shown alone. */
  g_autoptr(GBytes) earlier = forecast_work_out(forecast, 1, NULL);
  g_autoptr(GBytes) first = forecast_work_out(forecast, 0, NULL);
  assert_at(world->class->actor(world, 0).position, 4, 2);
  world = forecast_show(forecast, earlier);
  assert_at(world->class->actor(world, 0).position, 1, 0);
  world = forecast_show(forecast, first);
  assert_at(world->class->actor(world, 0).position, 0, 0);
}

#define THROWS "'rules': {'throws': 9},"
#define SWITCH ", {'id': 2, 'kind': 'switch', 'position': [1, 0]}"

static int count_events(ProwlSession *session, const char *name) {
  const GArray *events = timeline_events(prowl_session_get_timeline(session));
  int count = 0;
  for (guint i = 0; i < events->len; i++)
    count += g_str_equal(g_array_index(events, Event, i).name, name);
  return count;
}

static void test_presses_act_once_at_any_frame_rate(void) {
  static const int rates[] = {4, 30, 60, 1000};
  g_autoptr(Level) level = test_level(THROWS, PLAYER SWITCH);
  for (int i = 0; i < COUNT_OF(rates); i++) {
    g_autoptr(ProwlSession) session = session_for(level, 0);
    for (int frame = 0; frame < rates[i]; frame++) {
      for (int press = 0; frame < 2 && press < 2; press++) {
        prowl_session_use(session);
        prowl_session_throw(session, vec2(0, 3));
      }
      prowl_session_advance(session, 1.0 / rates[i]);
    }
    g_assert_cmpint(count_events(session, EVENT_SWITCH_USED), ==, 4);
    g_assert_cmpint(count_events(session, EVENT_DECOY_THROWN), ==, 4);
  }
}

static void test_a_press_waits_out_a_pause(void) {
  g_autoptr(Level) level = test_level(THROWS, PLAYER SWITCH);
  g_autoptr(ProwlSession) session = session_for(level, 0);
  prowl_session_use(session);
  prowl_session_set_paused(session, TRUE);
  for (int press = 0; press < 3; press++) {
    prowl_session_use(session);
    prowl_session_throw_ahead(session);
  }
  prowl_session_set_paused(session, FALSE);
  prowl_session_advance(session, 1);
  g_assert_cmpint(count_events(session, EVENT_SWITCH_USED), ==, 1);
  g_assert_cmpint(count_events(session, EVENT_DECOY_THROWN), ==, 1);

  prowl_session_use(session);
  prowl_session_throw_ahead(session);
  prowl_session_restart(session);
  prowl_session_advance(session, 1);
  g_assert_cmpuint(timeline_events(prowl_session_get_timeline(session))->len, ==, 0);
}

static void test_a_throw_by_key_goes_ahead(void) {
  g_autoptr(Level) level = test_level(
      "'rules': {'throws': 1},", "{'id': 1, 'kind': 'player', 'position': [2, 3], 'heading': 180}");
  g_autoptr(ProwlSession) session = session_for(level, 0);
  prowl_session_throw_ahead(session);
  prowl_session_step(session);
  assert_at(((const PatrolWorld *)prowl_session_get_world(session))->player->last_throw.flight.b,
            -6, 3);
  g_assert_false(prowl_session_can_throw(session));
}

static void crouch(ProwlSession *session) {
  prowl_session_set_input(session, (Input){.crouch = true});
}

static void test_stealth_inputs_take_over_a_replay(void) {
  void (*const deeds[])(ProwlSession *) = {crouch, prowl_session_use, prowl_session_throw_ahead};
  g_autoptr(Level) level = test_level(THROWS, PLAYER SWITCH);
  g_autoptr(GArray) inputs = g_array_new(FALSE, TRUE, sizeof(Input));
  g_array_set_size(inputs, 100);
  for (int i = 0; i < COUNT_OF(deeds); i++) {
    g_autoptr(ProwlSession) session = session_for(level, 0);
    prowl_session_follow(session, inputs);
    prowl_session_advance(session, 0.5);
    g_assert_true(prowl_session_is_following(session));
    deeds[i](session);
    prowl_session_advance(session, 0.5);
    g_assert_false(prowl_session_is_following(session));
    g_assert_cmpint(timeline_length(prowl_session_get_timeline(session)), ==, 60);
  }
}

static void test_needs_a_player(void) {
  g_autoptr(Level) level = test_level("", "");
  g_autoptr(GError) error = NULL;
  g_assert_null(prowl_session_new(level, &PLAY_OPTIONS_DEFAULT, &error));
  g_assert_error(error, PROWL_PLAY_ERROR, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/session/signals-follow-the-whole-tick", test_signals_follow_the_whole_tick);
  g_test_add_func("/session/a-handler-may-restart", test_a_handler_may_restart);
  g_test_add_func("/session/speed-ignores-frame-rate", test_speed_ignores_frame_rate);
  g_test_add_func("/session/rewinding-gives-the-same-hashes", test_rewinding_gives_the_same_hashes);
  g_test_add_func("/session/playing-on-replaces-the-future", test_playing_on_replaces_the_future);
  g_test_add_func("/session/carries-on-after-an-edit", test_carries_on_after_an_edit);
  g_test_add_func("/session/a-use-outlasts-an-edit", test_a_use_outlasts_an_edit);
  g_test_add_func("/session/replays", test_replays);
  g_test_add_func("/session/presses-act-once-at-any-frame-rate",
                  test_presses_act_once_at_any_frame_rate);
  g_test_add_func("/session/a-press-waits-out-a-pause", test_a_press_waits_out_a_pause);
  g_test_add_func("/session/a-throw-by-key-goes-ahead", test_a_throw_by_key_goes_ahead);
  g_test_add_func("/session/stealth-inputs-take-over-a-replay",
                  test_stealth_inputs_take_over_a_replay);
  g_test_add_func("/session/needs-a-player", test_needs_a_player);
  g_test_add_func("/session/forecast", test_forecast);
  return g_test_run();
}
