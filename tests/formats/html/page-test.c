/* The exported page, in Chromium, against the native simulation. */
#include "formats/exports.h"
#include "modes/crossing/sim/crossing.h"
#include "modes/disks/sim/disks.h"
#include "play/replay-check.h"
#include "support/heists.h"

enum { RANDOM_LEVELS = 4, RANDOM_TICKS = 1500 };

/* The arguments of browse.js. */
static GPtrArray *script_new(void) {
  GPtrArray *script = g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_add(script, g_strdup("node"));
  g_ptr_array_add(script, g_test_build_filename(G_TEST_DIST, "formats/html", "browse.js", NULL));
  return script;
}

static void add_step(GPtrArray *script, const char *step, const char *value) {
  g_ptr_array_add(script, g_strdup(step));
  g_ptr_array_add(script, g_strdup(value));
}

static void add_steps(GPtrArray *script, const char *steps) {
  g_auto(GStrv) words = g_strsplit(steps, " ", -1);
  for (char **word = words; *word; word += 2)
    add_step(script, word[0], word[1]);
}

static GFile *file_for_next_step(const GPtrArray *script, const char *suffix, const char *text) {
  g_autofree char *name = g_strdup_printf("%u%s", script->len, suffix);
  return test_file(name, text);
}

static void add_page(GPtrArray *script, const Level *level, double seed) {
  g_autoptr(GFile) file = file_for_next_step(script, ".html", NULL);
  g_autoptr(GError) error = NULL;
  g_auto(GStrv) notes = export_to_file(export_format_find("html"),
                                       (ExportJob){.level = level, .seed = seed}, file, &error);
  g_assert_no_error(error);
  add_step(script, "open", g_file_peek_path(file));
}

static void add_file_step(GPtrArray *script, const char *step, const char *text) {
  g_autoptr(GFile) file = file_for_next_step(script, REPLAY_SUFFIX, text);
  add_step(script, step, g_file_peek_path(file));
}

static char *browse(GPtrArray *script) {
  char *output = NULL;
  g_ptr_array_add(script, NULL);
  if (run_program((const char *const *)script->pdata, &output) != 0)
    g_error("browse.js failed:\n%s", output);
  return output;
}

static World *build_world(const Level *level, const Replay *replay) {
  PlayOptions options = replay_options(replay);
  World *world = game_of(level->mode)->build(level, &options, NULL);
  g_assert_nonnull(world);
  return world;
}

static void record_hash(Replay *replay, const World *world) {
  guint32 hash = world_hash(world) & REPLAY_HASH_MASK;
  g_array_append_val(replay->hashes, hash);
}

/* Walks at random, and now and then clicks on an actor. */
static Input next_input(Input input, const World *world, GRand *rand) {
  if (g_rand_int_range(rand, 0, 20) == 0) {
    input = test_random_input(rand);
    input.unseen = g_rand_int_range(rand, 0, 3) > 0;
    input.crouch = g_rand_int_range(rand, 0, 4) == 0;
  }
  input = input_held(input);
  input.use = g_rand_int_range(rand, 0, 12) == 0;
  if (g_rand_int_range(rand, 0, 12) == 0) {
    Actor actor = world->class->actor(world, g_rand_int_range(rand, 0, world->actor_count));
    input.click = aim_at_place(actor.position);
    input.click.actor = MAX(actor.id, 0);
    input.throw_at = aim_at_place(actor.position);
  }
  return input;
}

