/* The problems of lights, cameras, switches, tags and the alarm, and what is proved about them. */
#include "support/findings.h"

#define GUARD(x, y, members) ENTITY(5, "guard", AT(x, y) members)
#define CAMERA(x, y, members) ENTITY(6, "camera", AT(x, y) members)
#define LIGHT(x, y, members) ENTITY(7, "light", AT(x, y) members)
#define SWITCH(x, y, members) ENTITY(8, "switch", AT(x, y) members)
#define OPTIONAL(x, y, members) ENTITY(9, "treasure", AT(x, y) ", 'optional': true" members)
#define BLOCK(members) ENTITY(2, "obstacle", BOX(0, 0, 4, 4) members)
#define WITH(trigger) ", 'triggers': [{" trigger "}]"
#define LEVEL(trigger) "'triggers': [{" trigger "}],"
#define DARK "'rules': {'dark': true},"
#define EASY PLAYER TREASURE(20, -8, 5)
#define HARD PLAYER TREASURE(20, 8, 5)
#define WATCHED EASY GUARD(5, -5, "")
#define SCORES WITH("'do': 'add-score'")
#define OPENS WITH("'do': 'open-door', 'target': 3")
#define DORMANT(wakes) ", 'on': false" WITH("'do': 'turn-on', 'target': " #wakes)
#define WINS WITH("'do': 'win'")

typedef struct {
  const char *name, *members, *entities, *findings;
  const char *fix; /* the label of the first problem's fix, which must leave the level clean */
} Case;

