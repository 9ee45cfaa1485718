/* prowl-cli on a project, and on a level in one. */
#include "cli/shell.h"

#define PROJECT "{'format': 'prowl-project', 'version': 1, "
#define HEADER "{'format': 'prowl-level', 'version': 2, 'mode': 'patrol', "
#define REPLAY "{'format': 'prowl-replay', 'version': 1, "
#define LEVELS "'levels': ['levels/a.prowl.json', 'levels/b.prowl.json'], "
#define LIBRARY                                                                                    \
  "'types': {'clerk': {'kind': 'guard', 'sense_radius': 1}}, "                                     \
  "'prefabs': [{'name': 'lamp', 'file': 'lamp.prowl.json'}], "
#define EXPORT(to) "'exports': [{'format': 'baked', 'to': '" to "'}]"
#define KEPT(expect)                                                                               \
  "'tests': [{'level': 'levels/a.prowl.json', 'replay': 'run.replay.json', 'expect': '" expect "'" \
  "}"                                                                                              \
  "]"
#define PLAYER "{'id': 1, 'kind': 'player', 'position': [0, 0]}"

/* At 5 m/s a tick is 1/12 m. Touch is at 0.8 m, so the walk is 4.2 m: 50.4 ticks. */
#define CORRIDOR "'entities': [" PLAYER ", {'id': 7, 'kind': 'treasure', 'position': [5, 0]}"
#define WALK REPLAY "'inputs': [{'ticks': 60, 'move': [1, 0]}]}"

#define PROJECT_FILE "game/prowl-project.json"

static void put_game(const Shell *shell) {
  put(shell, PROJECT_FILE, PROJECT LEVELS LIBRARY EXPORT("out/{name}.json") ", " KEPT("won") "}");
  put(shell, "game/levels/a.prowl.json",
      HEADER CORRIDOR ", {'id': 8, 'type': 'clerk', 'position': [3, 4]}]}");
  put(shell, "game/levels/b.prowl.json",
      HEADER CORRIDOR ", {'id': 8, 'kind': 'prefab', 'prefab': 'lamp', 'position': [2, 2]}]}");
  put(shell, "game/lamp.prowl.json",
      HEADER "'entities': [{'id': 1, 'kind': 'marker', 'name': 'Dim', 'position': [1, 0]}]}");
  put(shell, "game/run.replay.json", WALK);
}

#define WRITTEN(name) "out/" name ".json: written\n"

static void test_build(Shell *shell, gconstpointer data) {
  put_game(shell);
  expect_output(shell, "build game",
                WRITTEN("a") WRITTEN("b") "Levels: 2 built, 0 up to date, 0 failed\n");
  g_autofree char *baked = get(shell->folder, "game/out/a.json");
  assert_contains(baked, "\"kind\": \"guard\", \"type\": \"clerk\"");
  assert_contains(baked, "\"sense_radius\": 1,");
  expect_output(shell, "build " PROJECT_FILE, "Levels: 0 built, 2 up to date, 0 failed\n");
  expect_script(shell, "cd game/levels; \"$0\" build | grep '0 built, 2 up'");
  expect_failure(shell, "build game/levels", 2, "game/levels is no project");
  expect_failure(shell, "build", 2, "there is no prowl-project.json in this folder or above");

  expect_script(shell, "\"$0\" build game >/dev/null; cp game/out/a.json alone.json;"
                       "\"$0\" simulate game/levels/a.prowl.json --replay game/run.replay.json >a;"
                       "\"$0\" simulate alone.json --replay game/run.replay.json | cmp a -");
}

static void test_baked_has_properties(Shell *shell, gconstpointer data) {
  put_game(shell);
  expect_script(shell, "\"$0\" build game; grep '\"id\": 8,.*\"properties\": {}' game/out/a.json");
}

