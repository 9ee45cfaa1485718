/* Which wins count as a proof, and keeping them. */
#include "analysis/proof-store.h"
#include "io/disk.h"
#include "support/findings.h"

#define CORRIDOR PLAYER TREASURE(2, -3, 0)

/* At 5 m/s a tick is 1/12 m. Touch is at 0.8 m, so the walk is 4.2 m: 50.4 ticks. */
enum { WINNING_TICKS = 51 };

typedef struct {
  const char *name;
  PlayOptions options;
  int ticks;
  gboolean goes_unseen, is_edited, is_fair;
} Run;

static const Run runs[] = {
    {"plain", {NAN, {NAN, NAN}, FALSE, NULL}, WINNING_TICKS, .is_fair = TRUE},
    {"own-seed", {1, {NAN, NAN}, FALSE, NULL}, WINNING_TICKS, .is_fair = TRUE},
    {"unfinished", {NAN, {NAN, NAN}, FALSE, NULL}, WINNING_TICKS - 1, .is_fair = FALSE},
    {"other-seed", {2, {NAN, NAN}, FALSE, NULL}, WINNING_TICKS, .is_fair = FALSE},
    {"from-elsewhere", {NAN, {-7, 0}, FALSE, NULL}, WINNING_TICKS, .is_fair = FALSE},
    {"unseen-for-a-tick", {NAN, {NAN, NAN}, FALSE, NULL}, WINNING_TICKS, .goes_unseen = TRUE},
    {"edited", {NAN, {NAN, NAN}, FALSE, NULL}, WINNING_TICKS, .is_edited = TRUE},
};

static Timeline *walk_east(const Level *level, const Run *run) {
  Timeline *timeline = timeline_new(level, &run->options, NULL);
  for (int tick = 0; tick < run->ticks; tick++) {
    Input input = input_from_move(vec2(1, 0));
    input.unseen = run->goes_unseen && tick == 10;
    if (run->is_edited && tick == 10)
      timeline_change_level(timeline, level, NULL);
    timeline_record(timeline, input);
  }
  return timeline;
}

static void test_fairness(gconstpointer data) {
  const Run *run = data;
  g_autoptr(Level) level = yard(CORRIDOR);
  g_autoptr(Timeline) timeline = walk_east(level, run);
  g_autoptr(Replay) win = solver_fair_win(level, timeline);
  g_assert_cmpint(timeline_world(timeline)->status->verdict.outcome == OUTCOME_WON, ==,
                  run->ticks == WINNING_TICKS);
  g_assert_cmpint(win != NULL, ==, run->is_fair);
}

static Solution *win_corridor(const Level *level) {
  g_autoptr(Timeline) timeline = walk_east(level, &runs[0]);
  return solution_from_run(level, timeline);
}

static GPtrArray *list_store(void) {
  g_autoptr(GFile) folder =
      g_file_new_build_filename(g_get_user_cache_dir(), "prowl", "proofs", NULL);
  return disk_list(folder, REPLAY_SUFFIX);
}

static void test_store_knows_the_level(void) {
  g_autoptr(Level) level = yard(CORRIDOR);
  g_autoptr(Level) other = yard(CORRIDOR KEY(3, 5, 5));
  g_autoptr(Level) marked = yard(CORRIDOR ENTITY(3, "marker", AT(5, 5)));
  g_autoptr(Solution) solution = win_corridor(level);
  g_assert_null(proof_store_recall(level, NULL));
  proof_store_keep(solution);
  g_autoptr(Solution) recalled = proof_store_recall(level, NULL);
  g_assert_cmpint(recalled->ticks, ==, WINNING_TICKS);
  g_assert_null(proof_store_recall(other, NULL));
  g_autoptr(GCancellable) cancelled = g_cancellable_new();
  g_cancellable_cancel(cancelled);
  g_assert_null(proof_store_recall(level, cancelled));
  g_autoptr(Solution) kept = proof_store_recall(marked, NULL);
  g_assert_nonnull(kept);
}

static void test_store_is_not_trusted(void) {
  g_autoptr(Level) level = yard(CORRIDOR);
  g_autoptr(Solution) solution = win_corridor(level);
  g_array_set_size(solution->replay->inputs, WINNING_TICKS - 1);
  g_array_set_size(solution->replay->hashes, 0);
  proof_store_keep(solution);
  g_assert_null(proof_store_recall(level, NULL));

  g_autoptr(GPtrArray) files = list_store();
  g_assert_true(disk_write(files->pdata[0], "{", 1, NULL));
  g_assert_null(proof_store_recall(level, NULL));
}

static void test_store_forgets_the_oldest(void) {
  g_autoptr(Level) first = yard(CORRIDOR);
  g_autoptr(Solution) solution = win_corridor(first);
  proof_store_keep(solution);
  g_autoptr(GPtrArray) oldest = list_store();
  g_assert_true(g_file_set_attribute_uint64(oldest->pdata[0], G_FILE_ATTRIBUTE_TIME_MODIFIED, 1, 0,
                                            NULL, NULL));
  g_autoptr(GFile) folder = g_file_get_parent(oldest->pdata[0]);
  for (int i = 1; i < MAX_STORED_PROOFS; i++) {
    g_autofree char *path = g_strdup_printf("%s/%d" REPLAY_SUFFIX, g_file_peek_path(folder), i);
    g_assert_true(g_file_set_contents(path, "", 0, NULL));
  }

  g_autoptr(Level) second = yard(CORRIDOR KEY(3, 5, 5));
  g_autoptr(Solution) newest = win_corridor(second);
  proof_store_keep(newest);
  g_autoptr(GPtrArray) files = list_store();
  g_autoptr(Solution) recalled = proof_store_recall(second, NULL);
  g_assert_cmpuint(files->len, ==, MAX_STORED_PROOFS);
  g_assert_nonnull(recalled);
  g_assert_null(proof_store_recall(first, NULL));
}

static void test_seeds_wrap_round(void) {
  g_assert_cmpfloat(solver_seed_at(-2, 5), ==, 3);
  g_assert_cmpfloat(solver_seed_at(LIMIT_SEED - 1, 1), ==, LIMIT_SEED);
  g_assert_cmpfloat(solver_seed_at(LIMIT_SEED - 1, 3), ==, 1 - LIMIT_SEED);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_CASES("/badge/fairness/", runs, test_fairness)
  g_test_add_func("/badge/store/knows-the-level", test_store_knows_the_level);
  g_test_add_func("/badge/store/is-not-trusted", test_store_is_not_trusted);
  g_test_add_func("/badge/store/forgets-the-oldest", test_store_forgets_the_oldest);
  g_test_add_func("/badge/seeds-wrap-round", test_seeds_wrap_round);
  return g_test_run();
}
