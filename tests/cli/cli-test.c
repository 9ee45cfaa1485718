/* prowl-cli, as a script sees it: arguments in; output, messages and an exit status out. */
#include <stdio.h>

#include "cli/shell.h"

#define HEADER "{'format': 'prowl-level', 'version': 1, 'mode': 'patrol', "
#define PLAYER "{'id': 1, 'kind': 'player', 'position': [0, 0]}"
#define REPLAY "{'format': 'prowl-replay', 'version': 1, "

/* At 5 m/s a tick is 1/12 m. Touch is at 0.8 m, so the walk is 4.2 m: 50.4 ticks. */
#define CORRIDOR                                                                                   \
  HEADER "'entities': [" PLAYER ", {'id': 7, 'kind': 'treasure', 'position': [5, 0]}]}"

static void test_new(Shell *shell, gconstpointer data) {
  for (int mode = 0; mode_at(mode); mode++)
    for (const Template *bundled = mode_at(mode)->templates; bundled->name; bundled++) {
      g_autofree char *line =
          g_strconcat("new --force -o new.json --template ", bundled->name, NULL);
      g_autofree char *name = g_strconcat("../data/levels/", bundled->name, LEVEL_SUFFIX, NULL);
      expect_output(shell, line, "");
      g_autofree char *written = get(shell->folder, "new.json");
      g_autofree char *source = get(g_test_get_dir(G_TEST_DIST), name);
      assert_contains(written, "prowl-level");
      g_assert_cmpstr(written, ==, source);
    }
}

static void test_format(Shell *shell, gconstpointer data) {
  put(shell, "a.json",
      "{'entities': [{'position': [1.50, 2e0], 'kind': 'key', 'id': 9}, " PLAYER "], 'x': [1],"
      " 'mode': 'patrol', 'version': 1, 'format': 'prowl-level'}");
  expect_output(shell, "format a.json",
                "{\n  'format': 'prowl-level',\n  'version': 1,\n  'mode': 'patrol',\n"
                "  'x': [1],\n  'entities': [\n    " PLAYER ",\n"
                "    {'id': 9, 'kind': 'key', 'position': [1.5, 2]}\n  ]\n}\n");
  g_autofree char *printed = g_strdup(shell->out);
  expect_output(shell, "format a.json -o a.json", "");
  g_autofree char *written = get(shell->folder, "a.json");
  g_assert_cmpstr(written, ==, printed);
}

static void test_events(Shell *shell, gconstpointer data) {
  put(shell, "a.json", CORRIDOR);
  put(shell, "r.json", REPLAY "'inputs': [{'ticks': 10}, {'ticks': 600, 'move': [1, 0]}]}");
  expect_output(shell, "simulate a.json --replay r.json --events",
                "{'tick': 61, 'event': 'treasure-collected', 'entity': 7}\n"
                "{'tick': 61, 'event': 'game-over', 'entity': 1}\n"
                "{'outcome': 'won', 'ticks': 61, 'score': 0, 'hash': '");
}

static void test_trace(Shell *shell, gconstpointer data) {
  put(shell, "a.json", CORRIDOR);
  put(shell, "r.json", REPLAY "'inputs': [{'ticks': 13, 'move': [1, 0], 'sprint': true}]}");
  expect_output(shell, "simulate a.json --replay r.json --trace 6 --ticks 999",
                "{'tick': 0, 'actors': [{'id': 1, 'position': [0, 0], 'state': 'idle'}]}\n"
                "{'tick': 6, 'actors': [{'id': 1, 'position': [1.5, 0], 'state': 'run'}]}\n"
                "{'tick': 12, 'actors': [{'id': 1, 'position': [3, 0], 'state': 'run'}]}\n"
                "{'outcome': 'running', 'ticks': 13, ");
  expect_output(shell, "simulate a.json --replay r.json --ticks 4",
                "{'outcome': 'running', 'ticks': 4, ");
}