static void test_one_name_for_two_kinds(Shell *shell, gconstpointer data) {
  put_game(shell);
  put(shell, "game/lamp.prowl.json",
      HEADER "'types': {'clerk': {'kind': 'marker'}}, "
             "'entities': [{'id': 1, 'type': 'clerk', 'position': [1, 0]}]}");
  put(shell, "game/levels/b.prowl.json",
      HEADER CORRIDOR ", {'id': 8, 'kind': 'prefab', 'prefab': 'lamp', 'position': [2, 2]},"
                      "{'id': 9, 'type': 'clerk', 'position': [3, 4]}]}");
  expect_output(shell, "build game", WRITTEN("a") WRITTEN("b"));
  g_autofree char *baked = get(shell->folder, "game/out/b.json");
  assert_contains(baked, "\"kind\": \"guard\", \"type\": \"clerk\"");
  assert_contains(baked, "\"kind\": \"marker\", \"type\": \"clerk (marker)\"");
  expect_output(shell, "check game/out/b.json", "game/out/b.json: no problems\n");
}

/* A name that is too long stands in for a read-only folder, which root could write to. */
static void test_folder_cannot_be_made(Shell *shell, gconstpointer data) {
  put_game(shell);
  g_autofree char *text = g_strdup_printf(PROJECT LEVELS LIBRARY EXPORT("%0300d/{name}") "}", 0);
  put(shell, PROJECT_FILE, text);
  g_assert_cmpint(run(shell, "build game"), ==, 2);
  assert_contains(shell->err, "Error creating directory");
}

static void test_build_without_a_cache(Shell *shell, gconstpointer data) {
  put_game(shell);
  put(shell, ".cache", "a file, where its folder should be");
  expect_output(shell, "build game", WRITTEN("a") WRITTEN("b"));
  expect_script(shell, "ls -i game/out >before; \"$0\" build game | grep '0 built, 2 up';"
                       "ls -i game/out | cmp before -");
}

static void test_build_in_chinese(Shell *shell, gconstpointer data) {
  put_game(shell);
  put(shell, PROJECT_FILE,
      PROJECT "'levels': ['levels/a.prowl.json'], " LIBRARY
              "'exports': [{'format': 'svg', 'to': 'plain.svg'}, {'format': 'svg', 'to': "
              "'own.svg', 'translate': true}]}");
  expect_script(shell,
                "cd game; \"$0\" build; grep -q Legend own.svg; cp plain.svg english;"
                "export LANGUAGE=zh_CN LC_ALL=de_DE.UTF-8; \"$0\" build; grep -q 图例 own.svg;"
                "rm plain.svg; \"$0\" build; cmp english plain.svg");
}

static void test_level_with_errors(Shell *shell, gconstpointer data) {
  put_game(shell);
  expect_script(shell, "\"$0\" build game; cp game/out/a.json old; sed -i s/Dim/Bright/ game/lamp*;"
                       "sed -i s/clerk/clark/ game/levels/a*");
  for (int round = 0; round < 2; round++) {
    g_assert_cmpint(run(shell, "build game"), ==, 1);
    assert_contains(shell->err, "levels/a.prowl.json: error: ");
    assert_contains(shell->err, "[unknown-type]");
    assert_contains(shell->out, " 1 failed");
  }
  expect_script(shell, "cmp old game/out/a.json; grep Bright game/out/b.json");
}

static void expect_refusal(Shell *shell, const char *command, const char *message) {
#define LIST "find . -path ./.cache -prune -o ! -name list -printf '%p %i %s\\n' | grep -v '^\\. '"
  expect_script(shell, LIST " >list");
  expect_failure(shell, command, 2, message);
  expect_script(shell, LIST " | cmp list -");
}

#define PAGE "{'format': 'html', 'to': 'out/index.html'}"

