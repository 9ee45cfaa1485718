/* The drawer's Playtest page, and a project's list of win rates. */
#include "app/difficulty/difficulty-pane.h"
#include "app/problems/legend.h"
#include "app/project/difficulty-row.h"
#include "app/project/keeper.h"
#include "window/driver.h"

/* The guard is after the player from the first tick, and most runs are over in a second. */
#define CHASE                                                                                      \
  "{'id': 1, 'kind': 'player', 'position': [0, 0]},"                                               \
  "{'id': 2, 'kind': 'treasure', 'position': [2, 0]},"                                             \
  "{'id': 3, 'kind': 'guard', 'position': [-3, 0], 'sense_radius': 20, 'chase_speed': 6},"         \
  "{'id': 4, 'kind': 'guard', 'position': [-3, 3], 'asleep': true}"
#define BOUNDS "'bounds': [-4, -4, 4, 4],"

enum { CHASER = 3 };

static ProwlEstimator *estimator_of(Driver *driver) {
  return prowl_page_get_estimator(prowl_window_get_page(driver->window));
}

static const DifficultyReport *await_report(Driver *driver, int cohort) {
  wait_until(prowl_estimator_get(estimator_of(driver), cohort).is_current);
  return prowl_estimator_get(estimator_of(driver), cohort).report;
}

static void open_chase(Driver *driver) {
  g_autoptr(Level) level = test_level(BOUNDS, CHASE);
  g_autoptr(GFile) file = test_file("chase" LEVEL_SUFFIX, NULL);
  g_assert_true(level_save(level, file, NULL));
  g_settings_set_boolean(driver->settings, "show-outline", FALSE);
  g_settings_set_boolean(driver->settings, "show-inspector", FALSE);
  driver_open_file(driver, file);
}

static void click(Driver *driver, GType type, const char *text) {
  driver_click(driver,
               widget_await(driver_find(driver, PROWL_TYPE_DIFFICULTY_PANE, NULL), type, text));
}

static void test_edit_moves_the_rate(Driver *driver) {
  open_chase(driver);
  driver_key(driver, "ctrl+shift+d");
  const DifficultyReport *report = await_report(driver, SKILL_AVERAGE);
  int wins = report->wins;
  g_assert_cmpint(wins, <, 50);
  driver_find(driver, GTK_TYPE_LABEL, "Simulated figures are a model’s estimate.*");

  ProwlDocument *document = prowl_editor_get_document(driver_editor(driver));
  prowl_document_begin(document, "Rename");
  ((Entity *)prowl_document_edit(document, prowl_document_find(document, CHASER)))->name =
      g_strdup("<Rex>");
  prowl_document_commit(document);
  g_assert_true(await_report(driver, SKILL_AVERAGE) == report);

  click(driver, GTK_TYPE_TOGGLE_BUTTON, "Guards");
  click(driver, GTK_TYPE_LABEL, "<Rex>");
  g_assert_cmpint(driver_selected(driver), ==, CHASER);
  gtk_widget_activate_action(GTK_WIDGET(driver->window), "win.delete", NULL);
  g_autofree char *gain = g_strdup_printf("▲ %d", 100 - wins);
  gpointer average = driver_find(driver, GTK_TYPE_LIST_BOX_ROW, "Average");
  widget_await(average, GTK_TYPE_LABEL, "100% ± 2");
  widget_await(average, GTK_TYPE_LABEL, gain);
}

static void test_heat_map_and_runs(Driver *driver) {
  open_chase(driver);
  gtk_widget_activate_action(GTK_WIDGET(driver->window), "win.heat-map", "s", "caught");
  driver_find(driver, PROWL_TYPE_LEGEND, "Average · Where They Are Caught");
  g_assert_null(prowl_estimator_get(estimator_of(driver), SKILL_NOVICE).report);
  driver_key(driver, "ctrl+shift+d");
  click(driver, GTK_TYPE_LIST_BOX_ROW, "Expert");
  driver_find(driver, PROWL_TYPE_LEGEND, "Expert · Where They Are Caught");

  const TestRun *run = await_report(driver, SKILL_EXPERT)->runs->pdata[1];
  click(driver, GTK_TYPE_TOGGLE_BUTTON, "Runs");
  click(driver, GTK_TYPE_LABEL, "Run 2");
  wait_until(driver_session(driver) &&
             prowl_session_get_outcome(driver_session(driver)) != OUTCOME_RUNNING);
  g_assert_cmpint(prowl_session_get_outcome(driver_session(driver)), ==, run->outcome);
  g_assert_cmpint(driver_tick(driver), ==, run->ticks);
}

static gboolean is_resting(Driver *driver) {
  return isnan(prowl_estimator_get_fraction(estimator_of(driver)));
}

/* The main loop doesn't turn meanwhile, so no job can finish. */
static void test_rests_for_a_drag_or_a_game(Driver *driver) {
  open_chase(driver);
  GtkWidget *window = GTK_WIDGET(driver->window);
  ProwlDocument *document = prowl_editor_get_document(driver_editor(driver));
  g_assert_true(is_resting(driver));
  gtk_widget_activate_action(window, "win.show-difficulty", NULL);
  g_assert_false(is_resting(driver));
  gtk_widget_activate_action(window, "win.play", NULL);
  g_assert_true(is_resting(driver));
  gtk_widget_activate_action(window, "win.stop", NULL);
  g_assert_false(is_resting(driver));
  gtk_widget_activate_action(window, "win.show-difficulty", NULL);
  g_assert_true(is_resting(driver));
  gtk_widget_activate_action(window, "win.show-difficulty", NULL);
  prowl_document_begin(document, "Drag");
  ((Entity *)prowl_document_edit(document, prowl_document_find(document, CHASER)))->position.y++;
  prowl_document_preview(document);
  g_assert_true(is_resting(driver));
  prowl_document_cancel(document);
  g_assert_nonnull(await_report(driver, SKILL_AVERAGE));
}

