/* Opening and saving while the disk takes its time. A pipe stands in for a slow file: it answers
 * only when the test says so. */
#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>

#include "app/page/replays.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/progress-dialog.h"
#include "app/widgets/widgets.h"
#include "edit/arrange.h"
#include "window/driver.h"

static GFile *pipe_new(const char *name) {
  GFile *file = test_file(name, NULL);
  g_assert_no_errno(mkfifo(g_file_peek_path(file), 0600));
  return file;
}

static char *level_text(void) {
  g_autoptr(Level) level = test_level("", FAR_PLAYER);
  return level_to_text(level);
}

/* It leaves an ordinary file in the pipe's place, for whoever looks again. */
static void feed(GFile *pipe, const char *text) {
  int end = g_open(g_file_peek_path(pipe), O_WRONLY, 0);
  g_assert_true(g_file_set_contents(g_file_peek_path(pipe), text, -1, NULL));
  /* A reader that was cancelled may hang up first. */
  g_assert_true(write(end, text, strlen(text)) == (gssize)strlen(text) || errno == EPIPE);
  g_close(end, NULL);
}

/* The driver's own gestures would wait for the file. */
static void press_at_once(gpointer window, const char *keys) {
  g_free(run_command_line("xdotool windowactivate %lu", x_window_of(window)));
  wait_until(gtk_window_is_active(window));
  g_free(run_command_line("xdotool key %s", keys));
}

static gpointer await_progress(Driver *driver, const char *heading) {
  wait_until(driver_search_dialog(driver));
  gpointer dialog = driver_search_dialog(driver);
  g_assert_true(PROWL_IS_PROGRESS_DIALOG(dialog));
  widget_await(dialog, GTK_TYPE_LABEL, heading);
  return dialog;
}

static void test_progress(Driver *driver) {
  g_autoptr(GFile) slow = pipe_new("slow.prowl.json");
  g_autofree char *text = level_text();
  driver_open_welcome(driver);
  prowl_window_open(driver->window, slow);
  await_progress(driver, "Opening “slow.prowl.json”");
  g_assert_null(driver_editor(driver));
  feed(slow, text);
  driver_await_no_dialog(driver);
  g_assert_cmpint(driver_count(driver, NULL), ==, 1);
}

static void test_cancel(Driver *driver) {
  g_autoptr(GFile) stuck = pipe_new("stuck.prowl.json");
  g_autofree char *text = level_text();
  g_autoptr(GFile) next = test_file("next.prowl.json", text);
  driver_open_welcome(driver);
  prowl_window_open(driver->window, stuck);
  prowl_window_open(driver->window, next);
  press_at_once(await_progress(driver, "Opening “stuck.prowl.json”"), "Escape");
  driver_await_no_dialog(driver);
  await_title("next.prowl.json");

  feed(stuck, text);
  settle();
  g_auto(GStrv) recent = g_settings_get_strv(driver->settings, "recent-files");
  g_assert_cmpuint(g_strv_length(recent), ==, 1);
}

static void test_window_goes_first(Driver *driver) {
  g_autoptr(GFile) stuck = pipe_new("left.prowl.json");
  driver_open_welcome(driver);
  prowl_window_open(driver->window, stuck);
  gpointer dialog = await_progress(driver, "Opening*");
  g_object_add_weak_pointer(dialog, &dialog);
  gtk_window_destroy(GTK_WINDOW(driver->window));
  wait_until(!dialog);
  g_assert_false(g_application_get_is_busy(G_APPLICATION(driver->application)));
  feed(stuck, "");
}

static void expect_refusal(Driver *driver, const char *name, const char *text, const char *reason) {
  g_autoptr(GFile) file = test_file(name, text);
  driver_open_welcome(driver);
  prowl_window_open(driver->window, file);
  settle();
  g_autofree char *body = NULL;
  g_object_get(driver_await_dialog(driver), "body", &body, NULL);
  assert_contains(body, reason);
  g_assert_null(driver_editor(driver));
}

static void test_damaged(Driver *driver) {
  expect_refusal(driver, "damaged.prowl.json", "{", "damaged.prowl.json: line 1");
}

static void test_map(Driver *driver) {
  expect_refusal(driver, "cave.tmx", "<map width='1' height='1'/>",
                 "cave.tmx is a Tiled or LDtk map. Choose Import");
}