static void test_campaign_page(Shell *shell, gconstpointer data) {
  put_game(shell);
  if (run(shell, "export game --format html -o own.html") && strstr(shell->err, "-Dhtml")) {
    g_test_skip(shell->err);
    return;
  }
  expect_script(shell,
                "grep -F 'levels/a.prowl.json' own.html && grep -F 'levels/b.prowl.json' own.html");
  expect_refusal(shell, "export game --format svg -o map", "“svg” takes one level");
  expect_refusal(shell, "export game --format html -o game/levels/b.prowl.json", "would replace");
  expect_refusal(shell, "export game --format html -o game/run.replay.json", "would replace");

  static const char *const projects[] = {
      PROJECT LEVELS LIBRARY "'exports': [" PAGE "]}", PROJECT LEVELS LIBRARY
      "'exports': [" PAGE ", {'format': 'baked', 'to': 'out/{name}.json'}]}"};
  for (int i = 0; i < COUNT_OF(projects); i++) {
    put_game(shell);
    put(shell, PROJECT_FILE, projects[i]);
    g_assert_cmpint(run(shell, "build game"), ==, 0);
    assert_contains(shell->out, "out/index.html: written\nLevels: 2 built, 0 up to date, 0 failed");
    expect_output(shell, "build game", "Levels: 0 built, 2 up to date, 0 failed\n");
    expect_script(shell, "cmp own.html game/out/index.html; sed -i s/marker/treasure/ game/lamp*");
    expect_script(shell, "\"$0\" build game | grep 'out/index.html: written'");
    expect_script(shell, "cp game/out/index.html old; sed -i s/clerk/clark/ game/levels/a*");
    g_assert_cmpint(run(shell, "build game"), ==, 1);
    assert_contains(shell->err, "out/index.html: not written");
    assert_contains(shell->out, " 1 failed");
    expect_script(shell, "cmp old game/out/index.html");
  }
  expect_failure(shell, "export game --format html -o own.html", 1, "levels/a.prowl.json");
}

static void test_unsound_projects(Shell *shell, gconstpointer data) {
  static const char *const cases[][2] = {
      {PROJECT LEVELS, "prowl-project.json: "},
      {"{'format': 'prowl-project', 'version': 2}", "newer"},
      {PROJECT
       "'levels': ['levels/a.prowl.json', 'gone.prowl.json'], " LIBRARY EXPORT("{name}") "}",
       "gone.prowl.json"},
      {PROJECT "'levels': ['../outside/c.prowl.json']}", "leaves the project’s folder"},
      {PROJECT "'levels': ['away/c.prowl.json']}", "through a link"},
      {PROJECT "'levels': ['inner/c.prowl.json']}", "c.prowl.json belongs to another project"},
      {PROJECT LEVELS "'prefabs': [{'name': 'lamp', 'file': 'gone.json'}]}", "gone.json"},
  };
  put_game(shell);
  put(shell, "outside/c.prowl.json", HEADER CORRIDOR "]}");
  put(shell, "game/inner/c.prowl.json", HEADER CORRIDOR "]}");
  put(shell, "game/inner/prowl-project.json", PROJECT "'levels': ['c.prowl.json']}");
  expect_script(shell, "ln -s ../outside game/away");
  for (int i = 0; i < COUNT_OF(cases); i++) {
    put(shell, PROJECT_FILE, cases[i][0]);
    expect_refusal(shell, "build game", cases[i][1]);
    expect_refusal(shell, "test game", cases[i][1]);
  }
}

static void test_unsound_exports(Shell *shell, gconstpointer data) {
#define SECOND(to) "{'format': 'svg', 'to': '" to "'}"
  static const char *const cases[][2] = {
      {"{'format': 'doom', 'to': '{name}.wad'}",
       "exports[1]: “format” must be one of runtime, baked, "},
      {SECOND("../{name}.svg"), "leaves the project’s folder"},
      {SECOND("away/{name}.svg"), "through a link"},
      {SECOND("map.svg"), "would both be written to “map.svg”"},
      {SECOND("out/{name}.json"), "another export writes “out/a.json” too"},
      {SECOND("here/out/{name}.json"), "another export writes"},
      {SECOND("out/{name}.json/map.svg"), "“out/a.json” would be both a file and a folder"},
      {SECOND("levels"), "both a file and a folder"},
      {SECOND("levels/{name}.prowl.json"), "the project’s own “levels/a.prowl.json”"},
      {SECOND("here/lamp.prowl.json"), "the project’s own “lamp.prowl.json”"},
      {SECOND("soft-{name}"), "the project’s own “run.replay.json”"},
      {SECOND("hard-{name}"), "the project’s own “prowl-project.json”"},
      {SECOND("{name}/prowl-project.json"), "the project’s own “prowl-project.json”"},
  };
  put_game(shell);
  expect_script(shell, "mkdir outside; cd game; ln -s ../outside away; ln -s . here;"
                       "ln -s run.replay.json soft-b");
  for (int i = 0; i < COUNT_OF(cases); i++) {
    g_autofree char *text = g_strdup_printf(
        PROJECT LEVELS LIBRARY KEPT("won") ", 'exports': [{'format': 'baked', 'to': "
                                           "'out/{name}.json'}, %s]}",
        cases[i][0]);
    put(shell, PROJECT_FILE, text);
    expect_script(shell, "ln -f " PROJECT_FILE " game/hard-b");
    expect_refusal(shell, "build game", cases[i][1]);
  }
  put(shell, "game/a.prowl.json", HEADER CORRIDOR "]}");
  put(shell, PROJECT_FILE,
      PROJECT "'levels': ['levels/a.prowl.json', 'a.prowl.json'], " EXPORT("out/{name}") "}");
  expect_refusal(shell, "build game", "“levels/a.prowl.json” and “a.prowl.json” would both");
}

