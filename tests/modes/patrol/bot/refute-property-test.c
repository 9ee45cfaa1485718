/* On small random levels full of triggers, nobody wins one that is called impossible. */
#include "modes/patrol/bot/bot.h"
#include "support/findings.h"

enum { QUICK_LEVELS = 80, THOROUGH_LEVELS = 1000, WORK = 15000, RANDOM_MOVES = 60 };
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

static bool bot_wins(const Level *level) {
  g_autoptr(Replay) replay =
      patrol_bot_search_within(level, &(SearchOptions){.seed = 1, .time_limit = 1000}, WORK);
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
    g_autofree char *reason = analysis_of(level->mode)->refute(level, 1);
    bool is_won = bot_wins(level) || wins_by_luck(level, rand);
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

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/refute/wins-are-never-refuted", test_wins_are_never_refuted);
  return g_test_run();
}
