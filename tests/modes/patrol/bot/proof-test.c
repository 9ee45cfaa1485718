/* Properties of the solver's answers on random levels: a replay wins, and "impossible" is true. */
#include "support/findings.h"
#include "support/generated-maps.h"

enum { AMPLE_SECONDS = 300, WALK_TICKS = 1500, TURN_TICKS = 15, TREASURES = 6 };

static void test_every_replay_wins(void) {
  for (guint32 seed = 1; seed <= 12; seed++) {
    MapRecipe recipe = {seed, 30, 3, 2, seed % 2 ? "direct" : "tank"};
    g_autoptr(Level) level = seed % 4 < 2 ? generate_rooms(recipe) : generate_cave(recipe);
    BotRun run = run_bot(level, seed, AMPLE_SECONDS);
    g_assert_true(run.won);
    g_assert_false(run.used_aid);
  }
}

static void test_search_repeats_exactly(void) {
  g_autoptr(Level) level = level_load_template("nine-rooms", NULL);
  SearchOptions options = {.seed = 2, .time_limit = AMPLE_SECONDS};
  g_autoptr(Replay) first = patrol_bot_search(level, &options);
  g_autoptr(Replay) second = patrol_bot_search(level, &options);
  g_assert_cmpuint(first->inputs->len, ==, second->inputs->len);
  for (guint i = 0; i < first->inputs->len; i++)
    g_assert_true(input_equal(g_array_index(first->inputs, Input, i),
                              g_array_index(second->inputs, Input, i)));
}

static Vec2 random_place(GRand *rand, double range) {
  Vec2 place = {0, 0};
  place.x = g_rand_double_range(rand, -range, range);
  place.y = g_rand_double_range(rand, -range, range);
  return place;
}

static Entity *add_scrap(Level *level, const Kind *kind, Vec2 place, double size, GRand *rand) {
  Vec2 points[3] = {place};
  for (int i = 1; i < 3; i++)
    points[i] = vec2_add(place, random_place(rand, size));
  Entity *entity = level_add(level, kind, vec2(0, 0));
  entity_set_points(entity, points, kind == &door_kind ? 2 : 3);
  return entity;
}

/* Walls, blocks and locked doors thrown down at random, which leaves gaps of every width. */
static Level *scrapyard(GRand *rand) {
  Level *level = yard("");
  level_add(level, &player_kind, vec2(0, 0))->radius = g_rand_double_range(rand, 0.1, 0.6);
  for (int i = 0; i < 24; i++)
    add_scrap(level, i % 2 ? &wall_kind : &obstacle_kind, random_place(rand, 10), 3, rand)
        ->thickness = 0.1 * (i % 5);
  for (int i = 0; i < 6; i++) {
    Entity *key = level_add(level, &key_kind, random_place(rand, 5));
    key->radius = 1;
    ((DoorEntity *)add_scrap(level, &door_kind, random_place(rand, 5), 6, rand))->key = key->id;
  }
  return level;
}

/* Plays the same random walk for the same seed, and notes where it went. */
static Outcome wander(const Level *level, guint32 seed, Vec2 *path, int *doors_opened) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
  g_autoptr(Trial) trial = trial_for_level(level, 1);
  for (int i = 0; i < WALK_TICKS / TURN_TICKS; i++) {
    trial_hold(trial, test_random_input(rand), TURN_TICKS);
    path[i] = trial->patrol->player->body.position;
  }
  *doors_opened += trial_count(trial, EVENT_DOOR_OPENED);
  return trial_outcome(trial);
}

/* Goals are put at the very edge of touch from a random walk. If the walk then wins, it is a
 * witness that owes nothing to the bot or to reach. */
static void test_never_refutes_a_level_that_was_won(void) {
  int witnessed = 0;
  int doors_opened = 0;
  for (guint32 seed = 1; seed <= 150; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(Level) level = scrapyard(rand);
    Vec2 path[WALK_TICKS / TURN_TICKS];
    wander(level, seed, path, &doors_opened);
    double touch = 0.399 + level_get(level, FIRST_ENTITY_SLOT)->radius;
    for (int i = 0; i < TREASURES; i++) {
      Vec2 passed = path[g_rand_int_range(rand, 0, COUNT_OF(path))];
      level_add(level, &treasure_kind, vec2_along(passed, vec2_unit(random_place(rand, 1)), touch));
    }
    Vec2 end = path[COUNT_OF(path) - 1];
    Vec2 corners[4];
    box_corners(box_around(end, 0.001), corners);
    entity_set_points(level_add(level, &exit_kind, vec2(0, 0)), corners, 4);
    if (wander(level, seed, path, &doors_opened) != OUTCOME_WON)
      continue;
    witnessed++;
    g_autofree char *reason = analysis_of(level->mode)->refute(level, 1, NULL);
    g_assert_cmpstr(reason, ==, NULL);
  }
  g_assert_cmpint(witnessed, >, 30);
  g_assert_cmpint(doors_opened, >, 30);
}

/* The bot knows nothing of reach, so each checks the other. */
static void test_bot_and_proof_agree(void) {
  int counts[2][2] = {{0}};
  for (guint32 seed = 1; seed <= 100; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(Level) level = scrapyard(rand);
    level_add(level, &treasure_kind, random_place(rand, 9));
    g_autofree char *reason = analysis_of(level->mode)->refute(level, 1, NULL);
    /* A search for what can't be had might go on until its limit. */
    BotRun run = run_bot(level, 1, reason ? 0.05 : AMPLE_SECONDS);
    counts[reason != NULL][run.won]++;
  }
  g_assert_cmpint(counts[TRUE][TRUE], ==, 0);
  g_assert_cmpint(counts[TRUE][FALSE], >, 10);
  g_assert_cmpint(counts[FALSE][TRUE], >, 30);
  g_assert_cmpint(counts[FALSE][FALSE], ==, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/proof/every-replay-wins", test_every_replay_wins);
  g_test_add_func("/proof/search-repeats-exactly", test_search_repeats_exactly);
  g_test_add_func("/proof/never-refutes-a-level-that-was-won",
                  test_never_refutes_a_level_that_was_won);
  g_test_add_func("/proof/bot-and-proof-agree", test_bot_and_proof_agree);
  return g_test_run();
}
