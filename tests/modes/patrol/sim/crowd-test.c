/* Guards among guards: nobody jams, and a path is kept. A patrol covers 1/60 m in a tick. */
#include "base/angle.h"
#include "support/levels.h"

enum { MINUTE = 60 * TICKS_PER_SECOND };

#define GUARD(id, members) ", {'id': " #id ", 'kind': 'guard', " members "}"
#define THERE_AND_BACK(steps) "'route': {'type': 'path', 'repeat': 'reverse', 'steps': " steps "}"
/* From (0, 0) to (10, 0) and back. */
#define WALKER GUARD(2, "'position': [0, 0], " THERE_AND_BACK("[[10, 0]]"))

static void test_passes_a_sentry_in_a_doorway(void) {
  g_autoptr(Trial) trial = trial_new(
      "'bounds': [-9, -6, 9, 6],",
      "{'id': 1, 'kind': 'player', 'position': [-6, 4]}, {'id': 2, 'kind': 'wall', 'points': [[0, "
      "1], [0, 6]]}, {'id': 3, 'kind': 'wall', 'points': [[0, -1], [0, -6]]}, {'id': 4, 'kind': "
      "'area', 'points': [[-7, 3], [-5, 3], [-6, 5]], 'triggers': [{'do': 'alert-guard', 'target': "
      "6}]}" GUARD(5, "'position': [0, 0]") GUARD(6, "'position': [6, 4]"));
  trial_wait(trial, 600);
  /* Through the doorway it is 13.2 m to the touch: 6.6 s, and up to 1 s more for the sentry. */
  g_assert_cmpint(trial_tick_of(trial, "player-caught", 6), >, 396);
  g_assert_cmpint(trial_tick_of(trial, "player-caught", 6), <, 456);
}

/* How the walker fared on its line in some minutes. */
typedef struct {
  double farthest_off, nearest_other;
  Box covered;
  int ends_reached, ticks_off;
} Walk;

static Walk watch_walker(Trial *trial, int ticks) {
  Walk walk = {.nearest_other = INFINITY, .covered = box_empty()};
  for (double end = 10; ticks-- > 0;) {
    trial_wait(trial, 1);
    Vec2 place = trial_place(trial, 2);
    double off = segment_point_distance((Segment){{0, 0}, {10, 0}}, place);
    walk.farthest_off = MAX(walk.farthest_off, off);
    walk.ticks_off += off > 1e-9;
    walk.covered = box_include(walk.covered, place);
    if (trial->patrol->def.guards.count > 1)
      walk.nearest_other = MIN(walk.nearest_other, vec2_distance(place, trial_place(trial, 3)));
    if (vec2_distance(place, vec2(end, 0)) < 1e-9) {
      walk.ends_reached++;
      end = 10 - end;
    }
  }
  return walk;
}

/* Unhindered it would reach an end 12 times. Going round a guard takes 0.8 m to the side. */
static void test_goes_round_a_guard(gconstpointer entities) {
  g_autoptr(Trial) trial = trial_new("", entities);
  Walk walk = watch_walker(trial, 2 * MINUTE);
  g_assert_cmpint(walk.ends_reached, >=, 10);
  g_assert_cmpfloat(walk.farthest_off, >, 0.05);
  g_assert_cmpfloat(walk.farthest_off, <, 0.9);
  g_assert_cmpfloat(walk.nearest_other, >, 0.7);
  g_assert_cmpint(walk.ticks_off, <, MINUTE);
}

static void test_squeezes_past_in_a_corridor(void) {
  g_autoptr(Trial) trial = trial_new(
      "", FAR_PLAYER WALKER GUARD(3, "'position': [5, 0]") ", {'id': 4, 'kind': 'wall', 'points': "
                                                           "[[-1, 0.7], [11, 0.7], [11, -0.7], "
                                                           "[-1, -0.7]]}");
  g_assert_cmpint(watch_walker(trial, 2 * MINUTE).ends_reached, >=, 10);
}

