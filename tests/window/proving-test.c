/* Prove It, and the badge that a level earns by being won. */
#include "app/problems/badges.h"
#include "window/driver.h"

#define PLAYER "{'id': 1, 'kind': 'player', 'position': [0, 0]}"
/* A win is remembered by the level's contents, so each test has its treasure somewhere else. */
#define CORRIDOR(x) PLAYER ", {'id': 2, 'kind': 'treasure', 'position': [" #x ", 0]}"
/* The sentry can't be passed or drawn away, but only reach is ever proved. */
#define HOPELESS                                                                                   \
  CORRIDOR(20)                                                                                     \
  ", {'id': 3, 'kind': 'obstacle', 'points': [[7, -50], [13, -50], [13, -0.5], [7, -0.5]]},"       \
  "{'id': 4, 'kind': 'obstacle', 'points': [[7, 0.5], [13, 0.5], [13, 50], [7, 50]]},"             \
  "{'id': 5, 'kind': 'guard', 'position': [10, 0], 'chase_speed': 0}"

enum { AMPLE_SECONDS = 3600 };

static gpointer await_badge(Driver *driver, const char *text) {
  return widget_await(driver_find(driver, PROWL_TYPE_BADGES, NULL), GTK_TYPE_BUTTON, text);
}

static gboolean is_enabled(Driver *driver, const char *action) {
  return g_action_group_get_action_enabled(G_ACTION_GROUP(driver->window), action);
}

static void test_bot_earns_the_badge(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(
      driver, "watched.prowl.json", CORRIDOR(8) ", {'id': 3, 'kind': 'guard', 'position': [8, 2]}");
  g_assert_false(is_enabled(driver, "watch-proof"));
  driver_click(driver, await_badge(driver, "Prove It"));
  await_badge(driver, "Can Be Won");
  driver_find(driver, GTK_TYPE_LABEL, "The bot found a run that wins.");
  driver_find(driver, GTK_TYPE_LABEL, "1 time");
  driver_find(driver, GTK_TYPE_LABEL, "Treasure 2, watched 100% of the time");

  driver_key(driver, "ctrl+a Right");
  await_badge(driver, "Prove It");
  g_assert_false(is_enabled(driver, "watch-proof"));
  driver_key(driver, "ctrl+z");
  await_badge(driver, "Can Be Won");

  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Watch"));
  wait_until(prowl_session_get_outcome(driver_session(driver)) != OUTCOME_RUNNING);
  g_assert_cmpint(prowl_session_get_outcome(driver_session(driver)), ==, OUTCOME_WON);

  driver_reset(driver);
  driver_open_file(driver, file);
  driver_click(driver, await_badge(driver, "Can Be Won"));
  driver_find(driver, GTK_TYPE_LABEL, "An earlier run still wins it.");
}

static void test_take_over(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "long.prowl.json", CORRIDOR(40));
  driver_key(driver, "ctrl+b");
  await_badge(driver, "Can Be Won");
  gtk_widget_activate_action(GTK_WIDGET(driver->window), "win.watch-proof", NULL);
  wait_until(driver_session(driver));
  gtk_widget_activate_action(GTK_WIDGET(driver->window), "win.pause", NULL);
  ProwlSession *session = driver_session(driver);
  prowl_session_seek(session, 60);
  Vec2 midway = driver_player_place(driver);
  g_assert_true(prowl_session_is_following(session));
  g_assert_cmpfloat(midway.x, >, 4);

  driver_step_holding(driver, "a", 3);
  g_assert_false(prowl_session_is_following(session));
  g_assert_cmpfloat(driver_player_place(driver).x, <, midway.x);
  await_badge(driver, "Can Be Won");
}

static void test_impossible(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(
      driver, "fenced.prowl.json",
      CORRIDOR(9) ", {'id': 3, 'kind': 'wall', 'points': [[4, -50], [4, 50]]}");
  driver_key(driver, "ctrl+b");
  await_badge(driver, "Can’t Be Won");
  widget_await(driver_find(driver, g_type_from_name("ProwlProofPane"), NULL), GTK_TYPE_LABEL,
               "The player can’t get to Treasure 2");
  g_assert_null(widget_search(driver->window, GTK_TYPE_BUTTON, "Watch"));
}

/* A door shuts across the corridor at the start. Its near face is at x = 3.9. */
static void test_says_what_stopped_it(Driver *driver) {
  g_settings_set_int(driver->settings, "proof-seconds", AMPLE_SECONDS);
  g_autoptr(GFile) file = driver_open_entities(
      driver, "penned.prowl.json",
      "{'id': 1, 'kind': 'player', 'position': [0, 2]}, {'id': 2, 'kind': 'treasure', 'position': "
      "[6, 2]},"
      "{'id': 3, 'kind': 'door', 'points': [[4, 1], [4, 3]], 'thickness': 0.2, 'open': true},"
      "{'id': 4, 'kind': 'wall', 'points': [[7, 1.5], [-1, 1.5], [-1, 2.5], [7, 2.5], [7, 1.5]], "
      "'thickness': 0.18},"
      "{'id': 5, 'kind': 'guard', 'position': [0, 9], 'triggers': [{'on': 'start', 'do': "
      "'shut-door', 'target': 3}]}");
  driver_key(driver, "ctrl+b");
  await_badge(driver, "No Win Found");
  driver_find(
      driver, GTK_TYPE_LABEL,
      "The bot couldn’t get past Door 3 at (3.9, 2.0). There may still be a way: allow more "
      "time, or win it yourself.");
}

