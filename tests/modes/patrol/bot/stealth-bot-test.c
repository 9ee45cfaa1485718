/* The bot on small levels that can be won by one means only, under both kinds of controls. */
#include "modes/patrol/bot/bot.h"
#include "support/findings.h"

/* A search gets this much work whether the means is there or not. */
enum { WORK = 300000 };

#define GUARD(x, y, members) ENTITY(5, "guard", AT(x, y) ", 'chase_speed': 4.5" members)
#define SWITCH(x, y, triggers) ENTITY(8, "switch", AT(x, y) ", 'triggers': [" triggers "]")
#define PRIZE PLAYER TREASURE(20, 8, 0)
/* A wall at x = 0 with a doorway round y = 0. */
#define DIVIDE ENTITY(2, "wall", LINE(0, -4, 0, -0.8)) ENTITY(3, "wall", LINE(0, 0.8, 0, 4))
#define DOOR(members) DIVIDE ENTITY(4, "door", LINE(0, -0.8, 0, 0.8) members)
#define COUNTER(barrier) ENTITY(2, "wall", LINE(-10, 1, 10, 1) ", 'barrier': '" barrier "'")
#define TELLER GUARD(0, 2, ", 'sense_radius': 7")
#define DOORMAN DIVIDE GUARD(-0.2, 0, ", 'heading': 180, 'field_of_view': 120, 'hearing_radius': 8")
#define LIT_HALL ENTITY(7, "light", AT(0, 0)) GUARD(0, 3, ", 'sense_radius': 9")
#define FILMED DIVIDE ENTITY(6, "camera", AT(3, 0) ", 'heading': 180, 'notice_time': 0")
#define TIME_LOCK(opens, shuts)                                                                    \
  SWITCH(-9, 3,                                                                                    \
         "{'do': 'open-door', 'target': 4, 'delay': " #opens                                       \
         "}, {'do': 'shut-door', 'target': 4, 'delay': " #shuts "}")
#define BREAKER(target) SWITCH(-9, 3, "{'do': 'turn-off', 'target': " #target "}")

typedef struct {
  const char *rules, *entities;
} Recipe;

typedef struct {
  const char *name;
  Recipe with, without;
} Case;

static const Case cases[] = {
    {"crouching", {"", PRIZE TELLER COUNTER("low")}, {"", PRIZE TELLER COUNTER("glass")}},
    {"a-throw", {"'throws': 1,", PRIZE DOORMAN}, {"", PRIZE DOORMAN}},
    /* The door is 8.3 m from where the switch is in range, which takes 1.6 s at a sprint. */
    {"a-timed-switch",
     {"", PRIZE DOOR("") TIME_LOCK(0, 2.2)},
     {"", PRIZE DOOR("") TIME_LOCK(0, 1.2)}},
    {"putting-out-a-light",
     {"'dark': true,", PRIZE LIT_HALL BREAKER(7)},
     {"'dark': true,", PRIZE LIT_HALL}},
};

static const Case slow_cases[] = {
    {"a-late-door",
     {"", PRIZE DOOR("") TIME_LOCK(8, 8.7)},
     {"", PRIZE DOOR("") TIME_LOCK(0.1, 0.8)}},
    {"turning-off-a-camera", {"", PRIZE FILMED BREAKER(6)}, {"", PRIZE FILMED}},
    {"a-manual-door", {"", PRIZE DOOR(", 'manual': true")}, {"", PRIZE DOOR("")}},
};

/* Being spotted loses. */
static Level *level_of(Recipe recipe, const char *controls) {
  g_autofree char *members =
      g_strdup_printf("'bounds': [-10, -4, 10, 4], 'triggers': [{'on': 'spot', 'do': 'lose'}],"
                      "'rules': {%s 'player_speed': 3, 'sprint_factor': 1.7, 'controls': '%s'},",
                      recipe.rules, controls);
  return yard_with(members, recipe.entities);
}

static Replay *search(const Level *level, gint64 work) {
  return patrol_bot_search_within(level, &(SearchOptions){.seed = 1, .time_limit = 1000}, work);
}

/* With `bare_handed`, it neither crouches, uses nor throws. */
static Trial *play(const Level *level, const Replay *replay, bool bare_handed) {
  Trial *trial = trial_for_level(level, replay->seed);
  for (guint i = 0; i < replay->inputs->len; i++) {
    Input input = g_array_index(replay->inputs, Input, i);
    g_assert_false(input.unseen);
    trial_hold(trial,
               bare_handed ? (Input){.x = input.x, .y = input.y, .sprint = input.sprint} : input,
               1);
  }
  return trial;
}

static Trial *assert_wins_cleanly(const Level *level, gint64 work) {
  g_autoptr(Replay) replay = search(level, work);
  g_assert_nonnull(replay);
  Trial *trial = play(level, replay, false);
  g_assert_cmpint(trial_outcome(trial), ==, OUTCOME_WON);
  g_assert_cmpint(trial_count(trial, EVENT_PLAYER_SPOTTED), ==, 0);
  g_assert_cmpint(trial_count(trial, EVENT_ALARM_RAISED), ==, 0);
  return trial;
}

static void test_only_by(gconstpointer data) {
  const Case *row = data;
  for (int is_tank = 0; is_tank < 2; is_tank++) {
    g_autoptr(Level) level = level_of(row->with, is_tank ? "tank" : "direct");
    g_autoptr(Replay) replay = search(level, WORK);
    g_assert_nonnull(replay);
    g_autoptr(Trial) whole = play(level, replay, false);
    g_assert_cmpint(trial_outcome(whole), ==, OUTCOME_WON);
    g_autoptr(Trial) bare = play(level, replay, true);
    g_assert_cmpint(trial_outcome(bare), !=, OUTCOME_WON);
  }

  g_autoptr(Level) level = level_of(row->with, "direct");
  g_autoptr(Trial) plain = trial_for_level(level, 1);
  trial_sprint(plain, 1, 0, 10 * TICKS_PER_SECOND);
  g_assert_cmpint(trial_outcome(plain), ==,
                  plain->patrol->def.doors.count ? OUTCOME_RUNNING : OUTCOME_LOST);
  g_autoptr(Level) lacking = level_of(row->without, "direct");
  g_assert_null(search(lacking, WORK));
}

typedef struct {
  const char *name;
  Recipe recipe;
} Habit;

#define OPTIONAL(id, x, y, members) ENTITY(id, "treasure", AT(x, y) ", 'optional': true" members)

/* None of these takes a treasure but the one. */
static const Habit habits[] = {
    {"skips-what-is-optional", {"", PRIZE OPTIONAL(9, -8, 3, "")}},
    {"steps-round-a-wired-treasure",
     {"", PRIZE OPTIONAL(9, 0, 0, TRIGGER("collect", "raise-alarm"))
              OPTIONAL(10, 3, 0, TRIGGER("collect", "lose"))}},
    {"steps-round-a-tripwire",
     {"", PRIZE ENTITY(9, "area", BOX(0, -4, 0.1, 2.5) TRIGGER("enter", "raise-alarm"))}},
    {"takes-the-quiet-switch",
     {"", PRIZE DOOR("") SWITCH(-7, 0, "{'do': 'open-door', 'target': 4}, {'do': 'raise-alarm'}")
              ENTITY(9, "switch", AT(-1, 3.5) TRIGGER_AT("use", "open-door", 4))}},
    {"keeps-to-the-dark",
     {"'dark': true,",
      PRIZE GUARD(0, 3.5, ", 'sense_radius': 20") ENTITY(7, "light", AT(-4, 2) ", 'radius': 4.5")
          ENTITY(9, "light", AT(4, -2.5) ", 'radius': 4")}},
    /* It starts by facing the doorway, and looks right away from it every 8 s. */
    {"times-a-camera",
     {"", PRIZE DIVIDE ENTITY(
              6, "camera",
              AT(3, 0) ", 'heading': 180, 'notice_time': 0, 'sweep': 300, 'sweep_time': 16")}},
};

static void test_habit(gconstpointer data) {
  const Habit *row = data;
  for (int is_tank = 0; is_tank < 2; is_tank++) {
    g_autoptr(Level) level = level_of(row->recipe, is_tank ? "tank" : "direct");
    g_autoptr(Trial) trial = assert_wins_cleanly(level, WORK);
    g_assert_cmpint(trial_count(trial, EVENT_TREASURE_COLLECTED), ==, 1);
  }
}

#define TWO_TRIPS(x, y)                                                                            \
  TREASURE(20, 3, y) TREASURE(21, 3, -3) ENTITY(22, "exit", BOX(-10, -1, x, 1))

/* Each timer lasts for one treasure and the way back, but not for both. */
static const Habit errands[] = {
    {"door",
     {"", PLAYER TWO_TRIPS(-9, 3) DOOR("") SWITCH(
              -4, 3,
              "{'do': 'open-door', 'target': 4}, {'do': 'shut-door', 'target': 4, 'delay': 2.8}")}},
    {"light",
     {"'dark': true,",
      PLAYER TWO_TRIPS(-9.4, 0) ENTITY(7, "light", AT(0, 0)) GUARD(0, 3.4, ", 'sense_radius': 9")
          SWITCH(-6, -3,
                 "{'do': 'turn-off', 'target': 7}, {'do': 'turn-on', 'target': 7, 'delay': 3.3}")}},
};

static void test_restarts_a_timer(gconstpointer data) {
  g_autoptr(Level) level = level_of(((const Habit *)data)->recipe, "direct");
  g_autoptr(Trial) trial = assert_wins_cleanly(level, 10 * (gint64)WORK);
  g_assert_cmpint(trial_count(trial, EVENT_SWITCH_USED), >=, 2);
}

static void test_bank_heist(void) {
  g_autoptr(Level) level = level_load_template("bank-heist", NULL);
  g_autoptr(Trial) trial = assert_wins_cleanly(level, G_MAXINT64);
}

static void test_same_run_each_time(void) {
  g_autoptr(Level) level = level_of((Recipe){"'throws': 1,", PRIZE DOORMAN}, "direct");
  g_autoptr(Replay) first = search(level, WORK);
  g_autoptr(Replay) second = search(level, G_MAXINT64);
  g_autofree char *first_text = replay_to_text(first);
  g_autofree char *second_text = replay_to_text(second);
  g_assert_cmpstr(first_text, ==, second_text);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  if (g_test_slow()) {
    ADD_CASES("/stealth-bot/only-by/", slow_cases, test_only_by)
    ADD_CASES("/stealth-bot/", habits, test_habit)
    ADD_CASES("/stealth-bot/restarts-a-timer/", errands, test_restarts_a_timer)
    g_test_add_func("/stealth-bot/same-run-each-time", test_same_run_each_time);
  } else {
    ADD_CASES("/stealth-bot/only-by/", cases, test_only_by)
    g_test_add_func("/stealth-bot/bank-heist", test_bank_heist);
  }
  return g_test_run();
}
