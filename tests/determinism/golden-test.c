/* Golden replays. The arguments are a command that runs runner.c as another compiler built it.
 *
 * A hash here changes only when a rule or a bundled level does, and then every saved replay plays
 * differently too. `prowl-cli simulate LEVEL --replay REPLAY` prints the new one. */
#include <glib/gstdio.h>

#include "io/replay-file.h"
#include "modes/patrol/play/builder.h"
#include "play/replay-check.h"
#include "routes.h"
#include "stream.h"
#include "support/levels.h"

typedef struct {
  const char *name; /* its replay is support/fixtures/NAME.replay.json */
  const char *template;
  Outcome outcome;
  const char *hash;
} Golden;

static const Golden goldens[] = {
    {"first-steps", "first-steps", OUTCOME_WON, "ce7f444f4568e5fe"},
    {"museum-heist", "museum-heist", OUTCOME_WON, "c9167d0f48907609"},
    /* By the lobby; and by the alley, with the camera off and the alarm waited out. */
    {"bank-heist", "bank-heist", OUTCOME_WON, "98c083fee5033f9d"},
    {"bank-heist-alley", "bank-heist", OUTCOME_WON, "0b8cc460d677998d"},
    {"nine-rooms", "nine-rooms", OUTCOME_RUNNING, "c102862454ebdf9e"},
    {"open-yard", "open-yard", OUTCOME_LOST, "2972cbf60e921a92"},
};

typedef struct {
  const Golden *golden;
  char **command;
} Case;

/* The runner's lines: one hash for the random routes, and one for each tick. */
static GStrv run_elsewhere(char **command, const Level *level, const Replay *replay) {
  g_autofree char *path = NULL;
  FILE *file = fdopen(g_file_open_tmp("prowl-golden-XXXXXX", &path, NULL), "wb");
  g_assert_nonnull(file);
  PlayOptions options = replay_options(replay);
  Script script = {patrol_def_from_level(level, &options, NULL), (Input *)replay->inputs->data,
                   (int)replay->inputs->len};
  script_write(&script, file);
  g_assert_cmpint(fclose(file), ==, 0);
  patrol_def_clear(&script.def);

  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_strv_builder_addv(builder, (const char **)command);
  g_strv_builder_add(builder, path);
  g_auto(GStrv) words = g_strv_builder_end(builder);
  g_autofree char *output = NULL;
  g_autoptr(GError) error = NULL;
  int status = 0;
  g_spawn_sync(NULL, words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL, &status, &error);
  g_unlink(path);
  g_assert_no_error(error);
  g_assert_cmpint(status, ==, 0);
  return g_strsplit_set(g_strchomp(output), "\n", -1);
}

static void test_golden(gconstpointer data) {
  const Case *self = data;
  const Golden *golden = self->golden;
  if (!self->command[0]) {
    g_test_skip("this compiler or its emulator is not installed");
    return;
  }
  g_autofree char *name = g_strconcat(golden->name, REPLAY_SUFFIX, NULL);
  g_autoptr(GFile) file =
      g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "support/fixtures", name, NULL));
  g_autoptr(Level) level = level_load_template(golden->template, NULL);
  g_autoptr(Replay) replay = replay_load(file, NULL);
  g_assert_nonnull(replay);
  g_auto(GStrv) hashes = run_elsewhere(self->command, level, replay);
  g_assert_cmpuint(g_strv_length(hashes), ==, replay->inputs->len + 1);
  g_assert_cmphex(g_ascii_strtoull(hashes[0], NULL, 16), ==, hash_random_routes());

  g_autoptr(Trial) trial = trial_for_level(level, replay->seed);
  for (guint tick = 0; tick < replay->inputs->len; tick++) {
    Input input = g_array_index(replay->inputs, Input, tick);
    g_assert_false(input.unseen && golden->outcome == OUTCOME_WON);
    trial_hold(trial, input, 1);
    if (g_ascii_strtoull(hashes[tick + 1], NULL, 16) != world_hash(trial->world))
      g_error("%s first differs from this build at tick %u", name, tick + 1);
  }
  g_assert_cmpint(trial_outcome(trial), ==, golden->outcome);
  g_assert_cmpstr(hashes[replay->inputs->len], ==, golden->hash);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  Case cases[G_N_ELEMENTS(goldens)];
  for (int i = 0; i < COUNT_OF(goldens); i++) {
    g_autofree char *path = g_strconcat("/golden/", goldens[i].name, NULL);
    cases[i] = (Case){&goldens[i], argv + 1};
    g_test_add_data_func(path, &cases[i], test_golden);
  }
  return g_test_run();
}