static void test_turns_at_a_sentry_on_its_corner(void) {
  g_autoptr(Trial) trial = trial_new("", FAR_PLAYER WALKER GUARD(3, "'position': [10, 0]"));
  trial_wait(trial, MINUTE);
  Walk walk = watch_walker(trial, MINUTE);
  assert_near(walk.covered.min.x, 0);
  g_assert_cmpfloat_with_epsilon(walk.covered.max.x, 9.2, 0.05);
  g_assert_cmpfloat(walk.farthest_off, <, 0.05);
}

static void test_goes_round_a_pillar(void) {
  g_autoptr(Trial) trial = trial_new(
      "", FAR_PLAYER WALKER
      ", {'id': 3, 'kind': 'obstacle', 'points': [[4, -0.5], [6, -0.5], [6, 0.5], [4, 0.5]]}");
  Walk walk = watch_walker(trial, MINUTE);
  g_assert_cmpint(walk.ends_reached, ==, 5);
  g_assert_cmpfloat(walk.farthest_off, <, 1.2);
}

static void test_follows_a_wall_that_is_too_near(void) {
  g_autoptr(Trial) trial = trial_new("", FAR_PLAYER WALKER
                                     ", {'id': 3, 'kind': 'wall', 'points': [[2, 0.4], [8, 0.4]]}");
  Walk walk = watch_walker(trial, MINUTE);
  g_assert_cmpint(walk.ends_reached, ==, 5);
  g_assert_cmpfloat(walk.farthest_off, <, 0.4);
}

/* The door is shut while the player stands in the strip, which it starts in. */
static void test_turns_back_at_a_shut_door(void) {
  g_autoptr(Trial) trial = trial_new(
      "", FAR_PLAYER WALKER
      ", {'id': 4, 'kind': 'door', 'points': [[6, -50], [6, 50]], 'thickness': 0.4, 'open': true}, "
      "{'id': 5, 'kind': 'area', 'points': [[-46, -46], [-44, -46], [-45, -44]], 'triggers': "
      "[{'do': 'shut-door', 'target': 4}, {'on': 'leave', 'do': 'open-door', 'target': 4}]}");
  Walk shut = watch_walker(trial, MINUTE);
  assert_at(shut.covered.min, 0, 0);
  assert_at(shut.covered.max, 5.4, 0);
  trial_move(trial, 1, 0, 30);
  Walk open = watch_walker(trial, MINUTE);
  g_assert_cmpint(open.ends_reached, >=, 5);
  assert_near(open.farthest_off, 0);
}

static void test_stays_in_its_area(void) {
  g_autoptr(Trial) trial = trial_new(
      "", FAR_PLAYER GUARD(2, "'area': 3, 'position': [0, 0], " THERE_AND_BACK(
                                  "[[10, 0]]")) ", {'id': 3, 'kind': 'area', 'points': [[-2, -2], "
                                                "[6, -2], [6, 2], [-2, 2]]}");
  trial_wait(trial, MINUTE);
  Walk walk = watch_walker(trial, MINUTE);
  assert_at(walk.covered.min, 0, 0);
  g_assert_cmpfloat_with_epsilon(walk.covered.max.x, 5.8, 0.2 + 1e-6);
}

/* A loop that is cut is walked from one side of the cut to the other, stops and all. */
static void test_walks_a_cut_loop_both_ways(void) {
  g_autoptr(Trial) trial = trial_new(
      "", FAR_PLAYER GUARD(
              2, "'position': [0, 0], 'route': {'type': 'path', 'steps': [[10, 0], "
                 "[0, 10], [-10, 0]], 'stops': [{}, {}, {}, {'wait': 2}]}") ", {'id': 3, 'kind': "
                                                                            "'wall', 'points': "
                                                                            "[[5, 5], [50, 5]]}");
  /* 14.4 m to the wall, a pause, and 24.4 m back by the start to the corner with the wait. */
  trial_wait(trial, 864 + 60 + 1464 + 60);
  assert_at(trial_place(trial, 2), 0, 10);
  trial_wait(trial, 60 + 600 + 300);
  assert_at(trial_place(trial, 2), 10, 5.6);
}

