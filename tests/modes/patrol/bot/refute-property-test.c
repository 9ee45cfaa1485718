/* On small random levels full of triggers, nobody wins one that is called impossible, and the bot
 * wins any that a random run does. */
#include "modes/patrol/bot/bot.h"
#include "support/findings.h"

enum { QUICK_LEVELS = 80, THOROUGH_LEVELS = 1000, WORK = 15000, RANDOM_MOVES = 60 };
enum { QUICK_GUARDED = 16, THOROUGH_GUARDED = 300, QUICK_SCRIPTS = 20, THOROUGH_SCRIPTS = 100 };
enum { USUAL_WORK = 500000, AMPLE_WORK = 100000000 };
enum { FIRST_DOOR = 2, DOORS = 2, FIRST_THING = 10, THINGS = 7 };

#define ONE_OF(rand, ...) one_of((rand), (const char *[]){__VA_ARGS__, NULL})

static const char *one_of(GRand *rand, const char **words) {
  return words[g_rand_int_range(rand, 0, (int)g_strv_length((char **)words))];
}

static void append_triggers(GString *text, GRand *rand) {
  g_string_append(text, "'triggers': [");
  for (int i = g_rand_int_range(rand, 0, 3); i > 0; i--) {
    const char *moment =
        ONE_OF(rand, "", "", "", "", "", "", "", "'on': 'alarm',", "'on': 'alarm',",
               "'on': 'spot',", "'on': 'leave',", "'on': 'use',");
    const char *effect = ONE_OF(
        rand, "'open-door', 'target': 2", "'open-door', 'target': 3", "'open-door', 'tag': 'a'",
        "'shut-door', 'tag': 'a'", "'shut-door', 'target': 2", "'win'", "'lose', 'once': true",
        "'raise-alarm'", "'turn-off', 'tag': 'a'", "'alert-guard', 'tag': 'a'");
    g_string_append_printf(text, "{%s 'do': %s, 'delay': %s}%s", moment, effect,
                           ONE_OF(rand, "0", "0", "1"), i > 1 ? "," : "");
  }
  g_string_append_c(text, ']');
}

/* On a lattice of 25 cm, so that things often lie in a door or just beside it. */
static void append_thing(GString *text, GRand *rand, int id) {
  int x = 25 * g_rand_int_range(rand, -20, 14);
  int y = 25 * g_rand_int_range(rand, -6, 7);
  const char *kind =
      ONE_OF(rand, "'switch'", "'switch'", "'treasure', 'optional': true", "'key'", "'area'",
             "'guard', 'tags': ['a'], 'notice_time': 0.5", "'camera', 'tags': ['a']", "'obstacle'");
  g_string_append_printf(text, "{'id': %d, 'kind': %s, ", id, kind);
  if (strstr(kind, "area") || strstr(kind, "obstacle"))
    g_string_append_printf(text, "'points': [[%de-2, %de-2], [%de-2, %de-2], [%de-2, %de-2]], ", x,
                           y, x + 100, y, x, y + 100);
  else
    g_string_append_printf(text, "'position': [%de-2, %de-2], ", x, y);
  if (strstr(kind, "obstacle"))
    g_string_append_printf(text, "'barrier': '%s'",
                           ONE_OF(rand, "solid", "glass", "curtain", "low"));
  else
    append_triggers(text, rand);
  g_string_append(text, "},");
}

/* Three cells in a row, with the player in the first and the prize in the last. */
static Level *random_level(GRand *rand) {
  g_autoptr(GString) text = g_string_new(ENTITY(1, "player", AT(-5, 0)));
  g_string_append(text, ONE_OF(rand, TREASURE(4, 5, 0), TREASURE(4, 1, -1), TREASURE(4, 2.3, 0),
                               ENTITY(4, "exit", BOX(5, -2, 6, 2)),
                               ENTITY(4, "treasure", AT(5, 0) ", 'optional': true")));
  g_string_append(text, ONE_OF(rand, KEY(5, -4, 1), KEY(5, 0, 1), KEY(5, 4, 1)));
  for (int i = 0; i < DOORS; i++) {
    const char *barrier = ONE_OF(rand, "solid", "solid", "glass", "low", "curtain");
    g_string_append_printf(
        text, "{'id': %d, 'kind': 'door', 'points': [[%d, -2], [%d, 2]], 'barrier': '%s'%s},",
        FIRST_DOOR + i, 4 * i - 2, 4 * i - 2, barrier,
        ONE_OF(rand, "", "", ", 'tags': ['a']", ", 'manual': true", ", 'manual': true",
               ", 'open': true, 'tags': ['a']", ", 'manual': true, 'key': 5", ", 'key': 5"));
  }
  for (int i = g_rand_int_range(rand, 2, THINGS); i > 0; i--)
    append_thing(text, rand, FIRST_THING + i);
  g_autoptr(GString) members = g_string_new("'bounds': [-6, -2, 6, 2], 'rules': {'throws': 2},");
  append_triggers(members, rand);
  return yard_with(g_string_append_c(members, ',')->str, text->str);
}

static bool wins_by_luck(const Level *level, GRand *rand) {
  g_autoptr(Trial) trial = trial_for_level(level, 1);
  for (int i = 0; i < RANDOM_MOVES; i++) {
    Input input = test_random_input(rand);
    trial_hold(trial, input_held(input), 10);
    trial_hold(trial, (Input){.use = true}, 1);
  }
  return trial_outcome(trial) == OUTCOME_WON;
}

