/* Levels that take a trick or a long wait, the smoothness of runs, and what is said of the rest. */
#include "modes/patrol/bot/bot.h"
#include "support/findings.h"

enum { AMPLE_WORK = 20000000, SHORT_WORK = 150000 };

#define STRIP "'bounds': [-10, -4, 10, 4],"
#define UNSEEN "'triggers': [{'on': 'spot', 'do': 'lose'}],"
#define SLOW "'rules': {'player_speed': 3, 'sprint_factor': 1.5},"
#define PRIZE PLAYER TREASURE(20, 8, 0)
#define GUARD(x, y, members) ENTITY(5, "guard", AT(x, y) members)
#define PIT(id, x1, y1, x2, y2) ENTITY(id, "area", BOX(x1, y1, x2, y2) TRIGGER("enter", "lose"))
/* A wall at x = 0 with a doorway between two heights. */
#define DIVIDE(south, north)                                                                       \
  ENTITY(2, "wall", LINE(0, -4, 0, south) ", 'thickness': 0")                                      \
  ENTITY(3, "wall", LINE(0, north, 0, 4) ", 'thickness': 0")
#define DOORMAN(members)                                                                           \
  DIVIDE(-0.6, 0.6) GUARD(0, 0, ", 'heading': 180, 'field_of_view': 100, 'chase_speed': 8" members)
#define SWITCH(triggers) ENTITY(8, "switch", AT(-6, 3.5) ", 'triggers': [" triggers "]")
#define THIN_WALL(id, points) ENTITY(id, "wall", "'thickness': 0, 'points': [" points "]")

static Replay *search(const Level *level, gint64 work, Obstruction *obstruction) {
  return patrol_bot_search_within(
      level, &(SearchOptions){.seed = 1, .time_limit = 1000, .obstruction = obstruction}, work);
}

static Trial *play(const Level *level, const Replay *replay) {
  g_assert_nonnull(replay);
  Trial *trial = trial_for_level(level, replay->seed);
  for (guint i = 0; i < replay->inputs->len; i++)
    trial_hold(trial, g_array_index(replay->inputs, Input, i), 1);
  g_assert_cmpint(trial_outcome(trial), ==, OUTCOME_WON);
  return trial;
}

typedef struct {
  const char *name, *members, *entities;
  const char *event; /* that no win can do without */
} Trick;

static const Trick tricks[] = {
    {"lure-by-a-sprint", STRIP UNSEEN SLOW, PRIZE DOORMAN(", 'hearing_radius': 9"),
     EVENT_NOISE_HEARD},
    {"alert-by-a-switch", STRIP UNSEEN SLOW,
     PRIZE DOORMAN("") SWITCH("{'do': 'alert-guard', 'target': 5}"), EVENT_GUARD_ALERTED},
    {"alert-by-an-area", STRIP UNSEEN "'rules': {'player_speed': 6},",
     PRIZE DOORMAN("") ENTITY(8, "area", BOX(-9, 3, -8, 4) TRIGGER_AT("enter", "alert-guard", 5)),
     EVENT_GUARD_ALERTED},
    {"alarm-draws-a-guard", STRIP UNSEEN SLOW, PRIZE DOORMAN("") SWITCH("{'do': 'raise-alarm'}"),
     EVENT_ALARM_RAISED},
    {"wake-a-sleeper", STRIP UNSEEN,
     PRIZE DOORMAN(", 'asleep': true, 'route': {'type': 'path', 'steps': [[3, 0], [0, 3], [5, 0]], "
                   "'repeat': 'reverse'}")
         ENTITY(8, "area", BOX(-9, 3, -8, 4) TRIGGER_AT("enter", "wake-guard", 5)),
     EVENT_GUARD_WOKEN},
    /* The door is 0.5 m beyond the wire, and waits only for a player who already touches it. A
     * sprint's step is 0.25 m, so it has to start at the right spot. */
    {"race-a-door", STRIP,
     PRIZE ENTITY(2, "area", BOX(-0.03, -4, 0.07, 4) TRIGGER_AT("enter", "shut-door", 3))
         ENTITY(3, "door", LINE(0.7, -4, 0.7, 4) ", 'open': true"),
     EVENT_AREA_ENTERED},
    /* Slopes of 3 in 4, and 1.0125 m apart along y, leave 0.81 m. */
    {"slanting-passage", STRIP,
     PRIZE THIN_WALL(2, "[-4, -4], [-4, -3.5], [4, 2.5], [4, -4]")
         THIN_WALL(3, "[-4, 4], [-4, -2.4875], [4, 3.5125], [4, 4]"),
     NULL},
    {"bent-passage", STRIP,
     PRIZE THIN_WALL(2, "[-3, -4], [-3, -2], [0.81, -2], [0.81, 2], [4, 2], [4, -4]")
         THIN_WALL(3, "[-3, 4], [-3, -1.19], [0, -1.19], [0, 2.81], [4, 2.81], [4, 4]"),
     NULL},
    /* It stands in the doorway for all but a few seconds of each minute. */
    {"wait-a-minute", STRIP UNSEEN SLOW,
     PRIZE DOORMAN(", 'route': {'type': 'path', 'steps': [[0.01, 0], [3, 0], [0, 3]], 'stops': "
                   "[{'wait': 50}, {}, {}, {'wait': 4}], 'repeat': 'reverse'}"),
     NULL},
};