static void test_squeezes_out_of_a_pocket(void) {
  g_autoptr(Trial) trial =
      trial_new("'bounds': [-0.4, -0.4, 20, 20],",
                "{'id': 1, 'kind': 'player', 'position': [19, 19]}" GUARD(
                    2, "'position': [0, 0], " SQUARE_ROUTE) GUARD(3, "'position': [1, 0.1]")
                    GUARD(4, "'position': [0.1, 1]"));
  trial_wait(trial, 15 * TICKS_PER_SECOND);
  g_assert_cmpfloat(vec2_length(trial_place(trial, 2)), >, 3);
}

static void test_carries_on_along_its_line(void) {
  g_autoptr(Trial) trial = trial_new(
      "", "{'id': 1, 'kind': 'player', 'position': [4, 6]}" GUARD(
              2, "'position': [0, 0], 'resume': 'here', 'hearing_radius': 9, 'sense_radius': "
                 "0, " THERE_AND_BACK("[[10, 0]]")));
  trial_sprint(trial, 0, 1, 1);
  trial_move(trial, 0, 1, 60);
  trial_wait(trial, 15 * TICKS_PER_SECOND);
  g_assert_cmpint(trial_count(trial, "noise-heard"), ==, 1);
  Walk walk = watch_walker(trial, MINUTE);
  assert_near(walk.farthest_off, 0);
  g_assert_cmpint(walk.ends_reached, >=, 5);
}

static double pick(GRand *rand, int low, int high) {
  return g_rand_int_range(rand, low, high + 1);
}

/* Two to five points between -7 and 7, as corners and as a guard. */
static int add_path_guard(GString *entities, GRand *rand, int id, Vec2 *corners) {
  int count = g_rand_int_range(rand, 2, 6);
  gboolean loops = count > 2 && g_rand_boolean(rand);
  for (int i = 0; i < count; i++)
    do
      corners[i] = vec2(pick(rand, -7, 7), pick(rand, -7, 7));
    while (i > 0 && vec2_distance(corners[i], corners[i - 1]) < 4);
  g_string_append_printf(entities,
                         ", {'id': %d, 'kind': 'guard', 'position': [%.0f, %.0f], 'speed': %.0f, "
                         "'route': {'type': 'path', 'repeat': '%s', 'stops': [{}, {'wait': %.0f}], "
                         "'steps': [",
                         id, corners[0].x, corners[0].y, pick(rand, 1, 3),
                         loops ? "loop" : "reverse", pick(rand, 0, 2));
  for (int i = 1; i < count; i++)
    g_string_append_printf(entities, "%s[%.0f, %.0f]", i > 1 ? ", " : "",
                           corners[i].x - corners[i - 1].x, corners[i].y - corners[i - 1].y);
  g_string_append(entities, "]}}");
  corners[count] = loops ? corners[0] : corners[count - 1];
  return count;
}

static void check_lines_are_kept(int seed) {
  enum { WALKERS = 10, SENTRIES = 3 };
  g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
  g_autoptr(GString) entities = g_string_new(FAR_PLAYER);
  Vec2 corners[WALKERS][6] = {0};
  int counts[WALKERS];
  for (int i = 0; i < WALKERS; i++)
    counts[i] = add_path_guard(entities, rand, 2 + i, corners[i]);
  for (int i = 0; i < SENTRIES; i++) {
    double x = pick(rand, -7, 7);
    g_string_append_printf(entities, ", {'id': %d, 'kind': 'guard', 'position': [%.0f, %.0f]}",
                           20 + i, x, pick(rand, -7, 7));
  }
  g_autoptr(Trial) trial = trial_new("", entities->str);
  trial_wait(trial, MINUTE);

  int ticks_on_line[WALKERS] = {0};
  unsigned visited[WALKERS] = {0};
  for (int tick = 0; tick < 3 * MINUTE; tick += 5) {
    trial_wait(trial, 5);
    for (int i = 0; i < WALKERS; i++) {
      Vec2 place = patrol_guard_body(trial->patrol, i)->position;
      double off = INFINITY;
      for (int leg = 0; leg < counts[i]; leg++) {
        off = MIN(off,
                  segment_point_distance((Segment){corners[i][leg], corners[i][leg + 1]}, place));
        visited[i] |= (unsigned)(vec2_distance(place, corners[i][leg]) < 1.7) << leg;
      }
      g_assert_cmpfloat(off, <, 1.2); /* the width of another, and a cut corner */
      ticks_on_line[i] += 5 * (off < 1e-6);
    }
  }
  for (int i = 0; i < WALKERS; i++) {
    g_assert_cmpuint(visited[i], ==, (1U << counts[i]) - 1);
    g_assert_cmpint(ticks_on_line[i], >, 3 * MINUTE / 10);
  }
}