/* The page compares every tick's hash with the replay's, and has advice if one differs. */
static void add_game(GPtrArray *script, GString *expected, const Level *level, Replay *replay,
                     GRand *rand) {
  World *world = build_world(level, replay);
  const WorldStatus *status = world->status;
  guint ticks = replay->inputs->len ? replay->inputs->len : RANDOM_TICKS;
  Input input = {0};
  g_array_set_size(replay->hashes, 0);
  record_hash(replay, world);
  for (guint tick = 0; tick < ticks && status->verdict.outcome == OUTCOME_RUNNING; tick++) {
    if (tick == replay->inputs->len) {
      input = next_input(input, world, rand);
      g_array_append_val(replay->inputs, input);
    }
    world_tick(world, g_array_index(replay->inputs, Input, tick));
    record_hash(replay, world);
  }
  g_string_append_printf(
      expected, "%d|%016" G_GINT64_MODIFIER "x|%s|\n", status->tick, world_hash(world),
      status->verdict.outcome == OUTCOME_RUNNING ? "" : game_of(level->mode)->explain(world));
  world_free(world);

  g_autofree char *text = replay_to_text(replay);
  add_page(script, level, replay->seed);
  add_file_step(script, "replay", text);
  add_steps(script, "print tick,hash,story,advice");
}

static void test_stored_replays(void) {
  g_autoptr(GPtrArray) script = script_new();
  g_autoptr(GString) expected = g_string_new(NULL);
  static const char *const names[] = {"first-steps", "museum-heist", "bank-heist", "nine-rooms",
                                      "open-yard"};
  for (int i = 0; i < COUNT_OF(names); i++) {
    g_autoptr(Level) level = level_load_template(names[i], NULL);
    g_autofree char *name = g_strconcat(names[i], REPLAY_SUFFIX, NULL);
    g_autoptr(GFile) file =
        g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "support/fixtures", name, NULL));
    g_autoptr(Replay) replay = replay_load(file, NULL);
    add_game(script, expected, level, replay, NULL);
  }
  g_autofree char *output = browse(script);
  g_assert_cmpstr(output, ==, expected->str);
}

static void test_random_play(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(7);
  g_autoptr(GPtrArray) script = script_new();
  g_autoptr(GString) expected = g_string_new(NULL);
  g_autoptr(GPtrArray) levels = bundled_levels();
  g_ptr_array_add(levels, awkward_level());
  for (int i = 0; i < RANDOM_LEVELS; i++)
    g_ptr_array_add(levels, i % 2 ? test_random_heist(rand) : test_random_level(rand));
  for (guint i = 0; i < levels->len; i++) {
    g_autoptr(Replay) replay = replay_new();
    replay->seed = i - LIMIT_SEED;
    add_game(script, expected, levels->pdata[i], replay, rand);
  }
  g_autofree char *output = browse(script);
  g_assert_cmpstr(output, ==, expected->str);
}

/* Plays in the page, and returns the native world that the saved replay leads to. */
static World *play_and_save(const Level *level, const char *steps) {
  g_autoptr(GPtrArray) script = script_new();
  g_autoptr(GFile) file = test_file("saved" REPLAY_SUFFIX, NULL);
  add_page(script, level, 41);
  add_steps(script, steps);
  add_step(script, "save", g_file_peek_path(file));
  add_steps(script, "print tick,hash");
  g_autofree char *output = browse(script);

  g_autoptr(GError) error = NULL;
  g_autoptr(Replay) replay = replay_load(file, &error);
  g_assert_no_error(error);
  g_assert_cmpfloat(replay->seed, ==, 41);
  g_assert_nonnull(replay->level_hash);
  g_assert_cmpuint(replay->hashes->len, ==, replay->inputs->len + 1);
  World *world = build_world(level, replay);
  ReplayCheck check = replay_check_begin(replay, level);
  replay_check_state(&check, replay, world);
  for (guint tick = 0; tick < replay->inputs->len; tick++) {
    world_tick(world, g_array_index(replay->inputs, Input, tick));
    replay_check_state(&check, replay, world);
  }
  g_autofree char *warning = replay_check_describe(&check);
  g_assert_cmpstr(warning, ==, NULL);
  g_autofree char *native =
      g_strdup_printf("%d|%016" G_GINT64_MODIFIER "x\n", world->status->tick, world_hash(world));
  g_assert_cmpstr(output, ==, native);
  return world;
}