static void test_loss_is_no_error(Shell *shell, gconstpointer data) {
  put(shell, "a.json",
      HEADER "'entities': [" PLAYER ", {'id': 2, 'kind': 'guard', 'position': [0.5, 0]}]}");
  expect_output(shell, "simulate a.json", "{'outcome': 'lost', 'ticks': 1, 'score': 0, ");
}

static void test_seed(Shell *shell, gconstpointer data) {
  expect_output(shell, "new --template nine-rooms -o a.json", "");
  put(shell, "r.json", REPLAY "'seed': 5, 'inputs': [{'ticks': 30}]}");
  expect_output(shell, "simulate a.json --ticks 30", "{'outcome'");
  g_autofree char *own_seed = g_strdup(shell->out);
  expect_output(shell, "simulate a.json --ticks 30 --seed 5", "{'outcome'");
  g_autofree char *seed_five = g_strdup(shell->out);
  g_assert_cmpstr(own_seed, !=, seed_five);
  expect_output(shell, "simulate a.json --replay r.json", seed_five);
  expect_output(shell, "simulate a.json --replay r.json --seed 1", own_seed);
}

static void test_recorded_replay(Shell *shell, gconstpointer data) {
  g_autofree char *level = get(g_test_get_dir(G_TEST_DIST), "support/fixtures/level-v1.prowl.json");
  g_autofree char *replay =
      get(g_test_get_dir(G_TEST_DIST), "support/fixtures/recorded-v1.replay.json");
  put(shell, "a.json", level);
  put(shell, "r.json", replay);
  expect_output(shell, "simulate a.json --replay r.json", "{'outcome': 'running', 'ticks': 90, ");

  g_autoptr(GString) changed = g_string_new(level);
  g_string_replace(changed, "Camera", "Lens", 1);
  put(shell, "a.json", changed->str);
  g_assert_cmpint(run(shell, "simulate a.json --replay r.json"), ==, 0);
  assert_contains(shell->err, "has changed since this replay was recorded, but no tick differs");

  /* The replay stands still for 20 ticks before it drives. */
  g_string_replace(changed, "\"player_speed\": 5", "\"player_speed\": 4", 1);
  put(shell, "a.json", changed->str);
  g_assert_cmpint(run(shell, "simulate a.json --replay r.json"), ==, 0);
  assert_contains(shell->err, "It first differs at tick 21\n");
}

/* The fixture was recorded when a sprint could cross its exit without winning. */
static void test_replay_under_older_rules(Shell *shell, gconstpointer data) {
  g_autofree char *level = get(g_test_get_dir(G_TEST_DIST), "support/fixtures/tripwire.prowl.json");
  g_autofree char *older =
      get(g_test_get_dir(G_TEST_DIST), "support/fixtures/tripwire-v1.replay.json");
  g_autofree char *newer =
      get(g_test_get_dir(G_TEST_DIST), "support/fixtures/tripwire-v2.replay.json");
  put(shell, "a.json", level);
  put(shell, "older.json", older);
  put(shell, "newer.json", newer);
  g_assert_cmpint(run(shell, "simulate a.json --replay older.json"), ==, 0);
  g_assert_cmpstr(shell->err, ==,
                  "prowl-cli: a.json: This replay was recorded under version 1 of the rules, and "
                  "these are version 2. It first differs at tick 9\n");
  g_assert_cmpint(run(shell, "simulate a.json --replay newer.json"), ==, 0);
  g_assert_cmpstr(shell->err, ==, "");
  g_assert_cmpint(run(shell, "solve a.json -o -"), ==, 0);
  assert_contains(shell->out, "\"version\": 2,\n  \"seed\": 1,\n  \"rules_version\": 2,\n");
}