#define AWAIT                                                                                      \
  "await() { timeout 120 sh -c \"until $1; do sleep 0.05; done\" || { cat ../log; exit 1; }; };"

/* Each step waits for a line that only a flush can deliver. The last counts the builds. */
static void test_watch(Shell *shell, gconstpointer data) {
  put_game(shell);
  put(shell, "c", HEADER CORRIDOR "]}");
  expect_script(
      shell,
      AWAIT "\"$0\" build game --watch >log 2>&1 & trap \"kill $!\" EXIT; cd game;"
            "await 'grep -q \"2 built\" ../log';"
            "sed -i 's/\"sense_radius\": 1/\"sense_radius\": 1.25/' prowl-project.json;"
            "await 'grep -qs 1.25 out/a.json';"
            "cp prowl-project.json ../good; echo { >../bad; mv ../bad prowl-project.json;"
            "await 'grep -q prowl-project.json: ../log';"
            "sed 's|\"levels\": .|&\"new/c.prowl.json\", |' ../good >../more; mv ../more "
            "prowl-project.json;"
            "await 'grep -q new/c.prowl.json ../log';"
            "mkdir ../new; cp ../c ../new/c.prowl.json; mv ../new .; await 'test -e out/c.json';"
            "sed -i s/Dim/Bright/ lamp.prowl.json; await 'grep -q Bright out/b.json';"
            "sed -i 's/5, 0/6, 0/' new/c.prowl.json; await 'grep -qF \"[6, 0]\" out/c.json';"
            "trap - EXIT; kill $!; wait $!; test $(grep -c ^Levels: ../log) = 5");
}

/* The second level never has its output, which must set off no build. */
static void test_watch_restores(Shell *shell, gconstpointer data) {
  put_game(shell);
  put(shell, "game/levels/b.prowl.json", HEADER "'entities': []}");
  expect_script(
      shell, AWAIT
      "\"$0\" build game --watch >log 2>&1 & trap \"kill $!\" EXIT; cd game;"
      "await 'grep -q \"1 built\" ../log'; mv out/a.json ../old; await 'cmp -s ../old out/a.json';"
      "mv out ../gone; await 'cmp -s ../old out/a.json';"
      "trap - EXIT; kill $!; wait $!; test $(grep -c ^Levels: ../log) = 3");
}

static void test_check_prefab(Shell *shell, gconstpointer data) {
  put_game(shell);
  expect_output(shell, "check game/lamp.prowl.json", "game/lamp.prowl.json: no problems\n");
  expect_script(shell, "cp game/lamp.prowl.json game/unlisted");
  g_assert_cmpint(run(shell, "check game/unlisted"), ==, 1);
  assert_contains(shell->out, "[no-player]");
  put(shell, "game/lamp.prowl.json",
      HEADER "'entities': [{'id': 1, 'type': 'clark', 'position': [1, 0]}]}");
  g_assert_cmpint(run(shell, "check game/lamp.prowl.json"), ==, 1);
  assert_contains(shell->out, "[unknown-type]");
}