/* Four rooms of 8 m round the origin, with doorways from 1.4 to 2.4 m wide and a sentry by each. */
static void add_rooms(GString *entities, GRand *rand) {
  for (int i = 0; i < 4; i++) {
    Vec2 out = angle_direction(90 * i);
    int x = (int)round(out.x);
    int y = (int)round(out.y);
    int half = g_rand_int_range(rand, 70, 121);
    int aside = g_rand_int_range(rand, -60, 61);
    g_string_append_printf(
        entities,
        ", {'id': %d, 'kind': 'wall', 'points': [[0, 0], [%de-2, %de-2]]}, {'id': %d, 'kind': "
        "'wall', 'points': [[%de-2, %de-2], [%d, %d]]}, {'id': %d, 'kind': 'guard', 'position': "
        "[%de-2, %de-2], 'sense_radius': 0}",
        10 + i, x * (400 - half), y * (400 - half), 20 + i, x * (400 + half), y * (400 + half),
        8 * x, 8 * y, 30 + i, 400 * x + aside * y, 400 * y + aside * x);
  }
}

enum { ROAMERS = 8, FIRST_ROAMER = 40 };

/* The player starts in a corner, on an alarm that calls the first so many roamers. */
static Trial *raise_alarm(GRand *rand, int called) {
  g_autoptr(GString) entities = g_string_new("{'id': 1, 'kind': 'player', 'position': [-7, -7]}");
  g_autoptr(GString) triggers = g_string_new(NULL);
  add_rooms(entities, rand);
  static const char *const routes[] = {"'route': {}", "'route': {'type': 'random'}", SQUARE_ROUTE,
                                       THERE_AND_BACK("[[3, 0], [0, 3]]")};
  for (int id = FIRST_ROAMER; id < FIRST_ROAMER + ROAMERS; id++) {
    double x = pick(rand, -70, 45);
    double y = pick(rand, -30, 45);
    double speed = pick(rand, 1, 3);
    g_string_append_printf(entities,
                           ", {'id': %d, 'kind': 'guard', 'position': [%.0fe-1, %.0fe-1], "
                           "'chase_speed': %.0f, 'memory': 600, 'resume': '%s', %s}",
                           id, x, y, speed, id % 3 ? "return" : "here", routes[id % 4]);
    if (id < FIRST_ROAMER + called)
      g_string_append_printf(triggers, "%s{'do': 'alert-guard', 'target': %d}",
                             triggers->len ? ", " : "", id);
  }
  g_string_append_printf(entities,
                         ", {'id': 2, 'kind': 'area', 'points': [[-8, -8], [-5, -8], [-8, -5]], "
                         "'triggers': [%s]}",
                         triggers->str);
  return trial_new("'bounds': [-8, -8, 8, 8],", entities->str);
}

