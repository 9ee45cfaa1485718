#include "formats/html/replays.h"

#include "formats/html/games.h"
#include "play/replay-check.h"
#include "support/heists.h"

enum { RANDOM_LEVELS = 4, RANDOM_TICKS = 1500 };

#define TINY "64x48,calm"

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

void test_stored_replays(Browser *browser) {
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

void test_random_play(Browser *browser) {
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

static void add_replay_members(GPtrArray *script, const char *step, const char *members) {
  g_autofree char *text = g_strdup_printf("{'format': 'prowl-replay', 'version': 1, %s}", members);
  g_autofree char *json = json_quotes(text);
  add_file_step(script, step, json);
}

void test_wrong_replays(Browser *browser) {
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
  add_step(script, "do", "void Object.defineProperty(File.prototype, 'size', {value: 1e9})");
  add_replay_members(script, "choose", "'inputs': []");
  add_step(script, "await", "#warning:has-text('is not a replay')");
  g_autofree char *output = browse(browser, script);
  g_assert_cmpstr(output, ==,
                  "9|This run first differs from its recording at tick 1\n"
                  "9|This replay was recorded under another version of the rules. It first differs "
                  "at tick 1\n");
}

void test_a_replay_keeps_the_run(Browser *browser) {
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

void test_a_run_outlasts_its_recording(Browser *browser) {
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
void test_foreign_replay(Browser *browser) {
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
