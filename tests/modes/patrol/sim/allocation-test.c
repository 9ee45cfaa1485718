/* A tick allocates nothing. The linker sends the simulation's calls to libc through here. */
#include "formats/formats.h"
#include "modes/disks/sim/disks.h"
#include "support/heists.h"
#include "support/runtime.h"

enum { MINUTE = 60 * TICKS_PER_SECOND };

/* An allocator has no argument to carry this in. */
static int allocations;

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size) {
  allocations++;
  return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
  allocations++;
  return __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size) {
  allocations++;
  return __real_realloc(memory, size);
}

/* Runs about, and slips out of sight before a guard can end the game. Returns the score gained. */
static int roam(PatrolWorld *patrol, GRand *rand, int ticks) {
  World *world = &patrol->world;
  int score = world->status->score;
  Input input = {0};
  for (int tick = 0; tick < ticks; tick++) {
    if (tick % 30 == 0)
      input = test_random_input(rand);
    input.unseen = false;
    for (int i = 0; i < patrol->def.guards.count; i++)
      input.unseen |= vec2_distance(patrol_guard_body(patrol, i)->position,
                                    patrol->player->body.position) < 1.5;
    world_tick(world, input);
  }
  return world->status->score - score;
}

static void test_steady_play(gconstpointer template) {
  g_autoptr(Level) level = level_load_template(template, NULL);
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  allocations = 0;
  g_autoptr(Trial) trial = trial_for_level(level, 1);
  g_assert_cmpint(allocations, >, 0);

  allocations = 0;
  int chases = roam(trial->patrol, rand, 5 * MINUTE);
  g_assert_cmpint(allocations, ==, 0);
  g_assert_cmpint(chases, >, 0);
  g_assert_cmpint(trial_outcome(trial), ==, OUTCOME_RUNNING);
}

static void test_heists(void) {
  for (int seed = 0; seed < 4; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(Level) level = test_random_heist(rand);
    g_autoptr(Trial) trial = trial_for_level(level, NAN);
    Input input = {0};
    allocations = 0;
    for (int tick = 0; tick < MINUTE; tick++) {
      input = test_random_heist_input(rand, trial->patrol, input);
      world_tick(trial->world, input);
    }
    g_assert_cmpint(allocations, ==, 0);
    g_assert_cmpint(trial->patrol->tally->alarms, >, 0);
  }
}

/* It shoots at every disk, and misses every third time. */
static void play_disks(DisksWorld *disks) {
  World *world = &disks->world;
  for (int shots = 0; world->status->verdict.outcome == OUTCOME_RUNNING;) {
    Input input = {0};
    for (int number = 0; number < MAX_AT_ONCE && world->status->tick % 100 == 0; number++)
      if (disks_flying(disks, number))
        input.click =
            aim_at_place(++shots % 3 ? disks->actions.bodies[number].position : vec2(50, 50));
    world_tick(world, input);
  }
}

static void test_disks_game(void) {
  g_autoptr(Level) level = level_load_template("disks", NULL);
  World *world = game_of(level->mode)->build(level, &PLAY_OPTIONS_DEFAULT, NULL);
  DisksWorld *disks = (DisksWorld *)world;
  g_autofree void *start = g_malloc(world->state_size);
  world_save(world, start);
  play_disks(disks);
  world_restore(world, start);

  allocations = 0;
  play_disks(disks);
  g_assert_cmpint(allocations, ==, 0);
  g_assert_cmpint(disks->card->launched, ==, 30);
  g_assert_true(disks->card->hits > 0 && disks->card->misses > 0 && disks->card->escapes > 0);
  world_free(world);
}

static void test_library(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
  for (int i = 0; mode_at(i); i++)
    for (const Template *bundled = mode_at(i)->templates; bundled->name; bundled++) {
      g_autoptr(Level) level = level_load_template(bundled->name, NULL);
      g_autoptr(GBytes) file = export_to_bytes(
          export_format_find("runtime"),
          (ExportJob){.level = level, .seed = NAN, .notes = notes, .is_checked = TRUE}, NULL);
      g_autoptr(ProwlGame) game =
          prowl_game_open(g_bytes_get_data(file, NULL), g_bytes_get_size(file), NULL);
      g_assert_true(prowl_game_record(game, MINUTE));
      allocations = 0;
      for (int round = 1; round <= 120; round++) {
        runtime_play_at_random(game, rand, 30);
        if (prowl_game_status(game).outcome != PROWL_RUNNING)
          prowl_game_restart(game);
      }
      g_assert_cmpint(allocations, ==, 0);
    }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/allocation/nine-rooms", "nine-rooms", test_steady_play);
  g_test_add_data_func("/allocation/open-yard", "open-yard", test_steady_play);
  g_test_add_data_func("/allocation/museum-heist", "museum-heist", test_steady_play);
  g_test_add_func("/allocation/heists", test_heists);
  g_test_add_func("/allocation/disks", test_disks_game);
  g_test_add_func("/allocation/library", test_library);
  return g_test_run();
}
