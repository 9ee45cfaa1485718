/* The disk shoot's rules. */
#include "modes/disks/sim/disks.h"
#include "play/session.h"
#include "support/games.h"

#define UPWARDS "{'id': 1, 'kind': 'launcher', 'position': [0, 0.5], 'heading': 90}"
/* One white disk of 2 m, straight up at 3 m/s, after one second. */
#define PLAIN "'trials': 1, 'angle': [0, 0], 'offset': [0, 0], 'size': [2, 2], 'pause': [1, 1]"

static const DisksWorld *range(const Timeline *run) {
  return (const DisksWorld *)timeline_world(run);
}
static Actor first_disk(const Timeline *run) {
  return timeline_world(run)->class->actor(timeline_world(run), 0);
}
static void shoot(Timeline *run, double x, double y) {
  timeline_record(run, (Input){.click = aim_at_place(vec2(x, y))});
}

static void test_straight_flight(void) {
  g_autoptr(Level) level = game_level("disks", UPWARDS, "'rounds': [{" PLAIN "}]");
  g_autoptr(Timeline) run = game_start(level);
  game_wait(run, 59);
  g_assert_cmpint(game_count(run, "disk-launched"), ==, 0);
  game_wait(run, 61);
  assert_at(first_disk(run).position, 0, 3.5);
  /* It is on the field's edge after 11.5 m, which takes 230 ticks. */
  game_wait(run, 1000);
  g_assert_true(timeline_tick(run) == 60 + 230 || timeline_tick(run) == 60 + 231);
  g_assert_cmpint(game_count(run, "disk-escaped"), ==, 1);
  g_assert_cmpint(factory_count_out(&range(run)->disks), ==, 0);
  g_assert_cmpint(game_outcome(run), ==, OUTCOME_WON);
}

static void test_arc(void) {
  g_autoptr(Level) level =
      game_level("disks", UPWARDS, "'rounds': [{" PLAIN ", 'speed': [8, 8], 'gravity': 4}]");
  g_autoptr(Timeline) run = game_start(level);
  game_wait(run, 60 + 120);
  assert_at(first_disk(run).position, 0, 8.5);
  game_wait(run, 60);
  assert_at(first_disk(run).position, 0, 6.5);
}

static void test_hit_and_miss(void) {
  g_autoptr(Level) level =
      game_level("disks", UPWARDS, "'rounds': [{" PLAIN "}], 'target_score': 1");
  for (int is_near = 0; is_near < 2; is_near++) {
    g_autoptr(Timeline) run = game_start(level);
    game_wait(run, 120);
    shoot(run, is_near ? 0.99 : 1.01, 3.5);
    game_wait(run, 1000);
    g_assert_cmpint(game_count(run, is_near ? "disk-hit" : "shot-missed"), ==, 1);
    g_assert_cmpint(game_outcome(run), ==, is_near ? OUTCOME_WON : OUTCOME_LOST);
  }
}

static void test_one_click_one_disk(void) {
  g_autoptr(Level) level =
      game_level("disks", "",
                 "'flights': [{'position': [0, 5], 'velocity': [0, 1], 'size': 3, 'points': 1},"
                 "{'position': [1, 5], 'velocity': [0, 1], 'size': 3, 'points': 10}]");
  g_autoptr(Timeline) run = game_start(level);
  game_wait(run, 5);
  shoot(run, 0.6, 5);
  g_assert_cmpint(timeline_world(run)->status->score, ==, 10);
  shoot(run, 0.6, 5);
  g_assert_cmpint(timeline_world(run)->status->score, ==, 11);
}