static void save_run(GFile *folder, const char *name, const Level *level, double east) {
  g_autoptr(Timeline) timeline = timeline_new(level, &PLAY_OPTIONS_DEFAULT, NULL);
  while (timeline_world(timeline)->status->verdict.outcome == OUTCOME_RUNNING)
    timeline_record(timeline, input_from_move(vec2(east, 0)));
  g_autoptr(Replay) replay = timeline_to_replay(timeline);
  g_autoptr(GFile) file = g_file_get_child(folder, name);
  g_assert_true(replay_save(replay, file, NULL));
}

static void test_testers(Driver *driver) {
  open_chase(driver);
  g_autoptr(GFile) folder = test_file("testers", NULL);
  g_assert_true(g_file_make_directory(folder, NULL, NULL));
  save_run(folder, "ann.replay.json", driver_level(driver), 1);
  save_run(folder, "bob.replay.json", driver_level(driver), -1);
  test_project_write(folder, "torn.replay.json", "{");
  driver_drop_file(driver, folder);
  widget_await(driver_find(driver, GTK_TYPE_LIST_BOX_ROW, "2 Testers"), GTK_TYPE_LABEL, "50% ±*");
  driver_find(driver, GTK_TYPE_LABEL, "torn.replay.json");
  driver_find(driver, GTK_TYPE_LABEL, "Damaged: *");
  driver_find(driver, GTK_TYPE_LABEL, "Caught by Guard 3*");

  driver_click_at(driver, vec2(2, 0));
  driver_key(driver, "Right");
  driver_find(driver, GTK_TYPE_LABEL, "0 Testers");
  driver_find(driver, GTK_TYPE_LABEL, "Set apart: It was recorded on another level*");

  g_autoptr(GFile) project = test_project("dropped", "");
  driver_drop_file(driver, project);
  GtkApplication *application = GTK_APPLICATION(driver->application);
  wait_until(keeper_find_window(application, project));
}

static void test_tune_and_undo(Driver *driver) {
  open_chase(driver);
  g_autofree char *before = driver_level_text(driver);
  driver_key(driver, "ctrl+shift+d");
  int wins = await_report(driver, SKILL_AVERAGE)->wins;
  click(driver, GTK_TYPE_TOGGLE_BUTTON, "Tune");
  gtk_spin_button_set_value(driver_find(driver, GTK_TYPE_SPIN_BUTTON, NULL), wins + 10);
  click(driver, GTK_TYPE_BUTTON, "Propose");
  GtkWidget *apply = driver_find(driver, GTK_TYPE_BUTTON, "Apply");
  wait_until(gtk_widget_get_sensitive(apply));
  driver_click(driver, apply);
  g_assert_cmpint(ABS(await_report(driver, SKILL_AVERAGE)->wins - (wins + 10)), <=, 5);
  driver_find(driver, GTK_TYPE_LABEL, "The level has changed since this proposal");
  g_assert_false(gtk_widget_get_sensitive(apply));

  driver_key(driver, "ctrl+z");
  g_autofree char *after = driver_level_text(driver);
  g_assert_cmpstr(after, ==, before);
}

static void test_refusals(Driver *driver) {
  driver_open_template(driver, mode_at(1)->templates[0].name);
  driver_key(driver, "ctrl+shift+d");
  driver_find(driver, GTK_TYPE_LABEL, "Only the stealth game has simulated players");
}

static void test_missions(Driver *driver) {
  g_autoptr(GFile) folder = test_project("rated", "");
  test_project_write(
      folder, "levels/yard.prowl.json",
      "{'format': 'prowl-level', 'version': 2, 'mode': 'patrol', 'name': 'Yard'," BOUNDS
      "'win_rate': [40, 70], 'entities': [" CHASE "]}");
  test_project_write(
      folder, "levels/cellar.prowl.json",
      "{'format': 'prowl-level', 'version': 2, 'mode': 'patrol', 'name': 'Cellar'," BOUNDS
      "'entities': [{'id': 1, 'kind': 'player', 'position': [0, 0]},"
      "{'id': 2, 'kind': 'treasure', 'position': [2, 0]}]}");
  driver_open_project(driver, folder);
  driver_click(driver, driver_find(driver, GTK_TYPE_LIST_BOX_ROW, "Difficulty"));
  widget_await(driver_find(driver, PROWL_TYPE_DIFFICULTY_ROW, "Yard"), GTK_TYPE_LABEL,
               "Harder than the wanted 40–70%");
  widget_await(driver_find(driver, PROWL_TYPE_DIFFICULTY_ROW, "Cellar"), GTK_TYPE_LABEL,
               "100% ± 2");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/difficulty/edit-moves-the-rate", test_edit_moves_the_rate);
  driver_add_test(driver, "/difficulty/heat-map-and-runs", test_heat_map_and_runs);
  driver_add_test(driver, "/difficulty/rests", test_rests_for_a_drag_or_a_game);
  driver_add_test(driver, "/difficulty/testers", test_testers);
  driver_add_test(driver, "/difficulty/tune-and-undo", test_tune_and_undo);
  driver_add_test(driver, "/difficulty/refusals", test_refusals);
  driver_add_test(driver, "/difficulty/missions", test_missions);
  return g_test_run();
}
