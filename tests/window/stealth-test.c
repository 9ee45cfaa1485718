/* Crouching, using and throwing with real keys and clicks, and what the HUD makes of it. */
#include "app/playtest/play-view.h"
#include "window/driver.h"

static const char level_text[] =
    "{'format': 'prowl-level', 'version': 2, 'mode': 'patrol', 'bounds': [-12, -12, 12, 12],"
    "'briefing': 'Mind the <b>lamp</b> & go', 'rules': {'dark': true, 'throws': 3},"
    "'triggers': [{'on': 'alarm', 'do': 'show-message', 'text': 'Run'}], 'entities': ["
    "{'id': 1, 'kind': 'player', 'position': [0, 0], 'heading': 0},"
    "{'id': 2, 'kind': 'light', 'position': [0, 2]},"
    "{'id': 3, 'kind': 'switch', 'position': [0, 1], 'triggers':"
    "[{'do': 'turn-off', 'target': 2}, {'do': 'raise-alarm'}]},"
    "{'id': 4, 'kind': 'treasure', 'position': [0, -9], 'optional': true},"
    "{'id': 5, 'kind': 'exit', 'points': [[-3, -1], [-2, -1], [-2, 1], [-3, 1]]}]}";

static const PatrolWorld *world_of(Driver *driver) {
  return (const PatrolWorld *)prowl_session_get_world(driver_session(driver));
}

static void start(Driver *driver) {
  g_autofree char *text = json_quotes(level_text);
  g_autoptr(GFile) file = test_file("night.prowl.json", text);
  driver_open_file(driver, file);
  driver_play_paused(driver);
}

static void test_crouch_use_and_throw(Driver *driver) {
  start(driver);
  driver_find(driver, GTK_TYPE_LABEL, "Mind the <b>lamp</b> & go");
  driver_find(driver, GTK_TYPE_LABEL, "Lit");
  driver_step_holding(driver, "c", 2);
  g_assert_true(world_of(driver)->player->is_crouching);

  driver_key(driver, "e f period period");
  g_assert_false(world_of(driver)->player->is_crouching);
  g_assert_cmpint(world_of(driver)->switch_used_tick[0], ==, 3);
  g_assert_cmpint(world_of(driver)->tally->throws, ==, 1);
  assert_at(world_of(driver)->player->last_throw.flight.b, 8, 0);
  driver_find(driver, GTK_TYPE_LABEL, "Hidden");
  driver_find(driver, GTK_TYPE_LABEL, "Alarm");

  driver_key(driver, "comma");
  driver_find(driver, GTK_TYPE_LABEL, "Run");
  driver_key(driver, "comma");
  driver_find(driver, GTK_TYPE_LABEL, "Lit");
  g_assert_null(widget_search(driver->window, GTK_TYPE_LABEL, "Alarm"));
  g_assert_null(widget_search(driver->window, GTK_TYPE_LABEL, "Run"));

  /* Leaving the view lets go of the key. */
  xdotool("keydown c");
  g_assert_true(prowl_session_get_input(driver_session(driver)).crouch);
  driver_key(driver, "F9 F6");
  g_assert_false(prowl_session_get_input(driver_session(driver)).crouch);
  xdotool("keyup c");
  driver_find(driver, GTK_TYPE_LABEL, "Level · Run");
}

static void test_click_throws(Driver *driver) {
  start(driver);
  ProwlPlayView *view = driver_find(driver, PROWL_TYPE_PLAY_VIEW, NULL);
  Vec2 pixel = {0, 0};
  g_assert_true(camera_project(prowl_play_view_get_camera(view), vec2(3, 2), 0, &pixel));
  driver_key(driver, "p");
  driver_drag_in(driver, view, pixel, pixel);
  wait_until(world_of(driver)->tally->throws == 1);
  g_assert_cmpfloat(vec2_distance(world_of(driver)->player->last_throw.flight.b, vec2(3, 2)), <,
                    0.1);

  driver_key(driver, "p");
  g_assert_cmpint(driver_hold_to_the_end(driver, "a"), ==, OUTCOME_WON);
  driver_find(driver, GTK_TYPE_LABEL, "Sightings");
  driver_find(driver, GTK_TYPE_LABEL, "0/1");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/stealth/crouch-use-and-throw", test_crouch_use_and_throw);
  driver_add_test(driver, "/stealth/click-throws", test_click_throws);
  return g_test_run();
}