/* The keys lead east to the first treasure, and only a drag leads north to the second. */
static void test_walking(void) {
  g_autoptr(Level) level =
      test_level("", "{'id': 1, 'kind': 'player', 'position': [44, 44]},"
                     "{'id': 2, 'kind': 'treasure', 'position': [49.5, 44]},"
                     "{'id': 3, 'kind': 'treasure', 'position': [49.5, 49.5]}");
  World *world = play_and_save(level, "press Enter hold KeyS run 5 release KeyS push restart "
                                      "hold KeyD hold Space run 30 release Space release KeyD "
                                      "press Escape await #card press Escape "
                                      "drag 0.5,0.4 drop #keep");
  g_assert_cmpint(world->status->verdict.outcome, ==, OUTCOME_WON);
  world_free(world);
}

static void test_stealth_keys(void) {
  g_autoptr(Level) level = test_level(
      "'rules': {'throws': 5},",
      "{'id': 1, 'kind': 'player', 'position': [0, 0]},"
      "{'id': 2, 'kind': 'switch', 'position': [0, 1], 'triggers': [{'do': 'add-score'}]}");
  World *world = play_and_save(level, "press Enter click 0.5,0.2 run 2 hold KeyE run 5 release "
                                      "KeyE press KeyF run 2 hold KeyC run 2");
  const PatrolWorld *patrol = (PatrolWorld *)world;
  g_assert_cmpint(world->status->score, ==, 1);
  g_assert_cmpint(patrol->tally->throws, ==, 2);
  assert_at(patrol->player->last_throw.flight.b, 8, 0);
  g_assert_true(patrol->player->is_crouching);
  world_free(world);
}

static Level *level_of_mode(const char *mode, const char *members) {
  g_autofree char *text =
      g_strdup_printf("{'format': 'prowl-level', 'version': 1, 'mode': '%s', %s}", mode, members);
  g_autofree char *json = json_quotes(text);
  g_autoptr(GError) error = NULL;
  Level *level = level_parse(json, -1, mode, &error);
  g_assert_no_error(error);
  return level;
}

/* The keys put the figure nearest the boat aboard, and the click is on the boat's bow. */
static void test_crossing(void) {
  g_autoptr(Level) level = level_of_mode("crossing", "'rules': {'time_limit': 0}, 'entities': []");
  World *world = play_and_save(level, "press Enter press ArrowLeft run 2 press ArrowLeft run 2 "
                                      "press Space run 150 click 0.41,0.5 run 150");
  g_assert_cmpint(((CrossingWorld *)world)->ferry->crossings, ==, 1);
  world_free(world);
}

/* A disk that hangs still, 4 m across, in the middle of the field's upper half. */
static void test_disks(void) {
  g_autoptr(Level) level = level_of_mode(
      "disks",
      "'rules': {'flights': ["
      " {'round': 1, 'trial': 1, 'pause': 0, 'position': [0, 5], 'velocity': [0, 0], 'size': 4,"
      "  'points': 7}]},"
      " 'entities': [{'id': 1, 'kind': 'field',"
      "  'points': [[-10, -10], [10, -10], [10, 10], [-10, 10]]}]");
  World *world = play_and_save(
      level, "press Enter run 5 click 0.5,0.75 run 2 press Space run 2 click 0.5,0.25 await #keep");
  g_assert_cmpint(world->status->score, ==, 7);
  g_assert_cmpint(((DisksWorld *)world)->card->misses, ==, 2);
  world_free(world);
}