static const Case cases[] = {
    {"never-turns-on/light", DARK, EASY LIGHT(0, 0, ", 'on': false"), "warning never-turns-on 7",
     "Start It On"},
    {"never-turns-on/camera", "", WATCHED CAMERA(0, 0, ", 'on': false"), "warning never-turns-on 6",
     "Start It On"},
    {"never-turns-on/always-on", DARK, WATCHED CAMERA(0, 0, "") LIGHT(0, 0, ""), "", NULL},
    {"never-turns-on/by-tag", DARK,
     EASY LIGHT(0, 0, ", 'on': false, 'tags': ['a']")
         SWITCH(5, 0, WITH("'do': 'turn-on', 'tag': 'a'")),
     "", NULL},
    {"never-turns-on/switch-out-of-reach", DARK,
     EASY FENCE(2, 2) LIGHT(0, 0, ", 'on': false")
         SWITCH(5, 0, WITH("'do': 'turn-on', 'target': 7")),
     "warning never-turns-on 7, warning unreachable 8", NULL},

    {"never-turns-on/by-its-own-alarm", LEVEL("'on': 'alarm', 'do': 'turn-on', 'target': 6"),
     WATCHED CAMERA(0, 0, ", 'on': false"), "warning never-turns-on 6", "Start It On"},
    {"never-turns-on/by-its-own-sighting", "", WATCHED CAMERA(0, 0, DORMANT(6)),
     "warning never-turns-on 6", "Start It On"},
    {"never-turns-on/by-each-other", "",
     WATCHED CAMERA(0, 0, DORMANT(10)) ENTITY(10, "camera", AT(0, 5) DORMANT(6)),
     "warning never-turns-on 6, warning never-turns-on 10", "Start It On"},
    {"never-turns-on/by-another-alarm", LEVEL("'on': 'alarm', 'do': 'turn-on', 'target': 6"),
     WATCHED CAMERA(0, 0, ", 'on': false") SWITCH(-5, 0, WITH("'do': 'raise-alarm'")), "", NULL},

    {"light-without-dark", "", EASY LIGHT(0, 0, "") ENTITY(10, "light", AT(1, 1)),
     "warning light-without-dark 7", "Make the Level Dark"},
    {"light-without-dark/dark-area", "",
     EASY LIGHT(0, 0, "") ENTITY(4, "area", BOX(0, 0, 4, 4) ", 'dark': true"), "", NULL},

    {"unknown-tag", "",
     EASY SWITCH(5, 0, ", 'triggers': [{'do': 'win'}, {'do': 'open-door', 'tag': 'a'}]"),
     "warning unknown-tag 8", "Delete the Trigger"},
    {"unknown-tag/of-another-kind", LEVEL("'do': 'shut-door', 'target': 3, 'tag': 'a'"),
     EASY GATE(3, 9, ", 'open': true") GUARD(5, -5, ", 'tags': ['a']"), "warning unknown-tag -1",
     "Remove the Tag"},
    {"unknown-tag/known", LEVEL("'do': 'open-door', 'tag': 'a'"),
     HARD GATE(3, 0, ", 'tags': ['b', 'a']"), "", NULL},

    {"alarm-unanswered/camera", "", EASY CAMERA(0, 0, ""), "warning alarm-unanswered 6", NULL},
    {"alarm-unanswered/trigger", "",
     EASY GUARD(5, -5, ", 'answers_alarm': false") SWITCH(0, 0, WITH("'do': 'raise-alarm'")),
     "warning alarm-unanswered 8", "Have the Guards Answer"},
    {"alarm-unanswered/a-trigger-waits", LEVEL("'on': 'alarm', 'do': 'lose'"),
     EASY CAMERA(0, 0, ""), "", NULL},
    {"alarm-unanswered/the-sighting-counts", "", EASY CAMERA(0, 0, WITH("'do': 'lose'")), "", NULL},

    {"alarm-unanswered/never-looks", LEVEL("'do': 'turn-off', 'target': 6"), EASY CAMERA(0, 0, ""),
     "", NULL},
    {"alarm-unanswered/looks-later", LEVEL("'do': 'turn-off', 'target': 6"),
     EASY CAMERA(0, 0, "") SWITCH(5, 0, WITH("'do': 'turn-on', 'target': 6")),
     "warning alarm-unanswered 6", NULL},

    {"switch-does-nothing", "", EASY SWITCH(0, 0, ""), "warning switch-does-nothing 8",
     "Delete It"},
    /* The player's centre gets to x = -0.4 and its hand 1.2 m further, but not through a wall. */
    {"switch/behind-a-wall", "", EASY FENCE(2, 0) SWITCH(0.5, 0, SCORES), "warning unreachable 8",
     NULL},
    {"switch/in-the-far-side", "", EASY FENCE(2, 0) SWITCH(0.05, 0, SCORES),
     "warning unreachable 8", NULL},
    {"switch/on-the-far-face", "", EASY FENCE(2, 0) SWITCH(0.15, 0, SCORES),
     "warning unreachable 8", NULL},
    {"switch/opens-the-way-to-its-own-side", "", HARD GATE(3, 0, "") SWITCH(0.05, 0, OPENS),
     "warning unreachable 8", NULL},
    {"switch/on-the-centre-line", "", EASY FENCE(2, 0) SWITCH(0, 0, SCORES), "", NULL},
    {"switch/set-in-a-wall", "", EASY FENCE(2, 0) SWITCH(-0.05, 0, SCORES), "", NULL},

    {"buried/light", DARK, EASY BLOCK("") LIGHT(1, 2, ""), "warning inside-obstacle 7",
     "Move It Clear"},
    {"buried/camera", "", WATCHED BLOCK("") CAMERA(3, 2, ""), "warning inside-obstacle 6",
     "Move It Clear"},
    {"buried/switch", "", EASY BLOCK(", 'barrier': 'glass'") SWITCH(2, 2.5, SCORES),
     "warning inside-obstacle 8", "Move It Clear"},
    {"buried/lamp-on-a-desk", DARK, EASY BLOCK(", 'barrier': 'low'") LIGHT(1, 2, ""), "", NULL},
    {"buried/on-its-face", "", WATCHED BLOCK("") CAMERA(4, 2, "") SWITCH(0, 2, SCORES), "", NULL},

    {"trigger/wrong-moment", "", EASY SWITCH(0, 0, WITH("'on': 'collect', 'do': 'win'")),
     "warning trigger-cannot-fire 8", "Reset When It Fires"},
    {"trigger/wrong-moment-of-the-level", LEVEL("'on': 'enter', 'do': 'add-score'"), EASY,
     "warning trigger-cannot-fire -1", "Reset When It Fires"},
    {"trigger/aimless", "", EASY GUARD(5, -5, WITH("'do': 'turn-off'")),
     "warning trigger-cannot-fire 5", "Delete the Trigger"},
    {"trigger/no-alarm", LEVEL("'on': 'alarm', 'do': 'lose'"), WATCHED,
     "warning trigger-cannot-fire -1", NULL},
    {"trigger/no-watcher", LEVEL("'on': 'spot', 'do': 'lose'"), EASY,
     "warning trigger-cannot-fire -1", NULL},
    {"trigger/of-the-level-dangles", LEVEL("'do': 'open-door', 'target': 99"), EASY,
     "error dangling-reference -1", NULL},
    {"trigger/of-the-level-follows-a-new-id", LEVEL("'do': 'open-door', 'target': 20"),
     EASY GATE(20, 9, ""), "error dangling-reference -1, error duplicate-id 20", NULL},
    {"trigger/of-the-level-is-misspelt", LEVEL("'do': 'add-score', 'dealy': 2"), EASY,
     "warning unknown-member -1", "Correct the Name"},

    {"door/never-opens", "", EASY GATE(3, 0, ""), "warning door-never-opens 3",
     "Let It Open by Hand"},
    {"door/curtain", "", HARD GATE(3, 0, ", 'barrier': 'curtain'"), "", NULL},
    {"door/key-behind-its-manual-door", "",
     EASY GATE(3, 0, ", 'manual': true, 'key': 4") KEY(4, 5, 5), "error unreachable 4", NULL},
    {"door/unless-a-guard-opens-it", "",
     WATCHED GATE(3, 0, ", 'manual': true, 'key': 4") KEY(4, 5, 5), "warning unreachable 4", NULL},
    {"route/through-a-manual-door", "",
     EASY GATE(3, 0, ", 'manual': true") GUARD(-2, -6, ", " SQUARE_ROUTE), "", NULL},
    {"route/through-a-curtain", "",
     EASY ENTITY(2, "wall", LINE(0, -10, 0, 10) ", 'barrier': 'curtain'")
         GUARD(-2, -6, ", " SQUARE_ROUTE),
     "", NULL},
    {"route/offset", "",
     EASY GUARD(0, 0,
                ", 'route': {'type': 'polygon', 'steps': [[4, 0], [0, 4], [-4, 0], [0, -4]], "
                "'offset': 5}"),
     "", NULL},
    {"route/called-away", LEVEL("'do': 'raise-alarm', 'delay': 3"),
     EASY GUARD(0, 0, ", " SQUARE_ROUTE), "", NULL},

    {"optional/is-no-goal", "", PLAYER OPTIONAL(0, 0, ""), "warning no-goal -1", "Mark It Endless"},
    {"optional/out-of-reach", "", EASY FENCE(2, 0) OPTIONAL(5, 0, ""), "warning unreachable 9",
     NULL},
    {"optional/bait", "",
     EASY ENTITY(4, "area", BOX(2, -3, 8, 3) TRIGGER("enter", "lose")) OPTIONAL(5, 0, ""),
     "warning unreachable 9", NULL},

    {"start/lost", LEVEL("'do': 'lose'"), EASY, "error starts-lost -1", NULL},
    {"start/time-limit", LEVEL("'do': 'lose', 'delay': 30"), EASY, "", NULL},
    {"start/filmed", "", WATCHED CAMERA(-4, 0, ", 'heading': 180"), "warning starts-in-sight 6",
     NULL},
    {"start/camera-goes-off", LEVEL("'do': 'turn-off', 'target': 6"),
     WATCHED CAMERA(-4, 0, ", 'heading': 180"), "", NULL},
    {"start/camera-goes-off-late", LEVEL("'do': 'turn-off', 'target': 6, 'delay': 5"),
     WATCHED CAMERA(-4, 0, ", 'heading': 180"), "warning starts-in-sight 6", NULL},
    {"start/camera-comes-on", LEVEL("'do': 'turn-on', 'target': 6"),
     WATCHED CAMERA(-4, 0, ", 'heading': 180, 'on': false"), "warning starts-in-sight 6", NULL},
    {"start/lamp-goes-off", DARK LEVEL("'do': 'turn-off', 'target': 7"),
     WATCHED CAMERA(-4, 0, ", 'heading': 180") LIGHT(-8, 1, ""), "", NULL},
    {"start/in-the-dark", DARK, WATCHED CAMERA(-4, 0, ", 'heading': 180"), "", NULL},
    {"start/under-a-lamp", DARK, WATCHED CAMERA(-4, 0, ", 'heading': 180") LIGHT(-8, 1, ""),
     "warning starts-in-sight 6", NULL},
    /* At half its range, it takes 2.5 s. */
    {"start/time-to-slip-away", "", WATCHED CAMERA(-4, 0, ", 'heading': 180, 'notice_time': 5"), "",
     NULL},
    {"start/guard-is-under-way", "",
     EASY GUARD(-8, 0, ", 'route': {'type': 'path', 'steps': [[16, 0]], 'offset': 6}"), "", NULL},
};

