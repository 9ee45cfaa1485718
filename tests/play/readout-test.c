/* What the HUD, the end card and the debugger say about a patrol game. */
#include "support/levels.h"

#define PLAYER "{'id': 1, 'kind': 'player', 'position': [0, 0]}"
#define REQUIRED ", {'id': 2, 'kind': 'treasure', 'position': [4, 0]}"
#define OPTIONAL ", {'id': 3, 'kind': 'treasure', 'position': [2, 0], 'optional': true}"
#define EXIT ", {'id': 4, 'kind': 'exit', 'points': [[7, -1], [9, -1], [9, 1], [7, 1]]}"
#define LAMP ", {'id': 5, 'kind': 'light', 'position': [0, 0], 'radius': 1.5}"
#define TIMED_SWITCH                                                                               \
  ", {'id': 6, 'kind': 'switch', 'position': [1, 0], 'triggers': [{'do': 'raise-alarm'},"          \
  "{'do': 'turn-off', 'target': 5}, {'do': 'turn-on', 'target': 5, 'delay': 2}]}"
/* A tenth of a metre in a tick. */
#define SLOW "'player_speed': 6"

static const Game *game(const Trial *trial) {
  return game_of(trial->level->mode);
}

static Readout read_out(const Trial *trial) {
  return game(trial)->hud->read_out(trial->world);
}

static void test_goals(void) {
  static const struct {
    const char *rules, *entities, *goal;
  } cases[] = {
      {"", PLAYER REQUIRED EXIT, "Take every treasure, then reach the exit."},
      {"", PLAYER REQUIRED OPTIONAL EXIT, "Take every required treasure, then reach the exit."},
      {"", PLAYER OPTIONAL EXIT, "Reach the exit."},
      {"", PLAYER REQUIRED OPTIONAL, "Take every required treasure."},
      {"", PLAYER OPTIONAL, "Take what treasure you can."},
      {"", PLAYER, "Score a point for each guard"},
      {"'rules': {'escape_score': 5},", PLAYER, "Score by shaking guards off."},
      {"'rules': {'escape_score': 0},", PLAYER, "Don’t let a guard touch you."},
      {"'rules': {'escape_score': 0},", PLAYER REQUIRED, "Take every treasure."},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) {
    g_autoptr(Trial) trial = trial_new(cases[i].rules, cases[i].entities);
    const char *goal = game(trial)->hud->brief(trial->world).goal;
    g_assert_true(g_str_has_prefix(goal, cases[i].goal));
    if (*cases[i].rules)
      g_assert_null(strstr(goal, "point"));
  }
}

static void test_controls_name_what_the_level_offers(void) {
  static const struct {
    const char *rules, *entities, *more;
  } cases[] = {
      {"", PLAYER ", {'id': 2, 'kind': 'door', 'points': [[3, 0], [3, 2]]}", ""},
      {"", PLAYER ", {'id': 2, 'kind': 'door', 'points': [[3, 0], [3, 2]], 'manual': true}",
       " · E uses"},
      {"", PLAYER ", {'id': 2, 'kind': 'wall', 'points': [[3, 0], [3, 2]], 'barrier': 'low'}",
       " · C crouches"},
      {"'rules': {'throws': 1},", PLAYER LAMP TIMED_SWITCH, " · E uses · F or a click throws"},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) {
    g_autoptr(Trial) trial = trial_new(cases[i].rules, cases[i].entities);
    g_autofree char *line =
        g_strconcat("W A S D or the arrows move · Space sprints", cases[i].more, NULL);
    Briefing briefing = game(trial)->hud->brief(trial->world);
    g_autofree char *controls = briefing_format_controls(&briefing);
    g_assert_cmpstr(controls, ==, line);
  }
}

static void test_light_mark(void) {
  g_autoptr(Trial) day = trial_new("", PLAYER LAMP);
  g_assert_cmpint(read_out(day).light, ==, LIGHT_MARK_NONE);
  g_autoptr(Trial) night = trial_new("'rules': {'dark': true, " SLOW "},", PLAYER LAMP);
  trial_move(night, 1, 0, 14);
  g_assert_cmpint(read_out(night).light, ==, LIGHT_MARK_LIT);
  trial_move(night, 1, 0, 2);
  g_assert_cmpint(read_out(night).light, ==, LIGHT_MARK_HIDDEN);
}

