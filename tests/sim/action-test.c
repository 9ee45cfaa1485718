#include "support/levels.h"

typedef struct {
  World *world;
  ActionManager manager;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer data) {
  static const WorldClass class = {0};
  fixture->world = world_new(&class, sizeof(World));
  action_manager_init(&fixture->manager, fixture->world, 1, 4, NULL);
}

static void tear_down(Fixture *fixture, gconstpointer data) {
  action_manager_clear(&fixture->manager);
  world_free(fixture->world);
}

/* Returns the number of completions. */
static int run(ActionManager *manager, int ticks) {
  int completions = 0;
  while (ticks-- > 0) {
    action_manager_commit(manager);
    action_manager_run(manager);
    completions += manager->completions.count;
  }
  return completions;
}

static void test_move_to(Fixture *fixture, gconstpointer data) {
  ActionManager *manager = &fixture->manager;
  action_start(manager, 0, action_move_to(manager, vec2(3, 4), 5));
  g_assert_cmpint(run(manager, 30), ==, 0);
  assert_at(manager->bodies[0].position, 1.5, 2);
  g_assert_cmpint(run(manager, 29), ==, 0);
  g_assert_cmpint(run(manager, 1), ==, 1);
  assert_at(manager->bodies[0].position, 3, 4);
  g_assert_cmpint(factory_count_out(&manager->actions), ==, 0);
}

static void test_sequence_repeats(Fixture *fixture, gconstpointer data) {
  ActionManager *manager = &fixture->manager;
  int parts[] = {action_move_to(manager, vec2(1, 0), 6), action_wait(manager, 5),
                 action_move_to(manager, vec2(0, 0), 6)};
  action_start(manager, 0, action_sequence(manager, parts, 3, 2));
  /* A round is 10 + 5 + 10 ticks. */
  g_assert_cmpint(run(manager, 40), ==, 5);
  assert_at(manager->bodies[0].position, 1, 0);
  g_assert_cmpint(run(manager, 10), ==, 2);
  g_assert_true(manager->completions.items[1].is_whole);
  g_assert_cmpint(factory_count_out(&manager->actions), ==, 0);
}

static void test_changes_wait_for_the_tick(Fixture *fixture, gconstpointer data) {
  ActionManager *manager = &fixture->manager;
  action_start(manager, 0, action_move_to(manager, vec2(9, 0), 60));
  action_manager_run(manager);
  assert_at(manager->bodies[0].position, 0, 0);
  run(manager, 1);
  action_start(manager, 0, NO_ACTION);
  action_manager_run(manager);
  assert_at(manager->bodies[0].position, 2, 0);
  run(manager, 5);
  assert_at(manager->bodies[0].position, 2, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add("/action/move-to", Fixture, NULL, set_up, test_move_to, tear_down);
  g_test_add("/action/sequence-repeats", Fixture, NULL, set_up, test_sequence_repeats, tear_down);
  g_test_add("/action/changes-wait-for-the-tick", Fixture, NULL, set_up,
             test_changes_wait_for_the_tick, tear_down);
  return g_test_run();
}