static void test_test(Shell *shell, gconstpointer data) {
  put_game(shell);
  expect_output(shell, "test game",
                "levels/a.prowl.json: pass: won by run.replay.json\n"
                "run.replay.json: pass: the outcome is “won” at tick 51\n"
                "levels/b.prowl.json: pass: solved");
  assert_contains(shell->out, "\nTests: 3 passed, 0 failed\n");

  g_assert_cmpint(run(shell, "test game --time-limit 0"), ==, 1);
  assert_contains(shell->out, "levels/a.prowl.json: pass");
  assert_contains(shell->out, "levels/b.prowl.json: FAIL: no way to win was found");
  put(shell, "game/levels/b.prowl.json", HEADER "'entities': [" PLAYER "]}");
  g_assert_cmpint(run(shell, "test game"), ==, 1);
  assert_contains(shell->out, "[no-goal]\nlevels/b.prowl.json: FAIL");
  put(shell, "game/levels/b.prowl.json",
      HEADER "'properties': {'endless': true}, 'entities': [" PLAYER "]}");
  g_assert_cmpint(run(shell, "test game"), ==, 0);

  put(shell, PROJECT_FILE, PROJECT LEVELS LIBRARY KEPT("lost") "}");
  g_assert_cmpint(run(shell, "test game"), ==, 1);
  assert_contains(shell->out,
                  "run.replay.json: FAIL: the outcome is “won” at tick 51, and not “lost”");
  put(shell, PROJECT_FILE, PROJECT LEVELS KEPT("won") "}");
  g_assert_cmpint(run(shell, "test game"), ==, 1);
  assert_contains(
      shell->out,
      "[unknown-type]\nlevels/a.prowl.json: FAIL: it has 1 error\nrun.replay.json: FAIL");
  put(shell, PROJECT_FILE, PROJECT KEPT("won") "}");
  expect_failure(shell, "test game", 2, "tests[0]: “levels/a.prowl.json” is not one of");
  put_game(shell);
  expect_script(shell, "rm game/run.replay.json");
  expect_failure(shell, "test game", 2, "run.replay.json");
}

static void test_kept_runs(Shell *shell, gconstpointer data) {
  put_game(shell);
  expect_script(shell, "cd game; \"$0\" solve levels/a.prowl.json -o run.replay.json;"
                       "sed -i 's/3, 4/2, 5/' levels/a.prowl.json");
  expect_output(shell, "test game", "levels/a.prowl.json: pass: won by run.replay.json\n");

  /* It starts beside the treasure, so it holds as a test but proves nothing. */
  put(shell, "game/run.replay.json",
      REPLAY "'start': [4, 0], 'inputs': [{'ticks': 9, 'move': [1, 0]}]}");
  g_assert_cmpint(run(shell, "test game --time-limit 0"), ==, 1);
  assert_contains(shell->out, "levels/a.prowl.json: FAIL: no way to win");
  assert_contains(shell->out, "run.replay.json: pass");
}

static void test_unknown_members(Shell *shell, gconstpointer data) {
  put(shell, PROJECT_FILE,
      PROJECT "'$schema': 'x', 'exprots': [], 'types': {'clerk': {'kind': 'guard', 'sped': 2, "
              "'look': {'shine': 1}}}}");
  for (int i = 0; i < 2; i++) {
    g_assert_cmpint(run(shell, i ? "test game" : "build game"), ==, 0);
    g_assert_cmpstr(
        shell->err, ==,
        "prowl-project.json: warning: The project: “exprots” is ignored. Should it be “exports”? "
        "[unknown-member]\n"
        "prowl-project.json: warning: The type “clerk”: “sped” is ignored. Should it be “speed”? "
        "[unknown-member]\n"
        "prowl-project.json: warning: The type “clerk” has “look.shine”, which the game ignores "
        "[unknown-member]\n");
  }
}