static void test_cancel(Driver *driver) {
  g_settings_set_int(driver->settings, "proof-seconds", AMPLE_SECONDS);
  g_autoptr(GFile) file = driver_open_entities(driver, "hopeless.prowl.json", HOPELESS);
  driver_key(driver, "ctrl+b");
  await_badge(driver, "Searching…");
  GtkProgressBar *progress = driver_find(driver, GTK_TYPE_PROGRESS_BAR, NULL);
  wait_until(gtk_progress_bar_get_fraction(progress) > 0);
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Cancel"));
  await_badge(driver, "Prove It");

  /* An edit cancels it too. The next search can only end once the last has stopped. */
  driver_key(driver, "ctrl+b ctrl+a Delete ctrl+z");
  await_badge(driver, "Prove It");
  g_settings_set_int(driver->settings, "proof-seconds", 1);
  driver_key(driver, "ctrl+b");
  await_badge(driver, "No Win Found");
}

static void test_seeds(Driver *driver) {
  g_settings_set_int(driver->settings, "proof-seeds", 3);
  g_settings_set_int(driver->settings, "proof-seconds", 1);
  g_autoptr(GFile) file = driver_open_entities(
      driver, "random.prowl.json",
      HOPELESS ", {'id': 6, 'kind': 'guard', 'position': [-30, 30], 'route': {'type': 'random'}}");
  driver_key(driver, "ctrl+b");
  driver_find(driver, GTK_TYPE_LABEL,
              "The bot won 0 of the 3 seeds that it tried. It didn’t win these:");
  /* The buttons move up when the progress bar goes. */
  wait_until(!is_enabled(driver, "cancel-proof"));
  driver_find(driver, GTK_TYPE_BUTTON, "Play Seed 1");
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Play Seed 3"));
  g_autoptr(Replay) run = timeline_to_replay(prowl_session_get_timeline(driver_session(driver)));
  g_assert_cmpfloat(run->seed, ==, 3);
  g_assert_cmpfloat(level_settings(driver_level(driver))->seed, ==, 1);

  driver_reset(driver);
  g_settings_set_int(driver->settings, "proof-seeds", 3);
  g_autoptr(GFile) easy = driver_open_entities(
      driver, "field.prowl.json",
      PLAYER
      ", {'id': 2, 'kind': 'treasure-field', 'count': 1, 'points': [[2, 2], [6, 2], [6, 6]]}");
  driver_key(driver, "ctrl+b");
  driver_find(driver, GTK_TYPE_LABEL, "The bot won 3 of the 3 seeds that it tried.");
}

static void test_designer_earns_the_badge(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "own.prowl.json", CORRIDOR(2));
  driver_play_paused(driver);
  driver_key(driver, "u");
  g_assert_cmpint(driver_hold_to_the_end(driver, "d"), ==, OUTCOME_WON);
  driver_key(driver, "u Escape");
  await_badge(driver, "Prove It");

  /* The time shows which of the two wins counted: a second's wait, and 1.2 m at 5 m/s. */
  driver_play_paused(driver);
  for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
    prowl_session_step(driver_session(driver));
  g_assert_cmpint(driver_hold_to_the_end(driver, "d"), ==, OUTCOME_WON);
  driver_click(driver, await_badge(driver, "Can Be Won"));
  g_assert_null(driver_session(driver));
  driver_find(driver, GTK_TYPE_LABEL, "You won it yourself.");
  driver_find(driver, GTK_TYPE_LABEL, "1.2 s");
}

static void test_every_mode(Driver *driver) {
  for (int i = 0; mode_at(i); i++) {
    gboolean has_guards = g_str_equal(mode_at(i)->name, "patrol");
    g_settings_set_int(driver->settings, "proof-seeds", 1);
    g_settings_set_boolean(driver->settings, "show-unreachable", TRUE);
    g_settings_set_boolean(driver->settings, "show-exposure", TRUE);
    driver_open_template(driver, mode_at(i)->templates[0].name);
    await_badge(driver, "No Problems");
    driver_key(driver, "ctrl+b");
    await_badge(driver, "Can Be Won");
    g_assert_cmpint(is_enabled(driver, "show-exposure"), ==, has_guards);
    g_assert_cmpint(widget_search(driver->window, GTK_TYPE_TOGGLE_BUTTON, "Unreachable") != NULL,
                    ==, has_guards);
    g_assert_cmpint(widget_search(driver->window, GTK_TYPE_LABEL, "Spotted") != NULL, ==,
                    has_guards);

    driver_key(driver, "ctrl+shift+b");
    ProwlSession *session = driver_session(driver);
    prowl_session_seek(session, timeline_length(prowl_session_get_timeline(session)));
    g_assert_cmpint(prowl_session_get_outcome(session), ==, OUTCOME_WON);
    driver_reset(driver);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/proving/bot-earns-the-badge", test_bot_earns_the_badge);
  driver_add_test(driver, "/proving/take-over", test_take_over);
  driver_add_test(driver, "/proving/impossible", test_impossible);
  driver_add_test(driver, "/proving/says-what-stopped-it", test_says_what_stopped_it);
  driver_add_test(driver, "/proving/cancel", test_cancel);
  driver_add_test(driver, "/proving/seeds", test_seeds);
  driver_add_test(driver, "/proving/designer-earns-the-badge", test_designer_earns_the_badge);
  driver_add_test(driver, "/proving/every-mode", test_every_mode);
  return g_test_run();
}
