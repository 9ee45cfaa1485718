/* What a search finds doesn't depend on the clock, which here moves only when it is read. */
#include "support/findings.h"
#include "support/games.h"

/* This takes the place of GLib's function. */
gint64 g_get_monotonic_time(void) {
  static gint64 readings = 0;
  return ++readings;
}

static Replay *search_within(const Level *level, gint64 readings) {
  SearchOptions options = {.seed = 1, .time_limit = (double)readings / G_USEC_PER_SEC};
  return analysis_of(level->mode)->search(level, &options);
}

static void assert_all_or_nothing(const Level *level) {
  gint64 began = g_get_monotonic_time();
  g_autoptr(Replay) unhurried = search_within(level, G_TIME_SPAN_DAY);
  gint64 needed = g_get_monotonic_time() - began;
  g_assert_nonnull(unhurried);

  g_autoptr(Replay) just_in_time = search_within(level, needed);
  g_assert_nonnull(just_in_time);
  g_autofree char *expected = replay_to_text(unhurried);
  g_autofree char *found = replay_to_text(just_in_time);
  g_assert_cmpstr(found, ==, expected);
  g_assert_null(search_within(level, needed * 9 / 10));
}

/* The bot soon has a spotted win in hand, and goes on looking for an unseen one. */
static void test_patrol(void) {
  g_autoptr(Level) level = yard(PLAYER ENTITY(2, "guard", AT(8, 2)) TREASURE(3, 8, 0));
  assert_all_or_nothing(level);
}

static void test_template(gconstpointer mode) {
  g_autoptr(Level) level = level_load_template(mode_find(mode)->templates->name, NULL);
  assert_all_or_nothing(level);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/clock/patrol", test_patrol);
  g_test_add_data_func("/clock/crossing", "crossing", test_template);
  g_test_add_data_func("/clock/disks", "disks", test_template);
  return g_test_run();
}