static void test_expect(Shell *shell, gconstpointer data) {
#define SIMULATE "simulate game/levels/a.prowl.json --replay game/run.replay.json "
  put_game(shell);
  expect_output(shell, SIMULATE "--expect won", "{'outcome': 'won', 'ticks': 51");
  g_assert_cmpint(run(shell, SIMULATE "--expect lost"), ==, 1);
  assert_contains(shell->out, "\"outcome\": \"won\"");
  assert_contains(shell->err, "the outcome is “won”, and not “lost”");
  g_assert_cmpint(run(shell, SIMULATE "--expect lost --ticks 50"), ==, 1);
  g_assert_cmpint(run(shell, SIMULATE "--expect won --ticks 50"), ==, 1);
  expect_failure(shell, SIMULATE "--expect running", 2, "--expect must be won or lost");
}

static void test_unknown_type(Shell *shell, gconstpointer data) {
  static const char *const commands[] = {"simulate lone", "solve lone --report -o out",
                                         "export lone --format svg -o out"};
  put(shell, "lone",
      HEADER CORRIDOR ", {'id': 8, 'type': 'clerk', 'position': [3, 4], 'speed': 1}]}");
  for (int i = 0; i < COUNT_OF(commands); i++)
    expect_failure(shell, commands[i], 1, "the type “clerk”, which can’t be found");
  expect_script(shell, "test ! -e out");
  g_assert_cmpint(run(shell, "check lone --json"), ==, 1);
  assert_contains(shell->out, "\"code\": \"unknown-type\", \"severity\": \"error\", \"entity\": 8");
  g_assert_cmpint(run(shell, "format lone"), ==, 0);
  assert_contains(shell->out,
                  "{\"id\": 8, \"type\": \"clerk\", \"position\": [3, 4], \"speed\": 1}");
}

static void test_output_spares_the_project(Shell *shell, gconstpointer data) {
  static const char *const commands[] = {"format", "solve", "export --format baked"};
  put_game(shell);
  expect_script(shell, "ln -s game/lamp.prowl.json link");
  for (int i = 0; i < 2 * COUNT_OF(commands); i++) {
    g_autofree char *line = g_strdup_printf("%s game/levels/b.prowl.json -o %s", commands[i / 2],
                                            i % 2 ? "link" : PROJECT_FILE);
    expect_refusal(shell, line, "would replace the input");
  }
  put(shell, "game/lamp.prowl.json",
      HEADER "'entities': [{'id': 1, 'type': 'clerk', 'position': [1, 0]}]}");
  expect_output(shell, "format game/lamp.prowl.json -o link", "");
}

static void test_templates(Shell *shell, gconstpointer data) {
  expect_output(shell, "new --project a/starter", "");
  expect_output(shell, "test a/starter", "levels/first-mission.prowl.json: pass: solved");
  expect_refusal(shell, "new --project a/starter", "prowl-project.json already exists");
  expect_refusal(shell, "new --project b --template maze", "\"starter\", \"night-work\"");
  put(shell, "b/levels/docks.prowl.json", "mine");
  expect_refusal(shell, "new --project b --template night-work", "docks.prowl.json already exists");

  expect_output(shell, "new --project sample --template night-work", "");
  g_autofree char *script = g_strdup_printf("diff -r sample '%s/../data/projects/night-work'",
                                            g_test_get_dir(G_TEST_DIST));
  expect_script(shell, script);
  expect_output(shell, "test sample", "levels/warehouse.prowl.json: pass");
  assert_contains(shell->out, "Tests: 5 passed, 0 failed");
  g_assert_null(strstr(shell->out, "warning"));
  expect_output(shell, "build sample", "exports/warehouse.baked.prowl.json: written");
}

/* Its guard sees 6 m by its type, and 1 m where a copy overrides that. */
static void test_version_1(Shell *shell, gconstpointer data) {
  g_autofree char *script =
      g_strdup_printf("cp -r '%s/support/fixtures/project-v1' game", g_test_get_dir(G_TEST_DIST));
  expect_script(shell, script);
  expect_output(shell, "test game", "levels/hall.prowl.json: pass");
  assert_contains(shell->out, "Tests: 3 passed, 0 failed");
  expect_output(shell, "build game", "game/hall.json: written");
  expect_script(shell, "grep '\"id\": 4,.*\"position\": .3, 3.,.*\"sense_radius\": 1,' game/game/*;"
                       "grep '\"id\": 5,.*\"sense_radius\": 6,.*\"rank\": 2' game/game/*");
}