static void test_scoring_adds_the_rows_that_fit(void) {
  g_autoptr(Level) level = game_level(
      "disks", UPWARDS,
      "'rounds': [{" PLAIN ", 'first_colour': 'red', 'last_colour': 'red'}], 'scoring': ["
      "{'colour': 'red', 'points': 1}, {'colour': 'blue', 'points': 2}, {'size': [0, 1.9], "
      "'points': 4},"
      "{'size': [2, 3], 'points': 8}, {'speed': [4, 9], 'points': 16}, {'speed': [0, 3], 'points': "
      "-32}]");
  g_autoptr(Timeline) run = game_start(level);
  game_wait(run, 120);
  shoot(run, 0, 3.5);
  g_assert_cmpint(timeline_world(run)->status->score, ==, 1 + 8 - 32);
}

static void test_default_rounds_get_harder(void) {
  g_autoptr(Level) level = game_level("disks", "", "%s", "");
  g_autoptr(Timeline) run = game_start(level);
  const DisksDef *def = &range(run)->def;
  double sizes[3] = {0};
  int counts[3] = {0};
  g_assert_cmpint(def->trials.count, ==, 30);
  for (int i = 0; i < def->trials.count; i++) {
    const Volley *trial = &def->trials.items[i];
    int round = i / 10;
    g_assert_true(i == 0 || (trial->pause >= 180 && trial->pause <= 240));
    counts[round] += trial->flight_count;
    for (int disk = trial->first_flight; disk < trial->first_flight + trial->flight_count; disk++) {
      g_assert_cmpfloat_with_epsilon(vec2_length(def->flights.items[disk].velocity), 3 + 3 * round,
                                     0.01);
      sizes[round] = MAX(sizes[round], def->flights.items[disk].size);
    }
  }
  g_assert_true(sizes[0] > sizes[1] && sizes[1] > sizes[2]);
  g_assert_true(counts[0] < counts[1] && counts[1] < counts[2]);
  game_wait(run, 100000);
  g_assert_cmpint(game_count(run, "round-started"), ==, 3);
  g_assert_cmpint(game_count(run, "disk-escaped"), ==, def->flights.count);
}

static void test_paused_clicks_do_nothing(void) {
  g_autoptr(Level) level = game_level("disks", UPWARDS, "'rounds': [{" PLAIN "}]");
  g_autoptr(ProwlSession) session = prowl_session_new(level, &PLAY_OPTIONS_DEFAULT, NULL);
  for (int tick = 0; tick < 120; tick++)
    prowl_session_step(session);
  for (int is_paused = 1; is_paused >= 0; is_paused--) {
    prowl_session_set_paused(session, is_paused);
    prowl_session_click(session, aim_at_place(vec2(0, 3.5)));
    prowl_session_step(session);
    g_assert_cmpint(prowl_session_get_score(session), ==, !is_paused);
  }
}

static Aim anywhere(const World *world, GRand *rand) {
  Vec2 place = {g_rand_double_range(rand, -10, 10), 0};
  place.y = g_rand_double_range(rand, 0, 12);
  return g_rand_boolean(rand) ? aim_at_place(place) : (Aim){0};
}

static void test_runs_repeat(void) {
  g_autoptr(Level) level = level_load_template("disks", NULL);
  assert_run_repeats(level, anywhere);
}

static void test_saved_replay(void) {
  assert_saved_replay_plays("disks", "b34aca0662542e7a");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/disks/straight-flight", test_straight_flight);
  g_test_add_func("/disks/arc", test_arc);
  g_test_add_func("/disks/hit-and-miss", test_hit_and_miss);
  g_test_add_func("/disks/one-click-one-disk", test_one_click_one_disk);
  g_test_add_func("/disks/scoring-adds-the-rows-that-fit", test_scoring_adds_the_rows_that_fit);
  g_test_add_func("/disks/default-rounds-get-harder", test_default_rounds_get_harder);
  g_test_add_func("/disks/paused-clicks-do-nothing", test_paused_clicks_do_nothing);
  g_test_add_func("/disks/runs-repeat", test_runs_repeat);
  g_test_add_func("/disks/saved-replay", test_saved_replay);
  return g_test_run();
}
