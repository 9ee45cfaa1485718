/* The exported page, in Chromium, against the native simulation. */
#include "formats/html/browser.h"
#include "formats/html/campaign.h"
#include "formats/html/contents.h"
#include "formats/html/pictures.h"
#include "modes/crossing/sim/crossing.h"
#include "modes/disks/sim/disks.h"
#include "play/replay-check.h"
#include "support/heists.h"

enum { RANDOM_LEVELS = 4, RANDOM_TICKS = 1500 };

#define TINY "64x48,calm"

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
      status->verdict.outcome == OUTCOME_RUNNING ? "" : game_of(level->mode)->hud->explain(world));
  world_free(world);

  g_autofree char *text = replay_to_text(replay);
  add_page(script, level, replay->seed);
  add_file_step(script, "replay", text);
  add_steps(script, "print tick,hash,story,advice");
}

static void test_stored_replays(Browser *browser) {
  g_autoptr(GPtrArray) script = script_new(TINY);
  g_autoptr(GString) expected = g_string_new(NULL);
  static const char *const names[] = {"first-steps", "museum-heist", "bank-heist", "nine-rooms",
                                      "open-yard"};
  for (int i = 0; i < COUNT_OF(names); i++) {
    g_autoptr(Level) level = level_load_template(names[i], NULL);
    g_autoptr(Replay) replay = stored_replay(names[i]);
    add_game(script, expected, level, replay, NULL);
  }
  g_autofree char *output = browse(browser, script);
  g_assert_cmpstr(output, ==, expected->str);
}

static void test_random_play(Browser *browser) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(7);
  g_autoptr(GPtrArray) script = script_new(TINY);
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
  g_autofree char *output = browse(browser, script);
  g_assert_cmpstr(output, ==, expected->str);
}