static void test_text_stays_text(void) {
  g_autoptr(Level) level = test_level(
      "'name': '</script><!--<b>@data@ 巡逻兵',",
      "{'id': 1, 'kind': 'player', 'position': [0, 0]},"
      "{'id': 2, 'kind': 'key', 'name': '</script>', 'position': [3, 0]},"
      "{'id': 3, 'kind': 'key', 'name': 'a/b:\\'c\\'', 'position': [6, 0]},"
      "{'id': 4, 'kind': 'key', 'name': '巡逻兵', 'position': [9, 0]},"
      "{'id': 5, 'kind': 'area', 'points': [[-1, 1], [1, 1], [1, 2], [-1, 2]],"
      " 'triggers': [{'on': 'enter', 'do': 'show-message', 'text': '<i>小心</i> &amp;'}]}");
  g_autoptr(GPtrArray) script = script_new();
  add_page(script, level, NAN);
  /* The message goes after a while, so the step that waits for it is what checks it. */
  add_steps(script, "print title,heading press Enter hold KeyW");
  add_step(script, "await", "#message:text-is('<i>小心</i> &amp;')");
  add_steps(script, "painted |");
  g_autofree char *output = browse(script);
  g_assert_cmpstr(output, ==,
                  "</script><!--<b>@data@ 巡逻兵|</script><!--<b>@data@ 巡逻兵\n"
                  "</script>|a/b:\"c\"|巡逻兵\n");
}

static void add_replay_members(GPtrArray *script, const char *step, const char *members) {
  g_autofree char *text = g_strdup_printf("{'format': 'prowl-replay', 'version': 1, %s}", members);
  g_autofree char *json = json_quotes(text);
  add_file_step(script, step, json);
}

static void test_wrong_replays(void) {
  static const char *const refused[][2] = {
      {"'inputs': [", "is not a replay"},
      {"'inputs': [{'ticks': -1}]", "is not a replay"},
      {"'inputs': [{'ticks': 1, 'move': [1]}]", "is not a replay"},
      {"'seed': 99, 'inputs': []", "another seed"},
      {"'start': [1, 1], 'inputs': []", "another start"},
  };
  g_autoptr(Level) level = test_level("", FAR_PLAYER);
  g_autoptr(GPtrArray) script = script_new();
  add_page(script, level, NAN);
  for (int i = 0; i < COUNT_OF(refused); i++) {
    g_autofree char *message = g_strdup_printf(
        "#message:has-text('“%u" REPLAY_SUFFIX "”'):has-text('%s')", script->len, refused[i][1]);
    add_replay_members(script, "choose", refused[i][0]);
    add_step(script, "await", message);
  }
#define OTHER_RUN "'inputs': [{'ticks': 9}], 'state_hashes': 'AAAAAAAA'"
  add_replay_members(script, "replay", "'rules_version': 2, " OTHER_RUN);
  add_steps(script, "print tick,advice");
  add_replay_members(script, "replay", OTHER_RUN);
  add_steps(script, "print tick,advice");
  g_autofree char *output = browse(script);
  g_assert_cmpstr(output, ==,
                  "9|This run first differs from its recording at tick 1\n"
                  "9|This replay was recorded under another version of the rules. It first differs "
                  "at tick 1\n");
}

static void run_in_browser(gconstpointer test) {
  g_autoptr(Level) level = awkward_level();
  const char *refusal = export_html_refuse(level);
  if (refusal)
    g_test_skip(refusal);
  else if (have_program("chromium") && have_node_package("playwright-core"))
    ((GTestFunc)test)();
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_data_func("/page/stored-replays", test_stored_replays, run_in_browser);
  g_test_add_data_func("/page/random-play", test_random_play, run_in_browser);
  g_test_add_data_func("/page/walking", test_walking, run_in_browser);
  g_test_add_data_func("/page/stealth-keys", test_stealth_keys, run_in_browser);
  g_test_add_data_func("/page/crossing", test_crossing, run_in_browser);
  g_test_add_data_func("/page/disks", test_disks, run_in_browser);
  g_test_add_data_func("/page/text-stays-text", test_text_stays_text, run_in_browser);
  g_test_add_data_func("/page/wrong-replays", test_wrong_replays, run_in_browser);
  return g_test_run();
}
