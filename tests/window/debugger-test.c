/* The playtest as a debugger: time, replays, live edits and the event log. */
#include "app/playtest/event-row.h"
#include "app/playtest/play-view.h"
#include "modes/patrol/model/kinds.h"
#include "window/driver.h"

/* The player takes one treasure early on. Nothing ends the game. */
#define YARD                                                                                       \
  "{'id': 1, 'kind': 'player', 'position': [0, 0]},"                                               \
  "{'id': 2, 'kind': 'treasure', 'position': [1.5, 0]},"                                           \
  "{'id': 3, 'kind': 'treasure', 'position': [-30, -30]},"                                         \
  "{'id': 4, 'kind': 'guard', 'position': [20, 20], 'speed': 1, " SQUARE_ROUTE "}"

enum { NEAR_TREASURE = 2, GUARD = 4 };

static guint64 hash_of(Driver *driver) {
  return world_hash(prowl_session_get_world(driver_session(driver)));
}

static Vec2 guard_place(Driver *driver) {
  const World *world = prowl_session_get_world(driver_session(driver));
  return world->class->actor(world, 1).position;
}

static int treasures_left(Driver *driver) {
  Counter counters[MAX_COUNTERS];
  ProwlSession *session = driver_session(driver);
  prowl_session_get_game(session)->hud->count(prowl_session_get_world(session), counters);
  g_assert_cmpstr(counters[1].label, ==, "Treasures left");
  return counters[1].value;
}

static void run_east_until(Driver *driver, int tick) {
  xdotool("keydown d key p");
  wait_until(driver_tick(driver) >= tick);
  xdotool("key p keyup d");
  g_assert_true(prowl_session_is_paused(driver_session(driver)));
}

static void drag_timeline_to_start(Driver *driver) {
  GtkRange *scale = driver_find(driver, GTK_TYPE_SCALE, NULL);
  double middle = gtk_widget_get_height(GTK_WIDGET(scale)) / 2.0;
  driver_drag_in(driver, scale, vec2(gtk_widget_get_width(GTK_WIDGET(scale)) / 2.0, middle),
                 vec2(-20, middle));
}

static void test_step_and_rewind(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "time.prowl.json", YARD);
  driver_play_paused(driver);
  guint64 first = hash_of(driver);
  run_east_until(driver, 70);
  int tick = driver_tick(driver);
  guint64 paused = hash_of(driver);

  driver_key(driver, "period");
  g_assert_cmpint(driver_tick(driver), ==, tick + 1);
  g_assert_cmphex(hash_of(driver), !=, paused);
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "One Tick Back"));
  g_assert_cmphex(hash_of(driver), ==, paused);
  driver_key(driver, "BackSpace");
  g_assert_cmpint(driver_tick(driver), ==, tick - TICKS_PER_SECOND);

  drag_timeline_to_start(driver);
  g_assert_cmpint(driver_tick(driver), ==, 0);
  g_assert_cmphex(hash_of(driver), ==, first);

  /* Moving in the past starts another future. */
  driver_click(driver, driver_find(driver, PROWL_TYPE_PLAY_VIEW, NULL));
  driver_step_holding(driver, "a", 3);
  g_assert_cmpfloat(driver_player_place(driver).x, <, 0);
  g_assert_cmpint(timeline_length(prowl_session_get_timeline(driver_session(driver))), ==, 3);
}

static void test_replay(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "replayed.prowl.json", YARD);
  g_autoptr(GFile) replay = test_file("run" REPLAY_SUFFIX, NULL);
  driver_play_paused(driver);
  run_east_until(driver, 70);
  driver_key(driver, "BackSpace");
  driver_step_holding(driver, "w", 10);
  driver_key(driver, "ctrl+alt+s");
  driver_choose_file(driver, replay);

  g_autofree char *result =
      run_command_line("'%s' simulate '%s' --replay '%s'", g_getenv("PROWL_CLI"),
                       g_file_peek_path(file), g_file_peek_path(replay));
  g_autofree char *hash =
      g_strdup_printf("\"hash\": \"%016" G_GINT64_MODIFIER "x\"", hash_of(driver));
  assert_contains(result, hash);

  driver_key(driver, "Escape");
  driver_click_at(driver, vec2(20, 20));
  driver_fill(driver, "Speed", "2");
  driver_key(driver, "ctrl+shift+o");
  driver_choose_file(driver, replay);
  /* A guard's speed shows in its first step. */
  widget_await(driver_await_dialog(driver), GTK_TYPE_LABEL,
               "The level has changed since this replay was recorded. It first differs at tick 1");
  driver_answer(driver, "Close");
  g_assert_true(prowl_session_is_following(driver_session(driver)));
}