static void test_opened_twice(Driver *driver) {
  g_autofree char *text = level_text();
  g_autoptr(GFile) file = test_file("twice.prowl.json", text);
  driver_open_welcome(driver);
  prowl_window_open(driver->window, file);
  prowl_window_open(driver->window, file);
  settle();
  g_assert_nonnull(driver_editor(driver));
  g_assert_null(gtk_application_get_windows(GTK_APPLICATION(driver->application))->next);
}

static void nudge_and_save(Driver *driver) {
  driver_key(driver, "ctrl+a Right");
  gtk_widget_activate_action(GTK_WIDGET(driver->window), "win.save", NULL);
}

/* The main loop doesn't run between the steps, so the save can't be heard to end. */
static void test_closing_waits_for_the_save(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "closing.prowl.json", FAR_PLAYER);
  GtkApplication *application = GTK_APPLICATION(driver->application);
  nudge_and_save(driver);
  gtk_window_close(GTK_WINDOW(driver->window));
  g_assert_nonnull(gtk_application_get_windows(application));
  wait_until(!gtk_application_get_windows(application));
  g_autofree char *saved = test_file_contents(file);
  assert_contains(saved, "[-44.5, -45]");
}

static void test_edit_during_the_save_is_asked_about(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "overtaken.prowl.json",
                                               "{'id': 1, 'kind': 'key', 'position': [0, 0]}");
  nudge_and_save(driver);
  gtk_window_close(GTK_WINDOW(driver->window));
  gtk_widget_activate_action(GTK_WIDGET(driver->window), "win.duplicate", NULL);
  driver_answer(driver, "Save");
  g_assert_null(driver->window);
  g_autofree char *saved = test_file_contents(file);
  assert_contains(saved, "\"id\": 2");
}

static void test_replay_opens_in_the_background(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "replayed.prowl.json", FAR_PLAYER);
  g_autoptr(GFile) slow = pipe_new("slow" REPLAY_SUFFIX);
  g_autoptr(GFile) stuck = pipe_new("stuck" REPLAY_SUFFIX);
  g_autoptr(Replay) replay = replay_new();
  g_array_append_vals(replay->inputs, (Input[30]){0}, 30);
  g_autofree char *text = replay_to_text(replay);

  page_open_replay(prowl_window_get_page(driver->window), stuck);
  press_at_once(await_progress(driver, "Opening the Replay"), "Escape");
  driver_await_no_dialog(driver);
  feed(stuck, text);
  settle();
  g_assert_null(driver_session(driver));

  /* It plays in the level as that is by the time it has opened. */
  page_open_replay(prowl_window_get_page(driver->window), slow);
  await_progress(driver, "Opening the Replay");
  prowl_editor_select_all(driver_editor(driver), NULL);
  arrange_nudge(driver_editor(driver), vec2(5, 0));
  feed(slow, text);
  wait_until(driver_session(driver));
  g_assert_cmpint(timeline_length(prowl_session_get_timeline(driver_session(driver))), ==, 30);
  assert_at(driver_player_place(driver), -40, -45);
}

static void test_notices_take_turns(Driver *driver) {
  g_autoptr(GFile) first = test_file("first.prowl.json", "{");
  g_autoptr(GFile) second = test_file("second.prowl.json", "{");
  driver_open_welcome(driver);
  prowl_window_open(driver->window, first);
  prowl_window_open(driver->window, first);
  prowl_window_open(driver->window, second);
  settle();
  static const char *const names[] = {"first.prowl.json", "second.prowl.json"};
  for (int i = 0; i < COUNT_OF(names); i++) {
    g_autofree char *body = NULL;
    g_object_get(driver_await_dialog(driver), "body", &body, NULL);
    assert_contains(body, names[i]);
    driver_answer(driver, "Close");
  }
  g_assert_null(driver_search_dialog(driver));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/opening/progress", test_progress);
  driver_add_test(driver, "/opening/cancel", test_cancel);
  driver_add_test(driver, "/opening/window-goes-first", test_window_goes_first);
  driver_add_test(driver, "/opening/damaged", test_damaged);
  driver_add_test(driver, "/opening/map", test_map);
  driver_add_test(driver, "/opening/opened-twice", test_opened_twice);
  driver_add_test(driver, "/saving/closing-waits", test_closing_waits_for_the_save);
  driver_add_test(driver, "/saving/later-edit-is-asked-about",
                  test_edit_during_the_save_is_asked_about);
  driver_add_test(driver, "/opening/replay-opens-in-the-background",
                  test_replay_opens_in_the_background);
  driver_add_test(driver, "/opening/notices-take-turns", test_notices_take_turns);
  return g_test_run();
}