/* Plays in the page, and returns the native world that the saved replay leads to. */
static World *play_and_save(Browser *browser, const char *screen, const Level *level,
                            const char *steps) {
  g_autoptr(GPtrArray) script = script_new(screen);
  g_autoptr(GFile) file = test_file("saved" REPLAY_SUFFIX, NULL);
  add_page(script, level, 41);
  add_steps(script, steps);
  add_step(script, "save", g_file_peek_path(file));
  add_steps(script, "print tick,hash");
  g_autofree char *output = browse(browser, script);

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

/* The keys lead east to the first treasure, and after a click on a button north to the second. */
static void test_walking(Browser *browser) {
  g_autoptr(Level) level =
      test_level("", "{'id': 1, 'kind': 'player', 'position': [44, 44]},"
                     "{'id': 2, 'kind': 'treasure', 'position': [49.5, 44]},"
                     "{'id': 3, 'kind': 'treasure', 'position': [49.5, 49.5]}");
  World *world = play_and_save(
      browser, DESK ",heard", level,
      "press Enter hold KeyS run 5 release KeyS press Escape push restart "
      "hold KeyD hold Space run 60 release Space release KeyD check sounds>0 "
      "push mute do sounds=0 hold Space hold KeyW await #card.end apart card,tools release Space "
      "check sounds==0");
  g_assert_cmpint(world->status->verdict.outcome, ==, OUTCOME_WON);
  world_free(world);
}

static Level *stealth_level(void) {
  return test_level(
      "'rules': {'throws': 5, 'dark': true},"
      "'triggers': [{'on': 'start', 'do': 'show-message', 'text': 'Keep to the dark, and mind the "
      "guards. They see farther than you think.'}],",
      "{'id': 1, 'kind': 'player', 'position': [0, 0]},"
      "{'id': 2, 'kind': 'switch', 'position': [0, 1], 'triggers': [{'do': 'add-score'}]},"
      "{'id': 3, 'kind': 'wall', 'points': [[-9, 9], [-8, 9]], 'barrier': 'low'},"
      "{'id': 4, 'kind': 'treasure', 'position': [-9, -9]},"
      "{'id': 5, 'kind': 'exit', 'points': [[9, -9], [9, -8], [8, -8]]}");
}

/* The player has used the switch once, thrown twice, and now crouches. */
static void assert_stealth(const PatrolWorld *patrol) {
  g_assert_cmpint(patrol->world.status->score, ==, 1);
  g_assert_cmpint(patrol->tally->throws, ==, 2);
  g_assert_true(patrol->player->is_crouching);
}

static void test_stealth_keys(Browser *browser) {
  g_autoptr(Level) level = stealth_level();
  World *world = play_and_save(
      browser, DESK, level,
      "check document.querySelector('canvas').dataset.tick==0 press Enter run 2 "
      "apart counters,clock,tools,message,brief,readout await #callouts>.prompt "
      "click 0.5,0.3 run 2 hold KeyE run 5 release KeyE press KeyF run 2 hold KeyC run 2");
  assert_stealth((PatrolWorld *)world);
  assert_at(((PatrolWorld *)world)->player->last_throw.flight.b, 8, 0);
  world_free(world);
}

static void test_gamepad(Browser *browser) {
  g_autoptr(Level) level = stealth_level();
  World *world = play_and_save(
      browser, DESK, level,
      "button 0 run 2 button 2 button 3 button 9 await #card.menu button 15 await #restart:focus "
      "button 1 run 2 button 3 do pad.axes[1]=1 do pad.buttons[1].pressed=true run 10");
  const PatrolWorld *patrol = (PatrolWorld *)world;
  assert_stealth(patrol);
  g_assert_cmpfloat(patrol->player->body.position.x, ==, 0);
  g_assert_cmpfloat(patrol->player->body.position.y, <, -0.1);
  world_free(world);
}

/* The first finger leads south, and a second one wanders about on the picture meanwhile. */
static void test_touch(Browser *browser) {
  static const char *const screens[] = {"320x568,touch", "568x320,touch"};
  g_autoptr(Level) level = stealth_level();
  for (int i = 0; i < COUNT_OF(screens); i++) {
    World *world = play_and_save(
        browser, screens[i], level,
        "tap go run 2 apart counters,clock,tools,message,brief,readout,stick,sprint,crouch,use "
        "tap use run 2 tap throw run 2 finger 1@0.3,0.6 finger 1@0.3,0.9 run 3 "
        "finger 2@0.7,0.3 finger 2@0.9,0.3 run 3 lift 2 finger 2@#sprint run 3 lift 2 "
        "finger 2@#crouch lift 2 run 3 lift 1 finger 1@#throw finger 1@0.5,0.5 lift 1 run 3");
    const PatrolWorld *patrol = (PatrolWorld *)world;
    Vec2 place = patrol->player->body.position;
    assert_stealth(patrol);
    g_assert_cmpfloat(place.x, ==, 0);
    g_assert_cmpfloat(place.y, <, -0.5);
    g_assert_cmpfloat(patrol->player->last_throw.flight.b.x, <, place.x);
    g_assert_cmpfloat(patrol->player->last_throw.flight.b.y, >, place.y);
    world_free(world);
  }
}

/* The key is let go where the game can't hear it, so the player must stand still afterwards. */
static void test_frame_and_focus(Browser *browser) {
  g_autoptr(Level) level = stealth_level();
  g_autoptr(GPtrArray) script = script_new(DESK ",calm");
  g_autoptr(GFile) file = test_file("saved" REPLAY_SUFFIX, NULL);
  add_export(script, "embed", (ExportJob){.level = level, .seed = NAN});
  add_steps(script,
            "push go hold ArrowDown press Space press PageDown run 5 check-outside scrollY==0 "
            "check document.documentElement.scrollHeight<=innerHeight "
            "outside outside await #card.menu release ArrowDown print tick wait 60 print tick "
            "push go run 20");
  add_step(script, "save", g_file_peek_path(file));
  g_autofree char *output = browse(browser, script);
  g_auto(GStrv) ticks = g_strsplit(output, "\n", -1);
  g_assert_cmpstr(ticks[0], ==, ticks[1]);
  g_autoptr(Replay) replay = replay_load(file, NULL);
  guint paused = g_ascii_strtoull(ticks[0], NULL, 10);
  g_assert_cmpint(g_array_index(replay->inputs, Input, paused - 1).y, ==, -INPUT_FULL);
  g_assert_cmpuint(replay->inputs->len, >=, paused + 20);
  for (guint tick = paused; tick < replay->inputs->len; tick++)
    g_assert_cmpint(g_array_index(replay->inputs, Input, tick).y, ==, 0);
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
static void test_crossing(Browser *browser) {
  g_autoptr(Level) level = level_of_mode("crossing", "'rules': {'time_limit': 0}, 'entities': []");
  World *world = play_and_save(browser, DESK, level,
                               "press Enter press ArrowLeft run 2 press ArrowLeft run 2 "
                               "press Space run 90 click 0.45,0.53 run 150");
  g_assert_cmpint(((CrossingWorld *)world)->ferry->crossings, ==, 1);
  world_free(world);
}

/* A disk that hangs still, 4 m across, in the middle of the field's upper half. The shots after
 * the last one are too late, and must not restart the game. No timer runs, so they can't come later
 * still. */
static void test_disks(Browser *browser) {
  g_autoptr(Level) level = level_of_mode(
      "disks",
      "'rules': {'flights': ["
      " {'round': 1, 'trial': 1, 'pause': 0, 'position': [0, 5], 'velocity': [0, 0], 'size': 4,"
      "  'points': 7}]},"
      " 'entities': [{'id': 1, 'kind': 'field',"
      "  'points': [[-10, -10], [10, -10], [10, 10], [-10, 10]]}]");
  World *world = play_and_save(browser, DESK, level,
                               "do void(setTimeout=()=>0) press Enter run 5 click 0.5,0.75 run 2 "
                               "press Space run 2 click 0.5,0.31 "
                               "await #card.end click #restart press Space press Enter");
  g_assert_cmpint(world->status->score, ==, 7);
  g_assert_cmpint(((DisksWorld *)world)->card->misses, ==, 2);
  world_free(world);
}

static void test_text_stays_text(Browser *browser) {
  g_autoptr(Level) level = test_level(
      "'name': '</script><!--<b>@data@ 巡逻兵', 'briefing': '<img src=x> %s',"
      "'triggers': [{'on': 'start', 'do': 'show-message', 'text': '<i>小心</i> &amp;'}],",
      FAR_PLAYER);
  g_autoptr(GPtrArray) script = script_new(DESK ",calm");
  add_page(script, level, NAN);
  add_steps(script, "print heading,story press Enter run 2 print message");
  add_step(script, "screen", DESK ",no-webgl");
  add_page(script, level, NAN);
  add_steps(script, "print story");
  g_autofree char *output = browse(browser, script);
  g_assert_cmpstr(output, ==,
                  "</script><!--<b>@data@ 巡逻兵|<img src=x> %s\n<i>小心</i> &amp;\n"
                  "It needs WebGL 2, which this browser lacks or has turned off\n");
}

static void test_long_texts(Browser *browser) {
  g_autofree char *words = g_strnfill(900, 'W');
  g_autofree char *members = g_strdup_printf("'name': '%s', 'briefing': '%s',", words, words);
  g_autoptr(Level) level = test_level(members, FAR_PLAYER);
  g_autoptr(GPtrArray) script = script_new("320x568,calm");
  add_page(script, level, NAN);
  add_steps(script, "apart go,tools check card.scrollHeight==card.clientHeight "
                    "check card.offsetTop>=tools.offsetTop+tools.offsetHeight");
  g_free(browse(browser, script));
}

static void add_replay_members(GPtrArray *script, const char *step, const char *members) {
  g_autofree char *text = g_strdup_printf("{'format': 'prowl-replay', 'version': 1, %s}", members);
  g_autofree char *json = json_quotes(text);
  add_file_step(script, step, json);
}

static void test_wrong_replays(Browser *browser) {
  static const char *const refused[][2] = {
      {"'inputs': [", "is not a replay"},
      {"'inputs': [{'ticks': -1}]", "is not a replay"},
      {"'inputs': [{'ticks': 1, 'move': [1]}]", "is not a replay"},
      {"'seed': 99, 'inputs': []", "another seed"},
      {"'start': [1, 1], 'inputs': []", "another start"},
      {"'level_hash': '00', 'inputs': []", "another level"},
  };
  g_autoptr(Level) level = test_level("", FAR_PLAYER);
  g_autoptr(GPtrArray) script = script_new(DESK ",calm");
  add_page(script, level, NAN);
  for (int i = 0; i < COUNT_OF(refused); i++) {
    g_autofree char *message = g_strdup_printf(
        "#warning:has-text('“%u" REPLAY_SUFFIX "”'):has-text('%s')", script->len, refused[i][1]);
    add_replay_members(script, "choose", refused[i][0]);
    add_step(script, "await", message);
  }
  g_autoptr(Replay) other = replay_new();
  World *world = build_world(level, other);
  g_array_set_size(other->inputs, 9);
  memset(other->inputs->data, 0, 9 * sizeof(Input));
  for (int tick = 0; tick <= 9; tick++) /* so only the first is right */
    record_hash(other, world);
  world_free(world);
  for (other->rules_version = RULES_VERSION; other->rules_version >= RULES_VERSION - 1;
       other->rules_version--) {
    g_autofree char *text = replay_to_text(other);
    add_file_step(script, "replay", text);
    add_steps(script, "print tick,advice");
  }
  g_autofree char *output = browse(browser, script);
  g_assert_cmpstr(output, ==,
                  "9|This run first differs from its recording at tick 1\n"
                  "9|This replay was recorded under another version of the rules. It first differs "
                  "at tick 1\n");
}

static void test_a_replay_keeps_the_run(Browser *browser) {
  g_autoptr(Level) level = test_level("", FAR_PLAYER);
  g_autoptr(GPtrArray) script = script_new(DESK ",calm");
  add_page(script, level, NAN);
  add_steps(script, "press Enter hold KeyW run 10 release KeyW press Escape print tick,hash");
  add_replay_members(script, "choose", "'inputs': [{'ticks': 9000, 'move': [1, 0]}]");
  add_steps(script, "run 2 await #watched:has-text('replay.json') push stop print tick,hash");
  g_autofree char *output = browse(browser, script);
  g_auto(GStrv) lines = g_strsplit(output, "\n", -1);
  g_assert_cmpstr(lines[0], ==, lines[1]);
}

/* The message lasts for seven seconds of play, and the pause for a minute. */
static void test_a_message_outlasts_a_pause(Browser *browser) {
  g_autoptr(Level) level = test_level(
      "'triggers': [{'on': 'start', 'do': 'show-message', 'text': 'Hush'}],", FAR_PLAYER);
  g_autoptr(GPtrArray) script = script_new(DESK ",calm");
  add_page(script, level, NAN);
  add_steps(script, "wait 600 press Enter run 2 press Escape wait 3600 print said press Escape "
                    "run 360 print message run 60 press Escape print message,said");
  g_autofree char *output = browse(browser, script);
  g_assert_cmpstr(output, ==, "Hush\nHush\n|\n");
}

static void test_a_run_outlasts_its_recording(Browser *browser) {
  g_autoptr(Level) level = test_level("", FAR_PLAYER);
  g_autoptr(GPtrArray) script = script_new(DESK ",calm,short-tape");
  g_autoptr(GFile) file = test_file("saved" REPLAY_SUFFIX, NULL);
  add_page(script, level, NAN);
  for (int i = 0; i < 2; i++) {
    add_steps(script, "push go run 40");
    add_step(script, "save", g_file_peek_path(file));
    add_steps(script, "print heading,warning");
  }
  g_autofree char *output = browse(browser, script);
  g_assert_cmpstr(output, ==, "Paused|\nPaused|A replay holds only the first two hours of a run\n");
  g_autoptr(Replay) replay = replay_load(file, NULL);
  g_assert_cmpuint(replay->inputs->len, ==, 60);
}

/* As an editor on Windows leaves it, and with all of a game's commands. */
static void test_foreign_replay(Browser *browser) {
  g_autoptr(Level) level = stealth_level();
  g_autofree char *text =
      json_quotes("\xef\xbb\xbf{'format': 'prowl-replay', 'version': 2,\r\n'inputs': [\r\n"
                  "{'ticks': 3, 'place': [4, 4], 'noise': [1, 1], 'loudness': 2},\r\n"
                  "{'ticks': 3, 'trigger': 1, 'trigger_owner': 2}]}\r\n");
  g_autoptr(Replay) replay = replay_parse(strchr(text, '{'), -1, "text", NULL);
  g_autoptr(GPtrArray) script = script_new(TINY);
  g_autoptr(GString) expected = g_string_new(NULL);
  add_game(script, expected, level, replay, NULL);
  add_file_step(script, "replay", text);
  add_steps(script, "print tick,hash,story,advice await dd:text-is('1')");
  g_autofree char *output = browse(browser, script);
  g_autofree char *twice = g_strconcat(expected->str, expected->str, NULL);
  g_assert_cmpstr(output, ==, twice);
}

typedef struct {
  const char *path;
  void (*run)(Browser *browser);
  Browser *browser;
} Case;

static void run_in_browser(gconstpointer data) {
  const Case *test = data;
  g_autoptr(Level) level = awkward_level();
  const char *refusal = export_html_refuse(level);
  if (refusal)
    g_test_skip(refusal);
  else if (have_program("chromium") && have_node_package("playwright-core"))
    test->run(test->browser);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  Browser browser = {0};
  const Case cases[] = {
      {"/page/stored-replays", test_stored_replays, &browser},
      {"/page/random-play", test_random_play, &browser},
      {"/page/walking", test_walking, &browser},
      {"/page/stealth-keys", test_stealth_keys, &browser},
      {"/page/crossing", test_crossing, &browser},
      {"/page/disks", test_disks, &browser},
      {"/page/text-stays-text", test_text_stays_text, &browser},
      {"/page/long-texts", test_long_texts, &browser},
      {"/page/wrong-replays", test_wrong_replays, &browser},
      {"/page/a-replay-keeps-the-run", test_a_replay_keeps_the_run, &browser},
      {"/page/gamepad", test_gamepad, &browser},
      {"/page/touch", test_touch, &browser},
      {"/page/frame-and-focus", test_frame_and_focus, &browser},
      {"/page/campaign", test_campaign, &browser},
      {"/page/size", test_size, &browser},
      {"/page/secrets", test_secrets, &browser},
      {"/page/changed-campaign", test_changed_campaign, &browser},
      {"/page/a-message-outlasts-a-pause", test_a_message_outlasts_a_pause, &browser},
      {"/page/a-run-outlasts-its-recording", test_a_run_outlasts_its_recording, &browser},
      {"/page/foreign-replay", test_foreign_replay, &browser},
      {"/page/upright-range", test_upright_range, &browser},
      {"/page/pictures", test_pictures, &browser},
  };
  for (int i = 0; i < COUNT_OF(cases); i++)
    g_test_add_data_func(cases[i].path, &cases[i], run_in_browser);
  int status = g_test_run();
  browser_close(&browser);
  return status;
}