static void test_slip_in_a_replay(Shell *shell, gconstpointer data) {
  put(shell, "a.json", CORRIDOR);
  put(shell, "r.json",
      "{'format': 'prowl-replay', 'version': 1, 'inputs': [{'ticks': 1}, {'ticks': 1, 'spirnt': "
      "true}]}");
  g_assert_cmpint(run(shell, "simulate a.json --replay r.json"), ==, 0);
  g_assert_cmpstr(shell->err, ==,
                  "prowl-cli: r.json: warning: The replay has “inputs[1].spirnt”, which the game "
                  "ignores. Should it be “sprint”? [unknown-member]\n");
}

static void test_damaged_files(Shell *shell, gconstpointer data) {
  static const char *const cases[][2] = {
      {"", "bad.json: line 1: the file is empty"},
      {HEADER "\n\n'entities': [1,]}", "bad.json: line 3: a comma stands before"},
      {HEADER "'entities': [{'id': 4, 'kind': 'guard'}]}",
       "bad.json: entity 4 (guard): “position” is missing"},
      {"{'format': 'prowl-level', 'version': 3}", "needs a newer Prowl"},
      {REPLAY "'inputs': []}", "bad.json: “format” must be “prowl-level”"},
  };
  put(shell, "a.json", CORRIDOR);
  for (int i = 0; i < COUNT_OF(cases); i++) {
    put(shell, "bad.json", cases[i][0]);
    expect_failure(shell, "format bad.json -o a.json", 2, cases[i][1]);
  }
  expect_output(shell, "simulate a.json --ticks 0", "{'outcome': 'running', 'ticks': 0, ");
  put(shell, "bad.json", REPLAY "'inputs': [{'ticks': -1}]}");
  expect_failure(shell, "simulate a.json --replay bad.json", 2, "ticks” must be from 0 to");
}

static void test_exit_statuses(Shell *shell, gconstpointer data) {
  put(shell, "a.json", CORRIDOR);
  put(shell, "empty.json", HEADER "'entities': []}");
  expect_output(shell, "--version", "prowl-cli " PROWL_VERSION "\n");
  expect_output(shell, "--help", "Usage: prowl-cli");
  expect_failure(shell, "simulate empty.json", 1, "empty.json: The level has no player");
  expect_failure(shell, "", 2, "Usage:");
  expect_failure(shell, "dance", 2, "there is no command “dance”");
  expect_failure(shell, "format", 2, "Usage: prowl-cli format");
  expect_failure(shell, "format absent.json", 2, "absent.json");
  expect_failure(shell, "format a.json -o absent/b.json", 2, "absent/b.json");
  expect_failure(shell, "new --template castle", 2, "\"nine-rooms\"");
  expect_failure(shell, "simulate a.json --ticks many", 2, "--ticks");
  expect_failure(shell, "simulate a.json --trace 0", 2, "--trace");
}

#define BOUNDED HEADER "'bounds': [-10, -10, 10, 10], 'entities': [" PLAYER
#define FENCED_OFF                                                                                 \
  BOUNDED ", {'id': 2, 'kind': 'wall', 'points': [[3, -10], [3, 10]]},"                            \
          "{'id': 7, 'kind': 'treasure', 'name': 'The \\'Star\\'', 'position': [5, 0]}]}"

static void expect_answer(Shell *shell, const char *arguments, int status, const char *output) {
  g_autofree char *expected = json_quotes(output);
  g_assert_cmpint(run(shell, arguments), ==, status);
  g_assert_cmpstr(shell->out, ==, expected);
}

static void test_check(Shell *shell, gconstpointer data) {
  put(shell, "clean", CORRIDOR);
  put(shell, "fenced", FENCED_OFF);
  put(shell, "empty", HEADER "'name': 'Void'}");
  put(shell, "doubtful",
      BOUNDED ", {'id': 2, 'kind': 'door', 'name': 'Gate', 'points': [[3, 0], [3, 1]]}]}");
  expect_answer(shell, "check clean fenced empty --json", 1,
                "{'file': 'clean', 'problems': []}\n"
                "{'file': 'fenced', 'problems': [{'code': 'unreachable', 'severity': 'error', "
                "'entity': 7, 'message': 'The player can’t get to The \\'Star\\''}]}\n"
                "{'file': 'empty', 'problems': [{'code': 'no-player', 'severity': 'error', "
                "'entity': null, 'message': 'Void has no player'}]}\n");
  expect_answer(shell, "check doubtful clean", 0,
                "doubtful: warning: There is no treasure, exit or winning trigger, so nobody can "
                "win [no-goal]\n"
                "doubtful: warning: Gate has no key, and no trigger opens it [door-never-opens]\n"
                "clean: no problems\n");
  /* A file that can't be read doesn't hide the others. */
  expect_answer(shell, "check missing clean", 2, "clean: no problems\n");
  assert_contains(shell->err, "missing");
  expect_answer(shell, "check", 2, "");
}