static Level *fixed(const Level *level, guint nth, const char *label) {
  g_autoptr(GArray) problems = analysis_check(level);
  const Problem *problem = &g_array_index(problems, Problem, nth);
  g_autoptr(ProwlDocument) document = prowl_document_new(level);
  g_assert_nonnull(problem->fix);
  g_assert_cmpstr(problem->fix->label, ==, label);
  problem_fix(problem, document);
  return level_snapshot(prowl_document_get_level(document));
}

static void test_case(gconstpointer data) {
  const Case *row = data;
  g_autoptr(Level) level = yard_with(row->members, row->entities);
  assert_findings(level, row->findings);
  if (!row->fix)
    return;
  g_autoptr(Level) mended = fixed(level, 0, row->fix);
  assert_findings(mended, "");
}

static void test_links_of_the_level_are_mended(void) {
  g_autoptr(Level) shared =
      yard_with(LEVEL("'do': 'open-door', 'target': 20"), EASY GATE(20, 9, ""));
  g_autoptr(Level) renumbered = fixed(shared, 1, "Give It a New Id");
  assert_findings(renumbered, "");
  g_autoptr(Level) dangling = yard_with(LEVEL("'do': 'open-door', 'target': 99"), EASY);
  g_autoptr(Level) cleared = fixed(dangling, 0, "Clear the Link");
  assert_findings(cleared, "warning trigger-cannot-fire -1");
}