/* No way across these rooms is 30 m long, so none takes 40 s, even at a walk. */
static void check_nobody_is_stuck(int seed) {
  enum { LONGEST = 40 * TICKS_PER_SECOND };
  g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
  g_autoptr(Trial) trial = raise_alarm(rand, ROAMERS);
  GuardState states[ROAMERS] = {0};
  int since[ROAMERS] = {0};
  Box covered[ROAMERS];
  for (int tick = 0; tick < 2 * MINUTE; tick++) {
    trial_hold(trial, (Input){.unseen = true}, 1);
    for (int i = 0; i < ROAMERS; i++) {
      int index = 4 + i;
      Vec2 place = patrol_guard_body(trial->patrol, index)->position;
      GuardState state = patrol_guard(trial->patrol, index)->state;
      if (state == GUARD_LOOK && states[i] == GUARD_SEARCH)
        assert_at(place, -7, -7);
      gboolean is_sentry = trial->patrol->def.guards.items[index].leg_count == 0;
      /* A wall may cut a path short, and then pacing what is left is right. */
      double least = trial->patrol->def.guards.items[index].has_path ? 0.8 : 1.5;
      if (state != states[i] ||
          (state == GUARD_PATROL && (is_sentry || vec2_length(box_size(covered[i])) > least))) {
        since[i] = tick;
        covered[i] = box_empty();
      }
      states[i] = state;
      covered[i] = box_include(covered[i], place);
      g_assert_cmpint(tick - since[i], <, LONGEST);
    }
  }
  for (int i = 0; i < ROAMERS; i++)
    g_assert_cmpint(states[i], ==, GUARD_PATROL);
}

/* The player stands in plain sight, and the others are in the way. */
static void check_a_chaser_gets_through(int seed) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
  g_autoptr(Trial) trial = raise_alarm(rand, 1 + seed % 3);
  trial_wait(trial, 40 * TICKS_PER_SECOND);
  g_assert_cmpint(trial_count(trial, "player-caught"), ==, 1);
}

static void test_seeds(gconstpointer check) {
  for (int seed = 0; seed < (g_test_thorough() ? 400 : 12); seed++) {
    g_test_message("seed %d", seed);
    ((void (*)(int))check)(seed);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/crowd/passes-a-sentry-in-a-doorway", test_passes_a_sentry_in_a_doorway);
  g_test_add_func("/crowd/squeezes-out-of-a-pocket", test_squeezes_out_of_a_pocket);
  g_test_add_data_func("/crowd/path/goes-round/sentry",
                       FAR_PLAYER WALKER GUARD(3, "'position': [5, 0]"), test_goes_round_a_guard);
  g_test_add_data_func(
      "/crowd/path/goes-round/crossing",
      FAR_PLAYER WALKER GUARD(3, "'position': [5, -5], " THERE_AND_BACK("[[0, 10]]")),
      test_goes_round_a_guard);
  g_test_add_data_func(
      "/crowd/path/goes-round/oncoming",
      FAR_PLAYER WALKER GUARD(3, "'position': [10, 0], " THERE_AND_BACK("[[-10, 0]]")),
      test_goes_round_a_guard);
  g_test_add_data_func(
      "/crowd/path/goes-round/slower",
      FAR_PLAYER WALKER GUARD(3, "'position': [3, 0], 'speed': 0.25, " THERE_AND_BACK("[[4, 0]]")),
      test_goes_round_a_guard);
  g_test_add_func("/crowd/path/squeezes-past-in-a-corridor", test_squeezes_past_in_a_corridor);
  g_test_add_func("/crowd/path/turns-at-a-sentry-on-its-corner",
                  test_turns_at_a_sentry_on_its_corner);
  g_test_add_func("/crowd/path/goes-round-a-pillar", test_goes_round_a_pillar);
  g_test_add_func("/crowd/path/follows-a-wall-that-is-too-near",
                  test_follows_a_wall_that_is_too_near);
  g_test_add_func("/crowd/path/turns-back-at-a-shut-door", test_turns_back_at_a_shut_door);
  g_test_add_func("/crowd/path/stays-in-its-area", test_stays_in_its_area);
  g_test_add_func("/crowd/path/walks-a-cut-loop-both-ways", test_walks_a_cut_loop_both_ways);
  g_test_add_func("/crowd/path/carries-on-along-its-line", test_carries_on_along_its_line);
  g_test_add_data_func("/crowd/lines-are-kept", check_lines_are_kept, test_seeds);
  g_test_add_data_func("/crowd/nobody-is-stuck", check_nobody_is_stuck, test_seeds);
  g_test_add_data_func("/crowd/a-chaser-gets-through", check_a_chaser_gets_through, test_seeds);
  return g_test_run();
}
