/* The bot on small levels that each need one skill, under both kinds of controls. */
#include "support/findings.h"
#include "support/generated-maps.h"

/* Far more than any search here takes: it only stops a failing test hanging. */
enum { AMPLE_SECONDS = 300 };

#define GUARD(id, x, y, members) ENTITY(id, "guard", AT(x, y) members)
#define AREA(id, members) ENTITY(id, "area", members)
#define PRIZE TREASURE(20, 8, 0)
/* A wall at x = 0 with a doorway between two heights. */
#define DIVIDE(south, north)                                                                       \
  ENTITY(2, "wall", LINE(0, -10, 0, south)) ENTITY(3, "wall", LINE(0, north, 0, 10))
/* Solid from x = -3 to 3, but for a passage along y = 0. */
#define TUNNEL(south, north)                                                                       \
  ENTITY(2, "obstacle", BOX(-3, -10, 3, south)) ENTITY(3, "obstacle", BOX(-3, north, 3, 10))

typedef enum { HIDDEN, SPOTTED } Style;

typedef struct {
  const char *name, *entities;
  Style style;
  const char *members;
} Case;

static const Case cases[] = {
    {"narrow-doorway", PLAYER DIVIDE(3.17, 4.42) PRIZE, HIDDEN, ""},
    {"winding-corridor",
     PLAYER ENTITY(2, "wall", LINE(0, -10, 0, 8.9)) ENTITY(3, "wall", LINE(1.3, -8.9, 1.3, 10))
         PRIZE,
     HIDDEN, ""},
    {"exit-after-treasure", PLAYER ENTITY(2, "exit", BOX(-9, -1, -7, 1)) PRIZE, HIDDEN, ""},
    {"starts-in-the-exit", PLAYER ENTITY(2, "exit", BOX(-9, -1, -7, 1)), HIDDEN, ""},
    {"starts-on-the-treasure", PLAYER TREASURE(2, -8, 0), HIDDEN, ""},
    {"thin-exit", PLAYER ENTITY(2, "exit", BOX(5, 3, 5.03, 4)), HIDDEN, ""},
    {"keys-in-order",
     PLAYER GATE(2, 4, ", 'key': 4") GATE(3, -2, ", 'key': 5") KEY(4, 1, 8) KEY(5, -5, -8) PRIZE,
     HIDDEN, ""},
    {"door-by-entering",
     PLAYER GATE(2, 0, "") AREA(3, BOX(-9, 7, -8, 8) TRIGGER_AT("enter", "open-door", 2)) PRIZE,
     HIDDEN, ""},
    {"door-by-leaving",
     PLAYER GATE(2, 0, "") AREA(3, BOX(-9, 7, -8, 8) TRIGGER_AT("leave", "open-door", 2)) PRIZE,
     HIDDEN, ""},
    /* The nearer treasure lies beyond a door that shuts for good. */
    {"point-of-no-return",
     PLAYER GATE(2, -6, ", 'open': true")
         AREA(3, BOX(-5, -10, -4, 10) TRIGGER_AT("enter", "shut-door", 2)) TREASURE(4, -3, 0)
             TREASURE(5, -9, 9),
     HIDDEN, ""},
    {"win-trigger-with-a-sealed-treasure",
     PLAYER FENCE(2, 0) AREA(3, BOX(-4, 7, -3, 8) TRIGGER("enter", "win")) PRIZE, HIDDEN, ""},
    {"win-on-leaving", PLAYER AREA(3, BOX(-10, -10, 5, 10) TRIGGER("leave", "win")), HIDDEN, ""},
    {"round-a-pit", PLAYER AREA(2, BOX(-2, -10, 2, 8) TRIGGER("enter", "lose")) PRIZE, HIDDEN, ""},
    {"bridge-between-pits",
     PLAYER AREA(2, BOX(-2, -10, 2, 3) TRIGGER("enter", "lose"))
         AREA(3, BOX(-2, 3.3, 2, 10) TRIGGER("enter", "lose")) PRIZE,
     HIDDEN, ""},
    {"treasure-at-a-pit", PLAYER AREA(2, BOX(7.6, -0.4, 8.4, 0.4) TRIGGER("enter", "lose")) PRIZE,
     HIDDEN, ""},
    {"touch-across-a-gap",
     PLAYER ENTITY(2, "wall", LINE(0, -10, 0, -0.24) ", 'thickness': 0")
         ENTITY(3, "wall", LINE(0, 0.24, 0, 10) ", 'thickness': 0") TREASURE(4, 0.42, 0),
     HIDDEN, ""},
    {"round-a-sentry", PLAYER GUARD(2, 0, 0, ", 'sense_radius': 7") PRIZE, HIDDEN, ""},
    {"past-a-sleeper", PLAYER DIVIDE(-1.6, 1.6) GUARD(4, 0, 0, ", 'asleep': true") PRIZE, HIDDEN,
     ""},
    {"round-an-alarm",
     PLAYER GUARD(4, 7, 1.5, ", 'asleep': true")
         AREA(5, BOX(-2, -6, 2, 6) TRIGGER_AT("enter", "wake-guard", 4)) PRIZE,
     HIDDEN, ""},
    {"through-cover",
     PLAYER GUARD(2, 0, 0, ", 'sense_radius': 7.5") AREA(3, BOX(-10, 2, 10, 3.5) ", 'cover': true")
         PRIZE,
     HIDDEN, "'bounds': [-10, -4, 10, 4],"},
    {"tiptoe",
     PLAYER GUARD(2, 0, 3,
                  ", 'heading': 90, 'field_of_view': 170, 'hearing_radius': 30, 'sense_radius': "
                  "30, 'chase_speed': 20") PRIZE,
     HIDDEN, ""},
    {"wait-for-a-patrol",
     PLAYER DIVIDE(-1, 1) GUARD(
         4, 1.5, -1,
         ", 'speed': 0.5, 'route': {'type': 'path', 'steps': [[0, 9]], 'repeat': 'reverse'}") PRIZE,
     HIDDEN, ""},
    {"watched-treasure", PLAYER GUARD(2, 8, 2, "") PRIZE, SPOTTED, ""},
    {"lure-from-a-doorway", PLAYER DIVIDE(-0.7, 0.7) GUARD(4, 0, 0, "") PRIZE, SPOTTED, ""},
    {"lure-from-a-tunnel", PLAYER TUNNEL(-0.5, 0.5) GUARD(4, 2, 0, "") PRIZE, SPOTTED, ""},
    {"slow-player", PLAYER DIVIDE(3, 5) PRIZE, HIDDEN, "'player_speed': 0.5, 'sprint_factor': 1, "},
    {"fast-player", PLAYER DIVIDE(3, 4.4) PRIZE, HIDDEN, "'player_speed': 100, "},
    {"twenty-kilometres", PLAYER TREASURE(2, 900, 700) DIVIDE(3, 5), HIDDEN,
     "'bounds': [-10000, -10000, 10000, 10000],"},
};