static void test_playtest(Shell *shell, gconstpointer data) {
  put(shell, "easy.prowl.json", HEADER CORRIDOR "]}");
  expect_output(shell, "playtest easy.prowl.json --players 3 --skill novice --replays runs/new",
                "{\"players\": 3, \"wins\": 3, \"unseen_wins\": 3, \"median_ticks\": ");
  expect_script(
      shell,
      "ls runs/new/*.replay.json | wc -l | grep -x 3 &&"
      "\"$0\" simulate easy.prowl.json --replay runs/new/novice-0003.replay.json --expect won");
  g_assert_cmpint(
      run(shell, "playtest easy.prowl.json --players 2 --skill novice --replays runs/new"), ==, 0);
  assert_contains(shell->err, "novice-0003.replay.json and any after it are left");
  put(shell, "runs/new/torn.replay.json", "{");
  g_assert_cmpint(run(shell, "playtest easy.prowl.json --testers runs/new --report"), ==, 0);
  assert_contains(shell->out, "{\"players\": 3, \"wins\": 3, ");
  assert_contains(shell->out, "\"caught_by\": [], \"margin\": 0.281, ");
  assert_contains(shell->err, "Skipped torn.replay.json: ");

  put(shell, "hard.prowl.json",
      HEADER CORRIDOR ", {'id': 9, 'kind': 'guard', 'position': [0.5, 0]}]}");
  expect_output(shell, "playtest hard.prowl.json --players 2",
                "{\"players\": 2, \"wins\": 0, \"unseen_wins\": 0, \"median_ticks\": 0, "
                "\"caught_by\": [{\"entity\": 9, \"count\": 2}]}\n");
  expect_failure(shell, "playtest easy.prowl.json --skill godlike", 2, "godlike");
  expect_failure(shell, "playtest easy.prowl.json --players 0", 2, "--players");
  expect_failure(shell, "tune easy.prowl.json --target 50 -o easy.prowl.json", 2,
                 "easy.prowl.json");
  g_assert_cmpint(run(shell, "tune easy.prowl.json --target 50 --players 4"), ==, 1);
  assert_contains(shell->out, "100% of the simulated players win now\nSmall changes");
}

static void test_wanted_win_rate(Shell *shell, gconstpointer data) {
  put(shell, PROJECT_FILE, PROJECT LEVELS "'name': 'Rates'}");
  put(shell, "game/levels/a.prowl.json", HEADER "'win_rate': [90, 100], " CORRIDOR "]}");
  put(shell, "game/levels/b.prowl.json", HEADER "'win_rate': [20, 60], " CORRIDOR "]}");
  g_assert_cmpint(run(shell, "test game"), ==, 1);
  assert_contains(shell->out,
                  "a.prowl.json: pass: 100% of average simulated players win; 90% to 100% should");
  assert_contains(shell->out, "b.prowl.json: FAIL: 100% of average");
  assert_contains(shell->out, "3 passed, 1 failed");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD("build", test_build);
  ADD("baked-has-properties", test_baked_has_properties);
  ADD("one-name-for-two-kinds", test_one_name_for_two_kinds);
  ADD("folder-cannot-be-made", test_folder_cannot_be_made);
  ADD("build-without-a-cache", test_build_without_a_cache);
  ADD("build-in-chinese", test_build_in_chinese);
  ADD("level-with-errors", test_level_with_errors);
  ADD("campaign-page", test_campaign_page);
  ADD("unsound-projects", test_unsound_projects);
  ADD("unsound-exports", test_unsound_exports);
  ADD("watch", test_watch);
  ADD("watch-restores", test_watch_restores);
  ADD("check-prefab", test_check_prefab);
  ADD("test", test_test);
  ADD("playtest", test_playtest);
  ADD("wanted-win-rate", test_wanted_win_rate);
  ADD("kept-runs", test_kept_runs);
  ADD("unknown-members", test_unknown_members);
  ADD("expect", test_expect);
  ADD("unknown-type", test_unknown_type);
  ADD("output-spares-the-project", test_output_spares_the_project);
  ADD("templates", test_templates);
  ADD("version-1", test_version_1);
  return g_test_run();
}
