/* The river crossing and the disk shoot, edited and played in the real window. */
#include "app/inspector/tables.h"
#include "app/playtest/hint-bar.h"
#include "app/playtest/play-view.h"
#include "modes/disks/model/kinds.h"
#include "window/driver.h"

enum { THE_BOAT = 1, PRIEST = 2, DEVIL = 5 };

static const World *world(Driver *driver) {
  return prowl_session_get_world(driver_session(driver));
}
static Actor actor(Driver *driver, int id) {
  return world(driver)->class->actor(world(driver), id - 1);
}
static Outcome outcome(Driver *driver) {
  return prowl_session_get_outcome(driver_session(driver));
}

static void click_in_view(Driver *driver, Vec2 place, double height) {
  ProwlPlayView *view = driver_find(driver, PROWL_TYPE_PLAY_VIEW, NULL);
  Vec2 pixel = {0, 0};
  g_assert_true(camera_project(prowl_play_view_get_camera(view), place, height, &pixel));
  widget_point_at(view, pixel);
  xdotool("click 1");
}

static guint event_count(Driver *driver) {
  return timeline_events(prowl_session_get_timeline(driver_session(driver)))->len;
}

/* The boat is clicked on its near side, where no passenger hides it. */
static void click_and_await(Driver *driver, int id) {
  guint awaited = event_count(driver) + (id == THE_BOAT ? 2 : 1);
  Vec2 place = actor(driver, id).position;
  click_in_view(driver, id == THE_BOAT ? vec2(place.x, place.y - 0.85) : place,
                id == THE_BOAT ? 0.3 : 1.4);
  wait_until(event_count(driver) >= awaited);
}

static void start_crossing(Driver *driver) {
  driver_open_template(driver, "crossing");
  driver_fill(driver, "Time Limit", "0");
  driver_fill(driver, "Speed", "60");
  driver_key(driver, "F5");
}

static void test_win_by_clicking(Driver *driver) {
  static const int clicks[] = {DEVIL,    DEVIL + 1,  THE_BOAT,  DEVIL,     THE_BOAT, DEVIL + 2,
                               THE_BOAT, DEVIL + 1,  THE_BOAT,  DEVIL + 2, PRIEST,   PRIEST + 1,
                               THE_BOAT, PRIEST,     DEVIL,     THE_BOAT,  DEVIL,    PRIEST + 2,
                               THE_BOAT, PRIEST + 1, PRIEST + 2};
  start_crossing(driver);
  for (int i = 0; i < COUNT_OF(clicks); i++) {
    g_assert_cmpint(outcome(driver), ==, OUTCOME_RUNNING);
    click_and_await(driver, clicks[i]);
  }
  driver_find(driver, GTK_TYPE_LABEL, "You Win");
  driver_find(driver, GTK_TYPE_LABEL, "Crossings 7*");
}

static void test_lose_by_clicking(Driver *driver) {
  start_crossing(driver);
  click_and_await(driver, PRIEST);
  click_and_await(driver, THE_BOAT);
  driver_find(driver, GTK_TYPE_LABEL, "Devils outnumbered the priests on a bank");
  driver_key(driver, "r");
  g_assert_cmpint(outcome(driver), ==, OUTCOME_RUNNING);
  g_assert_cmpstr(actor(driver, PRIEST).state, ==, "ashore");
}

static void test_keys_hint_and_solve(Driver *driver) {
  start_crossing(driver);
  driver_key(driver, "Left Left space"); /* the boat, and then the nearest figure */
  wait_until(g_str_equal(actor(driver, DEVIL).state, "aboard"));
  driver_key(driver, "h");
  driver_find(driver, GTK_TYPE_LABEL, "Take 2 devils over. 7 crossings to go.");
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Solve"));
  wait_until(outcome(driver) != OUTCOME_RUNNING);
  g_assert_cmpint(outcome(driver), ==, OUTCOME_WON);
}

static int recorded_ticks(Driver *driver) {
  return timeline_length(prowl_session_get_timeline(driver_session(driver)));
}

/* At this speed the solution takes well over three minutes. */
static void test_long_solution(Driver *driver) {
  driver_open_template(driver, "crossing");
  driver_fill(driver, "Time Limit", "0");
  driver_fill(driver, "Speed", "0.5");
  driver_key(driver, "F5");
  ProwlHintBar *hint_bar = driver_find(driver, PROWL_TYPE_HINT_BAR, NULL);
  ProwlSession *session = driver_session(driver);

  /* The answer comes later, and holds though the game has run on. */
  prowl_hint_bar_solve(hint_bar);
  g_assert_false(prowl_session_is_following(session));
  int asked_at = prowl_session_get_tick(session);
  prowl_session_click(session, (Aim){.actor = PRIEST});
  prowl_session_advance(session, 1);
  wait_until(prowl_session_is_following(session));

  int first_leg = recorded_ticks(driver);
  g_assert_cmpint(first_leg - asked_at, ==, 120L * TICKS_PER_SECOND);
  prowl_session_seek(session, first_leg);
  wait_until(recorded_ticks(driver) > first_leg);
  g_assert_false(prowl_session_is_paused(session));
  prowl_session_seek(session, recorded_ticks(driver));
  g_assert_cmpint(outcome(driver), ==, OUTCOME_WON);
}