static void test_case(gconstpointer data) {
  const Case *row = data;
  gboolean gives_bounds = strstr(row->members, "bounds") != NULL;
  for (int is_tank = 0; is_tank < 2; is_tank++) {
    g_autofree char *members =
        g_strdup_printf("%s 'rules': {%s 'controls': '%s'},", gives_bounds ? row->members : "",
                        gives_bounds ? "" : row->members, is_tank ? "tank" : "direct");
    g_autoptr(Level) level = yard_with(members, row->entities);
    g_assert_null(analysis_of(level->mode)->refute(level, 1, NULL));
    BotRun run = run_bot(level, 1, AMPLE_SECONDS);
    g_assert_true(run.won);
    g_assert_cmpint(run.sightings > 0, ==, row->style == SPOTTED);
  }
}

static void test_bundled_levels(void) {
  int won = 0;
  for (const Template *bundled = patrol_mode.templates; bundled->name; bundled++) {
    g_autoptr(Level) level = level_load_template(bundled->name, NULL);
    if (level_next(level, &treasure_kind, SETTINGS_SLOT) == NO_SLOT &&
        level_next(level, &field_kind, SETTINGS_SLOT) == NO_SLOT &&
        level_next(level, &exit_kind, SETTINGS_SLOT) == NO_SLOT)
      continue;
    BotRun run = run_bot(level, 1, AMPLE_SECONDS);
    g_assert_true(run.won);
    g_assert_cmpint(run.sightings, ==, 0);
    won++;
  }
  g_assert_cmpint(won, >=, 3);
}

/* The sentry can't be passed or drawn away, but only reach is ever proved. */
static Level *hopeless_level(void) {
  return yard(PLAYER TUNNEL(-0.5, 0.5) GUARD(4, 0, 0, ", 'chase_speed': 0") PRIZE);
}

static void test_gives_up_at_the_time_limit(void) {
  g_autoptr(Level) level = hopeless_level();
  g_autoptr(Solution) solution =
      solver_solve(level, &(SearchOptions){.seed = 1, .time_limit = 0.2});
  g_assert_cmpint(solution->result, ==, SOLVE_UNKNOWN);
  g_assert_null(solution->replay);
  g_assert_null(solution->reason);
}

static gpointer solve_hopeless(gpointer options) {
  g_autoptr(Level) level = hopeless_level();
  return solver_solve(level, options);
}

/* The time limit is longer than the test's own, so only cancelling can end this search. */
static void test_cancel(void) {
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  int progress = 0;
  SearchOptions options = {1, 1000, cancellable, .progress = &progress};
  GThread *thread = g_thread_new("search", solve_hopeless, &options);
  wait_until(g_atomic_int_get(&progress) > 0);
  g_cancellable_cancel(cancellable);
  g_autoptr(Solution) solution = g_thread_join(thread);
  g_assert_cmpint(solution->result, ==, SOLVE_UNKNOWN);
  g_assert_cmpint(progress, <, 500);
}

static void test_progress_ends_full(void) {
  g_autoptr(Level) level = yard(PLAYER PRIZE);
  int progress = 0;
  g_autoptr(Solution) solution =
      solver_solve(level, &(SearchOptions){1, AMPLE_SECONDS, .progress = &progress});
  g_assert_cmpint(solution->result, ==, SOLVE_SOLVED);
  g_assert_cmpint(progress, ==, 1000);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_CASES("/bot/", cases, test_case)
  g_test_add_func("/bot/bundled-levels", test_bundled_levels);
  g_test_add_func("/bot/gives-up-at-the-time-limit", test_gives_up_at_the_time_limit);
  g_test_add_func("/bot/cancel", test_cancel);
  g_test_add_func("/bot/progress-ends-full", test_progress_ends_full);
  return g_test_run();
}