static void test_countdowns_and_throws(void) {
  g_autoptr(Trial) trial =
      trial_new("'rules': {'throws': 2, 'alarm_time': 3},", PLAYER LAMP TIMED_SWITCH);
  trial_hold(trial, (Input){.use = true, .throw_at = aim_at_place(vec2(0, 3))}, 1);
  trial_wait(trial, 30);
  g_assert_cmpint(read_out(trial).throws_left, ==, 1);
  g_assert_cmpint(read_out(trial).alarm_ticks, ==, 150);
  g_assert_cmpint(read_out(trial).timer_ticks, ==, 90);
  g_assert_cmpint(game_seconds_left(90), ==, 2);
  trial_wait(trial, 150);
  g_assert_cmpint(read_out(trial).alarm_ticks + read_out(trial).timer_ticks, ==, 0);
}

static void assert_objectives(const Trial *trial, const char *expected) {
  Readout readout = read_out(trial);
  g_autoptr(GString) text = g_string_new(NULL);
  for (int i = 0; i < readout.objective_count; i++)
    g_string_append_printf(text, "%d/%d%s ", readout.objectives[i].done,
                           readout.objectives[i].out_of,
                           readout.objectives[i].is_waiting ? "…" : "");
  g_assert_cmpstr(text->str, ==, expected);
}

static void test_objectives_and_summary(void) {
  g_autoptr(Trial) trial =
      trial_new("'rules': {'unseen_bonus': 70, " SLOW "},", PLAYER REQUIRED OPTIONAL EXIT
                ", {'id': 5, 'kind': 'treasure', 'position': [0, 9], 'optional': true}");
  assert_objectives(trial, "0/1 0/1… 0/2 ");
  trial_move(trial, 1, 0, 20);
  assert_objectives(trial, "0/1 0/1… 1/2 ");
  trial_move(trial, 1, 0, 20);
  assert_objectives(trial, "1/1 0/1 1/2 ");
  trial_move(trial, 1, 0, 40);
  assert_objectives(trial, "1/1 1/1 1/2 ");

  Counter figures[MAX_COUNTERS];
  g_autoptr(GString) text = g_string_new(NULL);
  for (int i = 0, count = game(trial)->hud->sum_up(trial->world, figures); i < count; i++) {
    g_autofree char *value = counter_format(&figures[i]);
    g_string_append_printf(text, "%s %s; ", figures[i].label, value);
  }
  g_assert_cmpstr(text->str, ==, "Loot 2/3; Sightings 0; Alarms 0; Unseen bonus 70; ");
}

static void assert_described(const Trial *trial, int id, const char *part) {
  g_autofree char *lines = game(trial)->describe(trial->world, id);
  assert_contains(lines, part);
}

/* At half their range, a notice time of 2 s fills the meters in 60 ticks. */
static void test_live_state(void) {
  g_autoptr(Trial) trial = trial_new(
      "'rules': {'dark': true},", PLAYER LAMP TIMED_SWITCH
      ", {'id': 7, 'kind': 'camera', 'position': [-4, 0], 'heading': 0, 'notice_time': 2}"
      ", {'id': 8, 'kind': 'guard', 'position': [0, 4], 'sense_radius': 8, 'notice_time': 2}");
  trial_hold(trial, (Input){.crouch = true}, 15);
  assert_described(trial, 1, "Lit\tYes\nCrouching\tYes");
  assert_described(trial, 5, "Turned on\tYes\nLights the player\tYes");
  assert_described(trial, 6, "Not used yet");
  assert_described(trial, 7, "Suspicion\t25%");
  assert_described(trial, 8, "State\tSuspicious\nSuspicion\t25%");
  trial_hold(trial, (Input){.use = true}, 1);
  assert_described(trial, 1, "Lit\tNo\nCrouching\tNo");
  assert_described(trial, 6, "Countdown\t2.0 s");
  g_assert_null(game(trial)->describe(trial->world, 99));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/readout/goals", test_goals);
  g_test_add_func("/readout/controls-name-what-the-level-offers",
                  test_controls_name_what_the_level_offers);
  g_test_add_func("/readout/light-mark", test_light_mark);
  g_test_add_func("/readout/countdowns-and-throws", test_countdowns_and_throws);
  g_test_add_func("/readout/objectives-and-summary", test_objectives_and_summary);
  g_test_add_func("/readout/live-state", test_live_state);
  return g_test_run();
}
