/* From opening a level to playing it and saving it. */
#include "modes/patrol/model/kinds.h"
#include "window/driver.h"

enum { NEW_GUARD = 41 };

static void edit_nine_rooms(Driver *driver) {
  driver_drag(driver, vec2(-5, -7), vec2(-4, -7));
  driver_key(driver, "g");
  driver_click_at(driver, vec2(-9, -9));
  driver_key(driver, "Escape");
  driver_drag(driver, vec2(-13, -9), vec2(-13, -7));
  g_assert_cmpint(driver_selected(driver), ==, NEW_GUARD);
}

static void test_edit_play_and_save(Driver *driver) {
  driver_open_template(driver, "nine-rooms");
  edit_nine_rooms(driver);
  driver_key(driver, "ctrl+minus");
  g_autofree char *before = driver_level_text(driver);
  Viewport view = *driver_view(driver);

  /* The player starts out facing the new guard. */
  driver_play_paused(driver);
  g_assert_cmpint(driver_hold_to_the_end(driver, "w"), ==, OUTCOME_LOST);
  g_assert_cmpint(prowl_session_get_world(driver_session(driver))->status->verdict.entity, ==,
                  NEW_GUARD);
  g_assert_cmpfloat(driver_player_place(driver).x, >, -12);
  driver_find(driver, GTK_TYPE_LABEL, "You Lose");

  driver_key(driver, "Escape");
  g_autofree char *after = driver_level_text(driver);
  g_assert_null(driver_session(driver));
  g_assert_cmpstr(after, ==, before);
  g_assert_cmpint(driver_selected(driver), ==, NEW_GUARD);
  g_assert_cmpmem(driver_view(driver), sizeof view, &view, sizeof view);

  g_autoptr(GFile) file = test_file("mine.prowl.json", NULL);
  driver_key(driver, "ctrl+s");
  driver_choose_file(driver, file);
  await_title("mine.prowl.json");
  g_autofree char *saved = test_file_contents(file);
  g_assert_cmpstr(saved, ==, before);
  assert_contains(saved, "{\"id\": 7, \"kind\": \"wall\", \"points\": [[-4, -8.5], [-4, -1.5]]}");
  assert_contains(saved, "\"position\": [-9, -9], \"heading\": 180, \"chase_speed\": 4.5");
  assert_contains(saved, "\"steps\": [[-4, 2], [0, -6], [4, 0], [0, 4]]");
}

static void test_win_and_restart(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "small.prowl.json",
                                               "{'id': 1, 'kind': 'player', 'position': [0, 0]},"
                                               "{'id': 2, 'kind': 'treasure', 'position': [3, 0]}");
  driver_play_paused(driver);
  g_assert_cmpint(driver_hold_to_the_end(driver, "d"), ==, OUTCOME_WON);
  driver_find(driver, GTK_TYPE_LABEL, "You took every treasure");

  GtkWidget *card = gtk_widget_get_parent(driver_find(driver, GTK_TYPE_LABEL, "You Win"));
  driver_click(driver, widget_await(card, GTK_TYPE_BUTTON, "Restart"));
  wait_until(!gtk_widget_get_mapped(card));
  g_assert_cmpint(prowl_session_get_outcome(driver_session(driver)), ==, OUTCOME_RUNNING);
  assert_at(driver_player_place(driver), 0, 0);

  /* The keys are the game's again. */
  xdotool("keydown d");
  driver_find(driver, GTK_TYPE_LABEL, "You Win");
  xdotool("keyup d");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/whole-job/edit-play-and-save", test_edit_play_and_save);
  driver_add_test(driver, "/whole-job/win-and-restart", test_win_and_restart);
  return g_test_run();
}
