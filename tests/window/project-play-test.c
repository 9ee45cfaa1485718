/* Playing a project's missions in order, and keeping runs as tests. */
#include "window/driver.h"

#define YARD "levels/yard.prowl.json"
#define CELLAR "levels/cellar.prowl.json"

static const ProjectDef *def_of(Driver *driver) {
  return prowl_project_get_def(driver_project(driver));
}

/* Tick by tick, so that the time is the same on any machine. */
static void walk_to_the_end(Driver *driver, Vec2 move, int idle_seconds) {
  ProwlSession *session = driver_session(driver);
  for (int tick = 0; prowl_session_get_outcome(session) == OUTCOME_RUNNING; tick++) {
    g_assert_cmpint(tick, <, 60 * TICKS_PER_SECOND);
    prowl_session_set_input(
        session, input_from_move(tick < idle_seconds * TICKS_PER_SECOND ? vec2(0, 0) : move));
    prowl_session_step(session);
  }
  settle();
}

/* Its guard stands east of the player, and its treasure lies to the west. */
static GFile *dangerous_project(const char *name) {
  GFile *folder = test_project(name, "");
  test_project_write(folder, CELLAR,
                     "{'format': 'prowl-level', 'version': 2, 'mode': 'patrol', 'name': 'Cellar',"
                     "'entities': [{'id': 1, 'kind': 'player', 'position': [0, 0]},"
                     "{'id': 2, 'kind': 'treasure', 'score': 7, 'position': [-2, 0]},"
                     "{'id': 3, 'type': 'clerk', 'position': [6, 0]}]}");
  return folder;
}

static const char *score_cell(Driver *driver, int column, int line) {
  GtkGrid *grid = driver_find(driver, GTK_TYPE_GRID, "Total");
  return gtk_label_get_text(GTK_LABEL(gtk_grid_get_child_at(grid, column, line)));
}

static void test_campaign(Driver *driver) {
  g_autoptr(GFile) folder = dangerous_project("campaign");
  driver_open_project(driver, folder);
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Play Project"));
  driver_find(driver, GTK_TYPE_LABEL, "Mission 1 of 2");
  g_assert_cmpint(driver_tick(driver), ==, 0);
  walk_to_the_end(driver, vec2(1, 0), 3);
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Next Mission"));

  driver_find(driver, GTK_TYPE_LABEL, "Mission 2 of 2");
  driver_key(driver, "Return");
  g_assert_null(widget_search(driver->window, GTK_TYPE_LABEL, "Mission 2 of 2"));
  walk_to_the_end(driver, vec2(1, 0), 0);
  driver_find(driver, GTK_TYPE_LABEL, "You Lose");
  g_assert_null(widget_search(driver->window, GTK_TYPE_BUTTON, "Next Mission"));
  driver_key(driver, "Return");
  g_assert_cmpint(prowl_session_get_outcome(driver_session(driver)), ==, OUTCOME_RUNNING);
  prowl_session_restart(driver_session(driver));
  prowl_session_set_paused(driver_session(driver), TRUE);
  walk_to_the_end(driver, vec2(-1, 0), 2);

  driver_find(driver, GTK_TYPE_LABEL, "All Missions Complete");
  g_assert_cmpstr(score_cell(driver, 0, 1), ==, "Yard");
  g_assert_cmpstr(score_cell(driver, 2, 1), ==, "00:03");
  g_assert_cmpstr(score_cell(driver, 0, 2), ==, "Cellar");
  g_assert_cmpstr(score_cell(driver, 1, 3), ==, "12");
  g_assert_cmpstr(score_cell(driver, 2, 3), ==, "00:05");
  driver_key(driver, "Return");
  g_assert_null(prowl_window_get_page(driver->window));
  g_assert_null(prowl_page_list_all(GTK_APPLICATION(driver->application)));
}

static void test_stopping_ends_it(Driver *driver) {
  g_autoptr(GFile) folder = test_project("stopping", "");
  driver_open_project(driver, folder);
  driver_key(driver, "ctrl+shift+F5");
  driver_find(driver, GTK_TYPE_LABEL, "Mission 1 of 2");
  driver_key(driver, "Escape");
  driver_play_paused(driver);
  walk_to_the_end(driver, vec2(1, 0), 0);
  driver_find(driver, GTK_TYPE_LABEL, "You Win");
  g_assert_null(widget_search(driver->window, GTK_TYPE_BUTTON, "Next Mission"));
}

static void test_kept_runs(Driver *driver) {
  g_autoptr(GFile) folder = dangerous_project("kept");
  test_project_write(folder, "tests/cellar-1.replay.json", "somebody’s own");
  driver_open_project(driver, folder);
  driver_open_document(driver, CELLAR);
  driver_play_paused(driver);
  driver_key(driver, "ctrl+alt+k");
  driver_find(driver, GTK_TYPE_LABEL, "Only a run that was won or lost can be kept");
  walk_to_the_end(driver, vec2(1, 0), 0);
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Keep as Test"));
  wait_until(def_of(driver)->tests.count == 1);
  g_assert_cmpstr(project_test_at(def_of(driver), 0)->replay, ==, "tests/cellar-2.replay.json");
  g_assert_cmpint(project_test_at(def_of(driver), 0)->expect, ==, EXPECT_LOST);

  driver_key(driver, "Escape ctrl+a Delete ctrl+alt+k ctrl+z");
  driver_open_document(driver, YARD);
  driver_key(driver, "ctrl+b");
  wait_until(prowl_page_has_proof(prowl_window_get_page(driver->window)));
  gtk_widget_activate_action(GTK_WIDGET(driver->window), "win.keep-proof", NULL);
  wait_until(def_of(driver)->tests.count >= 2);
  g_assert_cmpstr(project_test_at(def_of(driver), 1)->level, ==, YARD);
  g_assert_cmpint(project_test_at(def_of(driver), 1)->expect, ==, EXPECT_WON);
  driver_key(driver, "ctrl+s");
  g_free(run_command_line("%s test %s", g_getenv("PROWL_CLI"), g_file_peek_path(folder)));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/project-play/campaign", test_campaign);
  driver_add_test(driver, "/project-play/stopping-ends-it", test_stopping_ends_it);
  driver_add_test(driver, "/project-play/kept-runs", test_kept_runs);
  return g_test_run();
}