static void test_trick(gconstpointer data) {
  const Trick *trick = data;
  g_autoptr(Level) level = yard_with(trick->members, trick->entities);
  g_autoptr(Replay) replay = search(level, AMPLE_WORK, NULL);
  g_autoptr(Trial) trial = play(level, replay);
  if (trick->event)
    g_assert_cmpint(trial_count(trial, trick->event), >, 0);
}

static int count_changes(const Replay *replay) {
  int changes = 0;
  for (guint i = 1; i < replay->inputs->len; i++)
    changes += !input_equal(g_array_index(replay->inputs, Input, i - 1),
                            g_array_index(replay->inputs, Input, i));
  return changes;
}

static void test_open_ground_takes_one_input(void) {
  g_autoptr(Level) level = yard_with(SLOW, PLAYER TREASURE(2, 7.3, 6.1));
  g_autoptr(Replay) replay = search(level, AMPLE_WORK, NULL);
  g_autoptr(Trial) trial = play(level, replay);
  g_assert_cmpint(count_changes(replay), ==, 0);
}

/* A person changes their input at most eight times a second. */
static void test_runs_are_smooth(void) {
  static const char *const names[] = {"first-steps", "museum-heist", "bank-heist"};
  for (int i = 0; i < COUNT_OF(names); i++) {
    g_autoptr(Level) level = level_load_template(names[i], NULL);
    g_autoptr(Replay) replay = search(level, BOT_MAX_WORK, NULL);
    g_autoptr(Trial) trial = play(level, replay);
    g_test_message("%s: %d changes in %u ticks", names[i], count_changes(replay),
                   replay->inputs->len);
    g_assert_cmpint(trial_count(trial, EVENT_PLAYER_SPOTTED), ==, 0);
    g_assert_cmpint(count_changes(replay), <=, 4 * (int)replay->inputs->len / TICKS_PER_SECOND);
  }
}

typedef struct {
  const char *name, *members, *entities;
  ObstructionKind kind;
  int entity;
  Box where;
} Impasse;

static const Impasse stops[] = {
    {"guard",
     STRIP,
     PRIZE DIVIDE(-0.6, 0.6) GUARD(0, 0, ", 'chase_speed': 0")
         ENTITY(6, "guard", AT(-5, 3) ", 'sense_radius': 1"),
     OBSTRUCTION_GUARD,
     5,
     {{-3.5, -3.5}, {0, 3.5}}},
    {"camera",
     STRIP UNSEEN,
     PRIZE DIVIDE(-1, 1) ENTITY(6, "camera", AT(3, 0) ", 'heading': 180, 'notice_time': 0"),
     OBSTRUCTION_CAMERA,
     6,
     {{-5.5, -3}, {0, 3}}},
    {"door",
     STRIP,
     PRIZE DIVIDE(1, 3) ENTITY(4, "door", LINE(0, 1, 0, 3) ", 'open': true")
         ENTITY(6, "area", BOX(-5, -4, -4, 4) TRIGGER_AT("enter", "shut-door", 4)),
     OBSTRUCTION_DOOR,
     4,
     {{-0.2, 1}, {0.2, 3}}},
    {"gap", STRIP, PRIZE DIVIDE(2, 2.7), OBSTRUCTION_GAP, 20, {{-1, 1.5}, {1, 3.2}}},
    {"losing-area", STRIP, PRIZE PIT(7, -1, -4, 1, 4), OBSTRUCTION_TRIGGER, 7, {{-1, -4}, {1, 4}}},
};