static bool bot_wins(const Level *level, gint64 work) {
  g_autoptr(Replay) replay =
      patrol_bot_search_within(level, &(SearchOptions){.seed = 1, .time_limit = 1000}, work);
  if (!replay)
    return false;
  g_autoptr(Solution) solution = solution_from_inputs(level, 1, replay->inputs, NULL);
  g_assert_nonnull(solution);
  return true;
}

static void test_wins_are_never_refuted(void) {
  int count = g_test_thorough() ? THOROUGH_LEVELS : QUICK_LEVELS;
  int refuted = 0;
  int won = 0;
  for (int seed = 0; seed < count; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(Level) level = random_level(rand);
    g_autofree char *reason = analysis_of(level->mode)->refute(level, 1, NULL);
    bool is_won = bot_wins(level, WORK) || wins_by_luck(level, rand);
    if (reason && is_won)
      g_error("Seed %d was won, but: %s\n%s", seed, reason, level_to_text(level));
    refuted += reason != NULL;
    won += is_won;
  }
  g_test_message("%d won and %d refuted of %d", won, refuted, count);
  /* Otherwise it would show nothing. */
  g_assert_cmpint(refuted, >=, count / 8);
  g_assert_cmpint(won, >=, count / 4);
}

/* A guard in each of two doorways, and things that stir them. */
static Level *guarded_level(GRand *rand) {
  g_autoptr(GString) text = g_string_new(ENTITY(1, "player", AT(-5, 0)) TREASURE(4, 5, 0));
  for (int i = 0; i < DOORS; i++) {
    int x = 4 * i - 2;
    int half = g_rand_int_range(rand, 51, 110);
    int y = g_rand_int_range(rand, 0, 20);
    g_string_append_printf(text,
                           "{'id': %d, 'kind': 'wall', 'points': [[%d, -3], [%d, -%de-2]]},"
                           "{'id': %d, 'kind': 'wall', 'points': [[%d, 3], [%d, %de-2]]},",
                           30 + i, x, x, half, 32 + i, x, x, half);
    g_string_append_printf(text, "{'id': %d, 'kind': 'door', 'points': [[%d, -1], [%d, 1]], %s},",
                           FIRST_DOOR + i, x, x,
                           ONE_OF(rand, "'open': true", "'open': true",
                                  "'open': true, 'tags': ['a']", "'manual': true"));
    const char *senses = ONE_OF(rand, "'hearing_radius': 9, 'sense_radius': 1", "'asleep': true",
                                "'field_of_view': 60, 'heading': 180, 'hearing_radius': 4",
                                "'sense_radius': 2, 'memory': 1");
    g_string_append_printf(
        text, "{'id': %d, 'kind': 'guard', 'position': [%de-1, %de-1], 'tags': ['a'], %s, %s},",
        34 + i, 10 * x + 6, y, senses,
        ONE_OF(rand, "'chase_speed': 1", "'chase_speed': 4",
               "'route': {'type': 'path', 'steps': [[1, 2]], 'repeat': 'reverse'}"));
  }
  for (int i = g_rand_int_range(rand, 1, THINGS); i > 0; i--)
    append_thing(text, rand, FIRST_THING + i);
  g_autofree char *members = g_strdup_printf("'bounds': [-6, -3, 6, 3], 'rules': {'throws': %d},",
                                             g_rand_int_range(rand, 0, 2));
  return yard_with(members, text->str);
}

/* Half of its moves make for the prize, along the line of the doorways. */
static bool script_wins(Trial *trial, GRand *rand) {
  for (int i = 0; i < RANDOM_MOVES && trial_outcome(trial) == OUTCOME_RUNNING; i++) {
    Input input = test_random_input(rand);
    Vec2 place = trial->patrol->player->body.position;
    Input onward = input_from_move(vec2(place.x < 5 ? 1 : -1, -place.y));
    onward.sprint = input.sprint;
    int choice = g_rand_int_range(rand, 0, 8);
    trial_hold(trial,
               choice < 4   ? onward
               : choice < 7 ? input
                            : (Input){0},
               g_rand_int_range(rand, 1, 30));
    trial_hold(trial, (Input){.use = g_rand_boolean(rand)}, 1);
  }
  return trial_outcome(trial) == OUTCOME_WON;
}

static bool some_script_wins(const Level *level, GRand *rand) {
  g_autoptr(Trial) trial = trial_for_level(level, 1);
  g_autofree void *start = g_malloc(trial->world->state_size);
  world_save(trial->world, start);
  for (int i = 0; i < (g_test_thorough() ? THOROUGH_SCRIPTS : QUICK_SCRIPTS); i++) {
    world_restore(trial->world, start);
    if (script_wins(trial, rand))
      return true;
  }
  return false;
}

static void test_bot_wins_what_a_script_does(void) {
  int count = g_test_thorough() ? THOROUGH_GUARDED : QUICK_GUARDED;
  int witnessed = 0;
  for (int seed = 0; seed < count; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(Level) level = guarded_level(rand);
    if (!some_script_wins(level, rand))
      continue;
    witnessed++;
    g_autofree char *reason = analysis_of(level->mode)->refute(level, 1, NULL);
    g_assert_cmpstr(reason, ==, NULL);
    if (!bot_wins(level, USUAL_WORK) && !bot_wins(level, AMPLE_WORK))
      g_test_fail_printf("Seed %d was won only by a script", seed);
  }
  g_test_message("%d of %d were won by a script", witnessed, count);
  g_assert_cmpint(witnessed, >=, count / 4);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/refute/wins-are-never-refuted", test_wins_are_never_refuted);
  g_test_add_func("/bot/wins-what-a-script-does", test_bot_wins_what_a_script_does);
  return g_test_run();
}
