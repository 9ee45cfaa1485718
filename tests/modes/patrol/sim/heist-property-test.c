/* What must hold in any level that uses the stealth rules. */
#include "io/replay-file.h"
#include "play/timeline.h"
#include "support/heists.h"

enum { SEEDS = 12, TICKS = 900 };

static Timeline *record(const Level *level, GRand *rand, guint64 hashes[TICKS + 1]) {
  Timeline *run = timeline_new(level, &PLAY_OPTIONS_DEFAULT, NULL);
  Input input = {0};
  hashes[0] = world_hash(timeline_world(run));
  for (int tick = 1; tick <= TICKS; tick++) {
    input = test_random_heist_input(rand, (PatrolWorld *)timeline_world(run), input);
    timeline_record(run, input);
    hashes[tick] = world_hash(timeline_world(run));
  }
  g_assert_cmpint(timeline_length(run), ==, TICKS);
  return run;
}

static void test_rewinding_gives_the_same_game(void) {
  g_autoptr(GHashTable) happened = g_hash_table_new(g_str_hash, g_str_equal);
  for (int seed = 0; seed < SEEDS; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(Level) level = test_random_heist(rand);
    guint64 hashes[TICKS + 1];
    g_autoptr(Timeline) run = record(level, rand, hashes);
    for (int round = 0; round < 8; round++) {
      int tick = g_rand_int_range(rand, 0, TICKS - 100);
      timeline_seek(run, tick);
      for (int end = tick + 100; tick < end; tick++, timeline_follow(run))
        g_assert_cmphex(world_hash(timeline_world(run)), ==, hashes[tick]);
    }
    for (guint i = 0; i < timeline_events(run)->len; i++)
      g_hash_table_add(happened, (char *)g_array_index(timeline_events(run), Event, i).name);
  }
  static const char *const wanted[] = {"guard-suspicious", "alarm-raised",  "alarm-ended",
                                       "switch-used",      "decoy-thrown",  "turned-on",
                                       "turned-off",       "door-opened",   "door-shut",
                                       "noise-heard",      "player-spotted"};
  for (int i = 0; i < COUNT_OF(wanted); i++)
    g_assert_cmpstr(g_hash_table_lookup(happened, wanted[i]), ==, wanted[i]);
}

/* Both go through their files' texts. An edit that changes nothing must then change nothing. */
static void test_files_and_live_edits_keep_the_game(void) {
  for (int seed = 0; seed < SEEDS; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(100 + seed);
    g_autoptr(Level) level = test_random_heist(rand);
    guint64 hashes[TICKS + 1];
    g_autoptr(Timeline) run = record(level, rand, hashes);
    g_autoptr(Replay) recorded = timeline_to_replay(run);
    g_autofree char *replay_text = replay_to_text(recorded);
    g_autofree char *level_text = level_to_text(level);
    g_autoptr(Replay) replay = replay_parse(replay_text, -1, "run", NULL);
    g_autoptr(Level) reopened = level_parse(level_text, -1, "level", NULL);
    g_autoptr(Trial) trial = trial_for_level(reopened, NAN);
    for (int tick = 1; tick <= TICKS; tick++) {
      if (tick % 47 == 0)
        trial_edit(trial, reopened);
      trial_hold(trial, g_array_index(replay->inputs, Input, tick - 1), 1);
      if (world_hash(trial->world) != hashes[tick])
        g_error("seed %d first differs at tick %d", seed, tick);
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/heist-property/rewinding-gives-the-same-game",
                  test_rewinding_gives_the_same_game);
  g_test_add_func("/heist-property/files-and-live-edits-keep-the-game",
                  test_files_and_live_edits_keep_the_game);
  return g_test_run();
}