static void test_stop(gconstpointer data) {
  const Impasse *stop = data;
  g_autoptr(Level) level = yard_with(stop->members, stop->entities);
  Obstruction obstruction = {0};
  g_assert_null(search(level, SHORT_WORK, &obstruction));
  g_assert_cmpint(obstruction.kind, ==, stop->kind);
  g_assert_cmpint(obstruction.entity, ==, stop->entity);
  g_assert_true(box_contains(stop->where, obstruction.place));
}

typedef struct {
  const char *name, *entities;
  const char *reason; /* NULL if walking east along y = 0 wins */
} Pitfall;

#define NO_WAY "The player can’t get to Treasure 20 without losing the game"

static const Pitfall pitfalls[] = {
    {"right-across", PRIZE PIT(2, -1, -4, 1, 4), NO_WAY},
    {"in-a-doorway", PRIZE DIVIDE(-1, 1) PIT(4, -0.1, -0.7, 0.1, 0.7), NO_WAY},
    {"side-by-side", PRIZE PIT(2, -1, -4, 1, 0) PIT(3, 0, 0, 2, 4), NO_WAY},
    {"round-the-key",
     PRIZE ENTITY(2, "door", LINE(0, -4, 0, 4) ", 'key': 3") KEY(3, -3, 3) PIT(4, -5, 1, -1, 5),
     NO_WAY},
    {"no-leaving", PRIZE ENTITY(2, "area", BOX(-11, -5, 0, 5) TRIGGER("leave", "lose")), NO_WAY},
    {"before-the-exit", PLAYER ENTITY(3, "exit", BOX(7, -1, 9, 1)) PIT(2, -1, -4, 1, 4),
     "The player can’t get to any exit without losing the game"},
    {"a-hair-apart", PRIZE PIT(2, -1, -4, 1, -0.00001) PIT(3, -1, 0.00001, 1, 4), NULL},
    /* An area's north edge is outside it, and the wall leaves just that line to walk on. */
    {"along-the-very-edge", PRIZE PIT(2, -1, -4, 1, 0) THIN_WALL(3, "[-2, 0.4], [2, 0.4], [2, 4]"),
     NULL},
    {"flat",
     PRIZE ENTITY(2, "area", "'points': [[0, -4], [0, 0], [0, 4]]" TRIGGER("enter", "lose")), NULL},
    {"with-a-delay",
     PRIZE ENTITY(2, "area", BOX(-1, -4, 1, 4) ", 'triggers': [{'do': 'lose', 'delay': 5}]"), NULL},
    {"only-on-leaving", PRIZE ENTITY(2, "area", BOX(0, -4, 10, 4) TRIGGER("leave", "lose")), NULL},
    {"left-in-the-first-tick", PRIZE PIT(2, -9, -4, -7.99, 4), NULL},
    {"within-reach", PRIZE PIT(2, 7.5, -4, 10, 4), NULL},
};

static void test_pitfall(gconstpointer data) {
  const Pitfall *pitfall = data;
  g_autoptr(Level) level = yard_with(STRIP, pitfall->entities);
  g_autofree char *reason = analysis_of(level->mode)->refute(level, 1, NULL);
  g_assert_cmpstr(reason, ==, pitfall->reason);
  g_autoptr(Trial) trial = trial_for_level(level, 1);
  trial_move(trial, 1, 0, 5 * TICKS_PER_SECOND);
  g_assert_cmpint(trial_outcome(trial) == OUTCOME_WON, ==, pitfall->reason == NULL);
}

static void test_cancelled_proof_claims_nothing(void) {
  g_autoptr(Level) level = yard(PRIZE FENCE(2, 0));
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autofree char *reason = analysis_of(level->mode)->refute(level, 1, cancellable);
  g_assert_nonnull(reason);
  g_cancellable_cancel(cancellable);
  g_assert_null(analysis_of(level->mode)->refute(level, 1, cancellable));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_CASES("/tricks/wins/", tricks, test_trick)
  ADD_CASES("/tricks/stopped-by/", stops, test_stop)
  ADD_CASES("/tricks/losing-area/", pitfalls, test_pitfall)
  g_test_add_func("/tricks/open-ground-takes-one-input", test_open_ground_takes_one_input);
  g_test_add_func("/tricks/runs-are-smooth", test_runs_are_smooth);
  g_test_add_func("/tricks/cancelled-proof-claims-nothing", test_cancelled_proof_claims_nothing);
  return g_test_run();
}