typedef struct {
  const char *name, *members, *entities;
  bool is_impossible;
} Proof;

#define SEALED HARD FENCE(2, 0)
#define SHUT HARD GATE(3, 0, "")

/* Whatever isn't impossible here, the bot must win. */
static const Proof proofs[] = {
    {"win/switch", "", SEALED SWITCH(-5, 0, WINS), false},
    {"win/switch-out-of-reach", "", SEALED SWITCH(5, 0, WINS), true},
    {"win/optional", "", SEALED OPTIONAL(-5, 0, WINS), false},
    {"win/key", "", SEALED ENTITY(4, "key", AT(-5, 0) WINS), false},
    {"win/guard", "", SEALED GUARD(-3, 0, WINS), false},
    {"win/at-once", LEVEL("'do': 'win'"), SEALED, false},
    {"win/by-lasting", LEVEL("'do': 'win', 'delay': 20"), SEALED, false},
    {"win/alarm", LEVEL("'on': 'alarm', 'do': 'win'"), SEALED CAMERA(-3, 0, ""), false},
    {"win/alarm-that-nothing-raises", LEVEL("'on': 'alarm', 'do': 'win'"), SEALED, true},
    {"win/sighting-by-nobody", LEVEL("'on': 'spot', 'do': 'win'"), SEALED, true},
    {"win/wrong-moment", "", SEALED SWITCH(-5, 0, WITH("'on': 'enter', 'do': 'win'")), true},
    {"optional/sealed", "", EASY FENCE(2, 0) OPTIONAL(5, 0, ""), false},
    {"optional/alone", "", PLAYER OPTIONAL(-5, 0, ""), true},
    {"door/switch", "", SHUT SWITCH(-5, 0, OPENS), false},
    {"door/switch-behind-it", "", SHUT SWITCH(0.5, 0, OPENS), true},
    {"door/optional", "", SHUT OPTIONAL(-5, -5, OPENS), false},
    {"door/alarm", LEVEL("'on': 'alarm', 'do': 'open-door', 'target': 3"),
     SHUT SWITCH(-5, 0, WITH("'do': 'raise-alarm'")), false},
    {"door/sighting", "", SHUT GUARD(-4, -6, ", 'chase_speed': 0" OPENS), false},
    {"door/camera-to-turn-on", "",
     SHUT CAMERA(-3, 0, ", 'on': false" OPENS) SWITCH(-8, 3, WITH("'do': 'turn-on', 'target': 6")),
     false},
    {"door/camera-that-stays-off", "", SHUT CAMERA(-3, 0, ", 'on': false" OPENS), true},
    {"door/start", LEVEL("'do': 'open-door', 'tag': 'a', 'delay': 4"),
     HARD GATE(3, 0, ", 'tags': ['a']"), false},
    {"door/glass", "", HARD GATE(3, 0, ", 'barrier': 'glass'"), true},
    {"door/curtain", "", HARD GATE(3, 0, ", 'barrier': 'curtain'"), false},
    {"door/locked", "", HARD GATE(3, 0, ", 'manual': true, 'key': 4") KEY(4, 5, 5), true},
    {"door/opened-by-a-guard", "",
     HARD GATE(3, 0, ", 'manual': true, 'key': 4") KEY(4, 5, 5)
         GUARD(4, -8, ", 'route': {'type': 'path', 'steps': [[-8, 0]]}"),
     false},
    {"curtain-block", "", PLAYER BLOCK(", 'barrier': 'curtain'") TREASURE(20, 2, 2), false},
    {"early-loss", LEVEL("'do': 'lose'}, {'do': 'win'"), EASY, true},
    {"tripwire", "", HARD ENTITY(4, "area", BOX(0, -10, 1, 10) WITH("'do': 'raise-alarm'")), false},
    {"alarm-at-the-start", LEVEL("'do': 'raise-alarm'"), HARD, false},
    {"alarm-by-the-clock", LEVEL("'do': 'raise-alarm', 'delay': 0.5"), HARD, false},
    {"late-loss", "", HARD ENTITY(4, "area", BOX(0, -10, 1, 10) WITH("'do': 'lose', 'delay': 2")),
     false},
};

