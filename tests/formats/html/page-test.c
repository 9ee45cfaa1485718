/* The exported page, in Chromium, against the native simulation. */
#include "formats/html/browser.h"
#include "formats/html/campaign.h"
#include "formats/html/contents.h"
#include "formats/html/games.h"
#include "formats/html/pictures.h"
#include "formats/html/replays.h"
#include "modes/crossing/sim/crossing.h"
#include "modes/disks/sim/disks.h"
#include "play/replay-check.h"
#include "support/heists.h"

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