static void test_solver_follows_edits(Driver *driver) {
  driver_open_template(driver, "crossing");
  driver_find(driver, GTK_TYPE_LABEL, "The best solution takes 7 crossings*");
  driver_choose(driver, "Goal", "Everyone");
  driver_find(driver, GTK_TYPE_LABEL, "The best solution takes 11 crossings*");
  driver_fill(driver, "Seats", "1");
  driver_find(driver, GTK_TYPE_LABEL, "No order of crossings*");
}

/* How far the display's darkest pixel near a place on the canvas is from its lightest, in 255ths.
 */
static gint64 contrast_at(Driver *driver, Vec2 place) {
  GtkWidget *canvas = driver_find(driver, PROWL_TYPE_CANVAS, NULL);
  draw_again(canvas);
  Vec2 pixel = widget_to_window(canvas, viewport_to_screen(driver_view(driver), place));
  g_autofree char *text =
      run_command_line("import -silent -window %lu -crop 17x17+%d+%d -colorspace gray -format "
                       "'%%[fx:round(255 * (maxima - minima))]' info:",
                       x_window_of(canvas), (int)pixel.x - 8, (int)pixel.y - 8);
  return g_ascii_strtoll(text, NULL, 10);
}

/* With eight figures, the first free cells of the far side's block are 2.6 m and 3.8 m inland. */
static void test_added_places_show(Driver *driver) {
  driver_open_template(driver, "crossing");
  wait_until(contrast_at(driver, vec2(6.5, 1.25)) > 35);
  g_assert_cmpint(contrast_at(driver, vec2(6.3, 0)), <, 35);
  driver_fill(driver, "Priests", "4");
  driver_fill(driver, "Devils", "4");
  wait_until(contrast_at(driver, vec2(6.3, 0)) > 35);
}

/* The disk barely moves, so a slow machine can still hit it. */
static void test_hit_a_disk(Driver *driver) {
  g_autofree char *text =
      json_quotes("{'format': 'prowl-level', 'version': 1, 'mode': 'disks', 'entities': [], "
                  "'rules': {'flights':"
                  " [{'position': [6, 9], 'velocity': [0, 0.001], 'size': 0.5, 'points': 7}]}}");
  g_autoptr(GFile) file = test_file("still.prowl.json", text);
  driver_open_file(driver, file);
  driver_key(driver, "F5");
  wait_until(driver_tick(driver) > 2);
  click_in_view(driver, vec2(6.4, 0), 9);
  wait_until(event_count(driver) > 2);
  g_assert_cmpint(outcome(driver), ==, OUTCOME_RUNNING);
  click_in_view(driver, vec2(6, 0), 9);
  driver_find(driver, GTK_TYPE_LABEL, "Score 7*");
  g_assert_cmpint(outcome(driver), ==, OUTCOME_WON);
}

static void test_edit_a_table(Driver *driver) {
  driver_open_template(driver, "disks");
  gpointer tables = driver_find(driver, PROWL_TYPE_TABLES, NULL);
  driver_click(driver, widget_await(tables, GTK_TYPE_ENTRY, NULL));
  driver_key(driver, "ctrl+a 4 Return");
  g_assert_cmpfloat(disks_ruler(driver_level(driver), 0)->trials, ==, 4);
  driver_click(driver, widget_await(tables, GTK_TYPE_BUTTON, "Remove Round 1"));
  g_assert_cmpint(disks_rules(driver_level(driver))->rounds.count, ==, 2);
  g_assert_cmpstr(gtk_editable_get_text(widget_await(tables, GTK_TYPE_ENTRY, NULL)), ==, "10");
  driver_click(driver, widget_await(tables, GTK_TYPE_BUTTON, "Add a Round"));
  g_assert_cmpint(disks_rules(driver_level(driver))->rounds.count, ==, 3);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/games/win-the-crossing-by-clicking", test_win_by_clicking);
  driver_add_test(driver, "/games/lose-the-crossing-by-clicking", test_lose_by_clicking);
  driver_add_test(driver, "/games/keys-hint-and-solve", test_keys_hint_and_solve);
  driver_add_test(driver, "/games/long-solution", test_long_solution);
  driver_add_test(driver, "/games/solver-follows-edits", test_solver_follows_edits);
  driver_add_test(driver, "/games/added-places-show", test_added_places_show);
  driver_add_test(driver, "/games/hit-a-disk", test_hit_a_disk);
  driver_add_test(driver, "/games/edit-a-table", test_edit_a_table);
  return g_test_run();
}