static void test_edit_while_paused(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "live.prowl.json", YARD);
  g_autofree char *before = driver_level_text(driver);
  driver_play_paused(driver);
  driver_step_holding(driver, "d", 6);
  driver_key(driver, "n");
  if (driver_selected(driver) != GUARD)
    driver_key(driver, "n");
  driver_fill(driver, "Speed", "6");
  g_assert_cmpint(driver_tick(driver), ==, 6);
  assert_at(guard_place(driver), 20.1, 20);

  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "One Tick Forward"));
  assert_at(guard_place(driver), 20.2, 20);

  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Stop"));
  assert_near(((const GuardEntity *)driver_entity(driver, GUARD))->params.speed, 6);
  driver_key(driver, "ctrl+z");
  g_autofree char *after = driver_level_text(driver);
  g_assert_cmpstr(after, ==, before);
}

static void test_event_row(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "log.prowl.json", YARD);
  driver_play_paused(driver);
  run_east_until(driver, 60);
  driver_key(driver, "F9");
  driver_click(driver, driver_find(driver, PROWL_TYPE_EVENT_ROW, "Treasure collected"));
  g_assert_cmpint(driver_selected(driver), ==, NEAR_TREASURE);

  /* It is the very tick: one earlier, the treasure is still there. */
  g_assert_cmpint(treasures_left(driver), ==, 1);
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "One Tick Back"));
  g_assert_cmpint(treasures_left(driver), ==, 2);
}

/* Only a window with a run can save a replay. */
static void test_play_option(Driver *driver) {
  g_autoptr(Level) level = test_level("", YARD);
  g_autoptr(GFile) file = test_file("straight-in.prowl.json", NULL);
  g_assert_true(level_save(level, file, NULL));
  g_autoptr(GSubprocess) program = program_start(file, "--play");
  await_title("straight-in.prowl.json");
  xdotool("key ctrl+alt+s");
  await_title("Save Replay");
  program_kill(program);
}

static void note_change(GString *changes, GParamSpec *spec) {
  g_string_append_printf(changes, "%s ", spec->name);
}

static void test_page_reports_its_playtest(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "paged.prowl.json",
                                               "{'id': 1, 'kind': 'player', 'position': [0, 0]},"
                                               "{'id': 2, 'kind': 'treasure', 'position': [9, 9]}");
  ProwlPage *page = prowl_window_get_page(driver->window);
  g_autoptr(GString) changes = g_string_new(NULL);
  g_signal_connect_swapped(page, "notify", G_CALLBACK(note_change), changes);
  const PlayOptions options = PLAY_OPTIONS_DEFAULT;
  prowl_page_play(page, &options);
  prowl_page_play(page, &options);
  g_assert_cmpstr(changes->str, ==, "session playing session ");
  g_assert_true(g_action_group_get_action_enabled(G_ACTION_GROUP(driver->window), "stop"));

  /* The last run stays, to be saved as a replay. */
  ProwlSession *run = driver_session(driver);
  prowl_page_stop(page);
  g_autoptr(ProwlSession) last = NULL;
  gboolean is_playing = TRUE;
  g_object_get(page, "session", &last, "playing", &is_playing, NULL);
  g_assert_true(last && last == run);
  g_assert_false(is_playing);
  g_assert_cmpstr(changes->str, ==, "session playing session playing ");
  g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(driver->window), "stop"));
  g_signal_handlers_disconnect_by_data(page, changes);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/debugger/step-and-rewind", test_step_and_rewind);
  driver_add_test(driver, "/debugger/replay", test_replay);
  driver_add_test(driver, "/debugger/edit-while-paused", test_edit_while_paused);
  driver_add_test(driver, "/debugger/event-row", test_event_row);
  driver_add_test(driver, "/debugger/play-option", test_play_option);
  driver_add_test(driver, "/debugger/page-reports-its-playtest", test_page_reports_its_playtest);
  return g_test_run();
}