static void test_solve(Shell *shell, gconstpointer data) {
  put(shell, "level", CORRIDOR);
  expect_output(shell, "solve level -o run", "{'result': 'solved', 'ticks': ");
  assert_contains(shell->out, "\"spotted\": 0,");
  g_autofree char *won = g_strdup_printf(
      "{'outcome': 'won', 'ticks': %d,",
      (int)g_ascii_strtoll(strstr(shell->out, "ticks") + strlen("ticks':"), NULL, 10));
  expect_output(shell, "simulate level --replay run", won);

  expect_answer(shell, "solve level --time-limit 0", 1, "{'result': 'unknown', 'ticks': 0}\n");
  expect_answer(shell, "solve level --time-limit soon", 2, "");
  expect_answer(shell, "solve level --seeds 0", 2, "");
  g_assert_cmpint(run(shell, "solve level -o nowhere/run"), ==, 2);

  put(shell, "fenced", FENCED_OFF);
  expect_answer(shell, "solve fenced --seed 4 --seeds 3 -o none", 1,
                "{'result': 'impossible', 'ticks': 0, 'reason': 'The player can’t get to The "
                "\\'Star\\'', 'seeds_not_won': [4, 5, 6]}\n");
  g_assert_cmpint(run(shell, "simulate fenced --replay none"), ==, 2);
}

/* The door shuts at the start, and its near face is at x = 4.9. */
static void test_solve_stopped_by(Shell *shell, gconstpointer data) {
  put(shell, "level",
      "{'format': 'prowl-level', 'version': 2, 'mode': 'patrol', 'bounds': [0, 0, 9, 0.8],"
      "'triggers': [{'on': 'start', 'do': 'shut-door', 'target': 3}], 'entities': ["
      "{'id': 1, 'kind': 'player', 'position': [1, 0.4]},"
      "{'id': 2, 'kind': 'treasure', 'position': [8, 0.4]},"
      "{'id': 3, 'kind': 'door', 'points': [[5, 0], [5, 1]], 'thickness': 0.2, 'open': true}]}");
  expect_answer(
      shell, "solve level", 1,
      "{'result': 'unknown', 'ticks': 0, 'stopped_by': {'cause': 'door', 'entity': 3, "
      "'position': [4.9, 0.4], 'message': 'The bot couldn’t get past Door 3 at (4.9, 0.4)'}}\n");
}

/* The sentry stands 2 m from the treasure and senses 3 m all round. */
static void test_solve_report(Shell *shell, gconstpointer data) {
  put(shell, "level",
      BOUNDED ", {'id': 7, 'kind': 'treasure', 'position': [5, 0]},"
              "{'id': 8, 'kind': 'treasure', 'position': [-5, 0]},"
              "{'id': 9, 'kind': 'guard', 'position': [5, 2], 'sense_radius': 3}]}");
  expect_output(shell, "solve level --report --seeds 2", "{'result': 'solved'");
  g_autofree char *report = json_quotes(
      "'most_exposed': {'entity': 7, 'position': [5, 0], 'share': 1}, 'seeds_not_won': []}");
  assert_contains(shell->out, report);
}