static void test_proof(gconstpointer data) {
  const Proof *row = data;
  g_autoptr(Level) level = yard_with(row->members, row->entities);
  g_autoptr(Solution) solution =
      solver_solve(level, &(SearchOptions){.seed = 1, .time_limit = 100});
  g_assert_cmpint(solution->result, ==, row->is_impossible ? SOLVE_IMPOSSIBLE : SOLVE_SOLVED);
}

typedef struct {
  const char *name, *members, *entities;
  bool goes_behind;
} Scattering;

#define LOCKED GATE(3, 0, ", 'manual': true, 'key': 4")
#define ALARM_OPENS LEVEL("'on': 'alarm', 'do': 'open-door', 'target': 3")

static const Scattering scatterings[] = {
    {"key-in-reach", "", LOCKED KEY(4, -5, 5) GUARD(5, -5, ""), true},
    {"only-a-guard-opens", "", LOCKED KEY(4, 5, 5) GUARD(5, -5, ""), false},
    {"only-a-sighting-opens", "", GATE(3, 0, "") GUARD(5, -5, OPENS), false},
    {"only-a-camera-alarms", ALARM_OPENS, GATE(3, 0, "") CAMERA(5, -5, ""), false},
    {"alarm-in-reach", ALARM_OPENS, GATE(3, 0, "") SWITCH(-5, 0, WITH("'do': 'raise-alarm'")),
     true},
    {"alarm-out-of-reach", ALARM_OPENS, GATE(3, 0, "") SWITCH(5, 0, WITH("'do': 'raise-alarm'")),
     false},
    {"switch-in-the-near-side", "", GATE(3, 0, "") SWITCH(-0.05, 0, OPENS), true},
    {"switch-in-the-far-side", "", GATE(3, 0, "") SWITCH(0.05, 0, OPENS), false},
    {"shut-at-the-start", LEVEL("'do': 'shut-door', 'target': 3"), GATE(3, 0, ", 'open': true"),
     false},
};

static void test_scattering(gconstpointer data) {
  const Scattering *row = data;
  g_autofree char *entities = g_strconcat(
      PLAYER ENTITY(20, "treasure-field", BOX(-9, -9, 9, 9) ", 'count': 20"), row->entities, NULL);
  g_autoptr(Level) level = yard_with(row->members, entities);
  g_autoptr(Trial) trial = trial_for_level(level, 1);
  const PatrolDef *def = &trial->patrol->def;
  bool is_any_behind = false;
  for (int i = 0; i < def->treasures.count; i++)
    is_any_behind |= def->treasures.items[i].position.x > 0;
  g_assert_cmpint(def->treasures.count, ==, 20);
  g_assert_cmpint(is_any_behind, ==, row->goes_behind);
}

static void test_shading_knows_switches(void) {
  g_autoptr(Level) level = yard(SHUT SWITCH(-5, 0, OPENS) GATE(4, 5, ", 'barrier': 'glass'"));
  g_autoptr(Shading) shading = analysis_of(level->mode)->shade_unreachable(level, NULL);
  g_assert_cmpfloat(shade_at(shading, 2, 0), ==, 0);
  g_assert_cmpfloat(shade_at(shading, 7, 0), ==, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  if (g_test_slow()) {
    ADD_CASES("/stealth/proofs/", proofs, test_proof)
    return g_test_run();
  }
  ADD_CASES("/stealth/problems/", cases, test_case)
  ADD_CASES("/stealth/scattering/", scatterings, test_scattering)
  g_test_add_func("/stealth/links-of-the-level-are-mended", test_links_of_the_level_are_mended);
  g_test_add_func("/stealth/shading-knows-switches", test_shading_knows_switches);
  return g_test_run();
}