static void test_output_spares_the_input(Shell *shell, gconstpointer data) {
  static const char *const commands[] = {"solve", "export --format baked"};
  static const char *const names[] = {"level", "$PWD/./level", "soft", "hard", "up/../../level"};
  put(shell, "level", CORRIDOR);
  expect_script(shell,
                "cp level kept; ln level hard; ln -s level soft; mkdir -p a/b; ln -s a/b up");
  for (int c = 0; c < COUNT_OF(commands); c++)
    for (int n = 0; n < COUNT_OF(names); n++) {
      g_autofree char *line = g_strdup_printf("%s level -o \"%s\"", commands[c], names[n]);
      expect_failure(shell, line, 2, "would replace the input");
    }
  expect_failure(shell, "solve soft -o level", 2, "-o level would replace the input ");
  expect_failure(shell, "solve /dev/stdin -o level <level", 2, "would replace the input");
  expect_script(shell, "cmp level kept; test level -ef hard; test -L soft");
}

static void test_new_needs_force(Shell *shell, gconstpointer data) {
  put(shell, "level", CORRIDOR);
  expect_script(shell, "cp level kept; ln -s level soft");
  expect_failure(shell, "new --template disks -o level", 2, "level already exists");
  expect_failure(shell, "new --template disks -o soft", 2, "--force");
  expect_script(shell, "cmp level kept; \"$0\" new --template disks -o soft --force;"
                       "test -L soft; \"$0\" new --template disks | cmp level -");
}

/* Each kind of destination gets the bytes that a plain file does, and stays what it was. */
static void test_output_streams(Shell *shell, gconstpointer data) {
  static const char *const commands[] = {"new --template disks", "format level", "solve level",
                                         "export level --format gltf"};
  put(shell, "level", CORRIDOR);
  expect_script(shell, "mkfifo pipe; ln -s pipe to-pipe; ln -s /dev/null to-null; mkdir a;"
                       "ln -s ../made a/dangling");
  for (int i = 0; i < COUNT_OF(commands); i++) {
    g_autofree char *script = g_strdup_printf(
        "to() { \"$0\" %s -o \"$1\"; }; rm -f plain made; to plain; test -s plain;"
        "to - | cmp plain -; test ! -e ./-;"
        "echo first >log; to /dev/stdout >>log; { echo first; cat plain; } | cmp log -;"
        "timeout 300 cat pipe >piped & to to-pipe; wait $!; cmp plain piped;"
        "test -L to-pipe; test -p pipe; to to-null; test -L to-null;"
        "to a/dangling; test -L a/dangling; cmp plain made",
        commands[i]);
    expect_script(shell, script);
  }
  expect_script(shell, "\"$0\" format level -o plain; echo first >log;"
                       "{ \"$0\" format level -o /dev/fd/3; echo next >&3; } 3>>log;"
                       "\"$0\" format level -o /dev/stderr 2>>log;"
                       "{ echo first; cat plain; echo next; cat plain; } | cmp log -");
  expect_failure(shell, "format level -o /dev/full", 2, "/dev/full: No space left");
  expect_failure(shell, "format level -o - >/dev/full", 2, "can’t write to standard output");
  expect_failure(shell, "format level -o a", 2, "a: Is a directory");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD("new", test_new);
  ADD("format", test_format);
  ADD("events", test_events);
  ADD("trace", test_trace);
  ADD("loss-is-no-error", test_loss_is_no_error);
  ADD("seed", test_seed);
  ADD("recorded-replay", test_recorded_replay);
  ADD("replay-under-older-rules", test_replay_under_older_rules);
  ADD("slip-in-a-replay", test_slip_in_a_replay);
  ADD("damaged-files", test_damaged_files);
  ADD("exit-statuses", test_exit_statuses);
  ADD("check", test_check);
  ADD("solve", test_solve);
  ADD("solve-stopped-by", test_solve_stopped_by);
  ADD("solve-report", test_solve_report);
  ADD("output-spares-the-input", test_output_spares_the_input);
  ADD("new-needs-force", test_new_needs_force);
  ADD("output-streams", test_output_streams);
  return g_test_run();
}
