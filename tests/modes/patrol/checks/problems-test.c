/* Each problem: a level that has it, the entity that it points at, a near miss, and its fix. */
#include "support/findings.h"

#define BLOCK ENTITY(2, "obstacle", BOX(0, 0, 4, 4))
#define GUARD(x, y, members) ENTITY(5, "guard", AT(x, y) members)
#define ROUTE(type, steps) ", 'route': {'type': '" type "', 'steps': [" steps "]}"
#define SHAPE(points) ENTITY(2, "obstacle", "'points': [" points "]")
#define ROOM(members) ENTITY(4, "area", BOX(0, -5, 8, 5) members)
#define TRAP(shape) ENTITY(4, "area", shape TRIGGER("enter", "lose"))
#define FIELD(shape, count) ENTITY(8, "treasure-field", shape ", 'count': " #count)

typedef struct {
  const char *name, *entities, *findings;
  const char *fix; /* the label of the first problem's fix, which must leave the level clean */
} Case;

static const Case cases[] = {
    {"no-player", TREASURE(7, 5, 5), "error no-player -1", "Add a Player"},
    {"no-player/middle-is-solid", ENTITY(2, "obstacle", BOX(-3, -3, 3, 3)), "error no-player -1",
     "Add a Player"},
    {"no-player/alone-is-enough", PLAYER, "", NULL},
    {"extra-player", ENTITY(3, "player", AT(5, 5)) PLAYER, "warning extra-player 3", "Delete It"},

    {"duplicate-id", PLAYER TREASURE(7, 5, 5) TREASURE(7, 6, 6), "error duplicate-id 7",
     "Give It a New Id"},
    {"duplicate-id/links-follow-their-kind",
     PLAYER TREASURE(4, 5, 5) ROOM("") GUARD(4, 0, ", 'area': 4"),
     "error duplicate-id 4, error dangling-reference 5", "Give It a New Id"},
    {"duplicate-id/links-stay-with-the-first",
     PLAYER ROOM("") ENTITY(4, "area", BOX(-5, 6, -4, 7)) GUARD(4, 0, ", 'area': 4"),
     "error duplicate-id 4", "Give It a New Id"},
    {"duplicate-id/zero-is-an-id", PLAYER TREASURE(0, 5, 5), "", NULL},

    {"dangling-reference", PLAYER GUARD(4, 0, ", 'area': 99"), "error dangling-reference 5",
     "Clear the Link"},
    {"dangling-reference/wrong-kind", PLAYER GUARD(4, 0, ", 'area': 1"),
     "error dangling-reference 5", "Clear the Link"},
    {"dangling-reference/key", PLAYER GATE(3, 0, ", 'key': 99, 'open': true"),
     "error dangling-reference 3", "Clear the Link"},
    {"dangling-reference/trigger", PLAYER ROOM(TRIGGER_AT("enter", "open-door", 5)) GUARD(4, 0, ""),
     "error dangling-reference 4", NULL},
    {"dangling-reference/live",
     PLAYER ROOM(TRIGGER_AT("enter", "alert-guard", 5)) GUARD(4, 0, ", 'area': 4"), "", NULL},

    {"out-of-bounds", PLAYER TREASURE(7, 10.1, 0), "error out-of-bounds 7", "Widen the Map"},
    {"out-of-bounds/player", ENTITY(1, "player", AT(0, -30)), "error out-of-bounds 1",
     "Widen the Map"},
    {"out-of-bounds/wall", PLAYER FENCE(2, 12), "warning out-of-bounds 2", "Widen the Map"},
    {"out-of-bounds/exit", PLAYER ENTITY(9, "exit", BOX(12, 0, 14, 2)),
     "error unreachable 9, warning out-of-bounds 9", NULL},
    {"out-of-bounds/just-inside", PLAYER TREASURE(7, 9.9, 0) ENTITY(2, "wall", LINE(5, 5, 15, 5)),
     "", NULL},

    {"inside-obstacle", PLAYER BLOCK TREASURE(7, 2, 2), "error inside-obstacle 7", "Move It Clear"},
    {"inside-obstacle/wall", PLAYER FENCE(2, 0) KEY(7, -0.1, 2), "error inside-obstacle 7",
     "Move It Clear"},
    {"inside-obstacle/on-a-thin-wall",
     PLAYER ENTITY(2, "wall", LINE(0, 0, 0, 4) ", 'thickness': 0") TREASURE(7, 0, 2),
     "error inside-obstacle 7", "Move It Clear"},
    {"inside-obstacle/player", ENTITY(1, "player", AT(1, 1)) BLOCK, "error inside-obstacle 1",
     "Move It Clear"},
    {"inside-obstacle/overlap", PLAYER BLOCK GUARD(4.3, 2, ""), "warning inside-obstacle 5",
     "Move It Clear"},
    {"inside-obstacle/touching",
     PLAYER BLOCK GUARD(4.4, 2, "") TREASURE(7, -0.1, 2) ENTITY(9, "marker", AT(2, 2)), "", NULL},

    {"self-crossing", PLAYER SHAPE("[0, 0], [4, 4], [4, 0], [0, 4]"), "error self-crossing 2",
     NULL},
    {"self-crossing/corner-on-edge", PLAYER SHAPE("[0, 0], [2, 2], [4, 4], [4, 0], [0, 4]"),
     "error self-crossing 2", NULL},
    {"self-crossing/corner-on-corner",
     PLAYER SHAPE("[0, 0], [2, 2], [4, 4], [4, 0], [2, 2], [0, 4]"), "error self-crossing 2", NULL},
    {"self-crossing/pinched", PLAYER SHAPE("[0, 0], [2, 2], [4, 0], [4, 4], [2, 2], [0, 4]"), "",
     NULL},
    {"self-crossing/touches-an-edge", PLAYER SHAPE("[0, 0], [4, 0], [4, 4], [2, 0], [0, 4]"), "",
     NULL},
    {"self-crossing/repeated-corners",
     PLAYER SHAPE("[0, 0], [4, 0], [4, 0], [4, 4], [0, 4], [0, 0]"), "", NULL},

    {"no-area", PLAYER ENTITY(9, "exit", "'points': [[0, 0], [1, 1], [3, 3]]"), "error no-area 9",
     NULL},
    {"no-area/area", PLAYER ENTITY(4, "area", BOX(2, 2, 2, 2)), "warning no-area 4", NULL},
    {"no-area/tripwire", PLAYER ENTITY(4, "area", BOX(2, 2, 2.01, 3)), "", NULL},

    {"route-not-convex", PLAYER GUARD(0, 0, ROUTE("polygon", "[4, 0], [-3, 1], [-1, 3], [0, -4]")),
     "error route-not-convex 5", "Even Out Its Sides"},
    {"route-not-convex/open", PLAYER GUARD(0, 0, ROUTE("polygon", "[4, 0], [0, 4], [-4, 0]")),
     "error route-not-convex 5", "Even Out Its Sides"},
    {"route-not-convex/flat", PLAYER GUARD(0, 0, ROUTE("polygon", "[2, 0], [2, 0], [-4, 0]")),
     "error route-not-convex 5", "Even Out Its Sides"},
    {"route-not-convex/no-steps", PLAYER GUARD(0, 0, ROUTE("polygon", "")),
     "error route-not-convex 5", "Even Out Its Sides"},
    {"route-not-convex/six-sides",
     PLAYER GUARD(0, 0, ROUTE("polygon", "[2, 0], [1, 2], [-1, 2], [-2, 0], [-1, -2], [1, -2]")),
     "error route-not-convex 5", "Even Out Its Sides"},
    {"route-not-convex/path", PLAYER GUARD(0, 0, ROUTE("path", "[4, 0], [-3, 1], [-1, 3]")), "",
     NULL},

    /* The route's east side is at x = 4, and a guard and a wall take 0.6 m between them. */
    {"route-blocked", PLAYER FENCE(2, 4.55) GUARD(0, 0, ", " SQUARE_ROUTE),
     "warning route-blocked 5", NULL},
    {"route-blocked/grazing", PLAYER FENCE(2, 4.65) GUARD(0, 0, ", " SQUARE_ROUTE), "", NULL},
    {"route-blocked/closing-edge",
     PLAYER ENTITY(2, "obstacle", BOX(1.5, 1.5, 2.5, 2.5))
         GUARD(0, 0, ROUTE("path", "[4, 0], [0, 4]")),
     "warning route-blocked 5", NULL},
    {"route-blocked/own-area", PLAYER ROOM("") GUARD(3.7, 0, ", 'area': 4, " SQUARE_ROUTE),
     "warning route-blocked 5", NULL},
    {"route-blocked/within-own-area", PLAYER ROOM("") GUARD(3.5, 0, ", 'area': 4, " SQUARE_ROUTE),
     "", NULL},
    {"route-blocked/random", PLAYER GUARD(9, 9, ", 'route': {'type': 'random'}"), "", NULL},

    {"route-drifts", PLAYER GUARD(0, 0, ", " SQUARE_ROUTE) ENTITY(6, "guard", AT(2, 0)),
     "warning route-drifts 5", "Make It a Path"},
    {"route-drifts/wall", PLAYER FENCE(2, 3) GUARD(0, 0, ", " SQUARE_ROUTE),
     "warning route-blocked 5, warning route-drifts 5", NULL},
    {"route-drifts/in-step",
     PLAYER GUARD(0, 0, ", " SQUARE_ROUTE) ENTITY(6, "guard", AT(2, 0) ", " SQUARE_ROUTE), "",
     NULL},

    {"unknown-member", PLAYER GUARD(0, 0, ", 'chaseSpeed': 9"), "warning unknown-member 5",
     "Correct the Name"},
    {"unknown-member/far", PLAYER GUARD(0, 0, ", 'rank': 'major'"), "warning unknown-member 5",
     "Make It a Property"},
    {"unknown-member/trigger", PLAYER ROOM(", 'triggers': [{'do': 'win', 'onse': true}]"),
     "warning unknown-member 4", "Correct the Name"},
    {"unknown-member/steps-without-a-type", PLAYER GUARD(0, 0, ", 'route': {'steps': [[3, 0]]}"),
     "warning unknown-member 5", "Make It a Path"},
    {"unknown-member/stops-on-a-random-route",
     PLAYER GUARD(0, 0, ", 'route': {'type': 'random', 'stops': [{'wait': 1}]}"),
     "warning unknown-member 5", NULL},
    {"unknown-member/property", PLAYER GUARD(0, 0, ", 'properties': {'sped': 1}"), "", NULL},

    {"starts-lost", PLAYER TREASURE(7, 5, 5) TRAP(BOX(-9, -1, -7, 1)), "error starts-lost 4", NULL},
    {"starts-lost/beside", PLAYER TRAP(BOX(-7.9, -1, -7, 1)), "", NULL},
    {"starts-lost/on-leaving",
     PLAYER ENTITY(4, "area", BOX(-9, -1, -7, 1) TRIGGER("leave", "lose")), "", NULL},

    {"unreachable/exit-in-a-trap", PLAYER TRAP(BOX(0, 0, 4, 4)) ENTITY(9, "exit", BOX(0, 0, 4, 4)),
     "error unreachable 9", NULL},
    {"unreachable/exit-juts-out-of-a-trap",
     PLAYER TRAP(BOX(0, 0, 4, 4)) ENTITY(9, "exit", BOX(1, 1, 4.1, 2)), "", NULL},
    {"unreachable/decoy-exit",
     PLAYER TRAP(BOX(0, 0, 4, 4)) ENTITY(9, "exit", BOX(1, 1, 2, 2))
         ENTITY(10, "exit", BOX(6, 6, 7, 7)),
     "warning unreachable 9", NULL},
    {"unreachable/past-a-trap", PLAYER TRAP(BOX(0, -10, 1, 10)) TREASURE(7, 5, 5),
     "error unreachable 7", NULL},
    /* The map's edge leaves the player's centre 0.1 m beside the trap. */
    {"unreachable/round-a-trap", PLAYER TRAP(BOX(0, -10, 1, 9.5)) TREASURE(7, 5, 5), "", NULL},
    {"unreachable/within-touch", PLAYER TRAP(BOX(0, 0, 4, 4)) TREASURE(7, 0.7, 2), "", NULL},
    {"unreachable/out-of-touch", PLAYER TRAP(BOX(0, 0, 4, 4)) TREASURE(7, 0.9, 2),
     "error unreachable 7", NULL},
    {"unreachable/no-leaving",
     PLAYER ENTITY(4, "area", BOX(-9, -1, -7, 1) TRIGGER("leave", "lose")) TREASURE(7, 5, 5),
     "error unreachable 7", NULL},
    {"unreachable/through-a-slit",
     PLAYER ENTITY(2, "wall", LINE(0, -10, 0, -0.22)) ENTITY(3, "wall", LINE(0, 0.22, 0, 10))
         ENTITY(7, "treasure", AT(3, 0.4) ", 'radius': 3.4"),
     "", NULL},
    {"inside-obstacle/door-that-opens",
     PLAYER KEY(6, -5, 5) GATE(3, 0, ", 'key': 6") TREASURE(7, 0, 0), "", NULL},
    {"inside-obstacle/key-in-its-door", PLAYER KEY(6, 0, 5) GATE(3, 0, ", 'key': 6"),
     "error inside-obstacle 6", NULL},

    {"outside-own-area", PLAYER ROOM("") GUARD(-0.1, 0, ", 'area': 4"),
     "warning outside-own-area 5", "Unlink Area"},
    {"outside-own-area/just-inside", PLAYER ROOM("") GUARD(0.1, 0, ", 'area': 4"), "", NULL},

    {"starts-in-sight", PLAYER GUARD(-5.1, 0, ""), "warning starts-in-sight 5", NULL},
    {"starts-in-sight/too-far", PLAYER GUARD(-4.9, 0, ""), "", NULL},
    {"starts-in-sight/looks-away", PLAYER GUARD(-6, 0, ", 'field_of_view': 300"), "", NULL},
    {"starts-in-sight/asleep", PLAYER GUARD(-6, 0, ", 'asleep': true"), "", NULL},
    {"starts-in-sight/wall", PLAYER FENCE(2, -7) GUARD(-6, 0, ""), "", NULL},
    {"starts-in-sight/cover",
     PLAYER ENTITY(4, "area", BOX(-9, -1, -7, 1) ", 'cover': true") GUARD(-6, 0, ""), "", NULL},
    {"starts-caught", PLAYER GUARD(-7.3, 0, ", 'asleep': true"), "error starts-caught 5", NULL},
    {"starts-caught/apart", PLAYER GUARD(-7.1, 0, ", 'asleep': true"), "", NULL},

    {"unreachable", PLAYER FENCE(2, 0) TREASURE(6, -5, 5) TREASURE(7, 5, 5), "error unreachable 7",
     NULL},
    {"unreachable/each-kind",
     PLAYER FENCE(2, -1) ROOM("") KEY(6, 5, 5) FIELD(BOX(1, 1, 5, 5), 2)
         ENTITY(9, "exit", BOX(6, 6, 8, 8)),
     "error unreachable 6, error unreachable 8, error unreachable 9, warning unreachable 4", NULL},
    {"unreachable/field-in-a-block", PLAYER BLOCK FIELD(BOX(1, 1, 3, 3), 2), "error unreachable 8",
     NULL},
    /* The player's centre stops at x = -0.6. */
    {"unreachable/exit-along-a-wall", PLAYER FENCE(2, 0) ENTITY(9, "exit", BOX(-0.55, 0, 2, 2)),
     "error unreachable 9", NULL},
    {"unreachable/exit-juts-out", PLAYER FENCE(2, 0) ENTITY(9, "exit", BOX(-0.65, 0, 2, 2)), "",
     NULL},

    {"field-no-room", PLAYER FIELD(BOX(0, 0, 2, 2), 7), "warning field-no-room 8", NULL},
    {"field-no-room/flat", PLAYER FIELD(BOX(0, 0, 2, 0), 1), "warning field-no-room 8", NULL},
    {"field-no-room/enough", PLAYER FIELD(BOX(0, 0, 2, 2), 4), "", NULL},

    {"trigger-cannot-fire", PLAYER ROOM(TRIGGER("enter", "wake-guard")),
     "warning trigger-cannot-fire 4", "Delete the Trigger"},
    {"trigger-cannot-fire/sealed", PLAYER FENCE(2, -1) ROOM(TRIGGER("enter", "win")),
     "warning unreachable 4, warning trigger-cannot-fire 4", NULL},
    {"trigger-cannot-fire/no-leaving",
     PLAYER ENTITY(4, "area", BOX(-10, -10, 10, 10) TRIGGER("leave", "win")),
     "warning trigger-cannot-fire 4", NULL},
    {"trigger-cannot-fire/entered-at-the-start",
     PLAYER ENTITY(4, "area", BOX(-10, -10, 10, 10) TRIGGER("enter", "add-score")), "", NULL},
    {"trigger-cannot-fire/leaving",
     PLAYER ENTITY(4, "area", BOX(-10, -10, 9, 10) TRIGGER("leave", "win")), "", NULL},

    {"door-never-opens", PLAYER GATE(3, 9, "") ROOM(TRIGGER_AT("enter", "shut-door", 3)),
     "warning door-never-opens 3", NULL},
    {"door-never-opens/trigger", PLAYER GATE(3, 9, "") ROOM(TRIGGER_AT("enter", "open-door", 3)),
     "", NULL},
};

static void check_fix(const Level *level, const char *label) {
  g_autoptr(GArray) problems = analysis_check(level);
  const Problem *problem = &g_array_index(problems, Problem, 0);
  g_autoptr(ProwlDocument) document = prowl_document_new(level);
  g_assert_nonnull(problem->fix);
  problem_fix(problem, document);
  assert_findings(prowl_document_get_level(document), "");
  g_assert_cmpstr(prowl_document_get_undo_name(document), ==, label);

  prowl_document_undo(document);
  g_assert_null(prowl_document_get_undo_name(document));
  const Level *undone = prowl_document_get_level(document);
  for (int slot = 0; slot < level_slot_count(undone); slot++)
    g_assert_true(level_get(undone, slot) == level_get(level, slot));
}

/* Most of these levels have no goal, which has tests of its own. */
static void test_case(gconstpointer data) {
  const Case *row = data;
  g_autoptr(Level) level = yard_with("'properties': {'endless': true},", row->entities);
  assert_findings(level, row->findings);
  if (row->fix)
    check_fix(level, row->fix);
}

typedef struct {
  const char *name, *members, *entities, *findings, *fix;
} LevelCase;

#define WINNABLE PLAYER TREASURE(7, 5, 5)

static const LevelCase level_cases[] = {
    {"no-goal", "", PLAYER GUARD(0, 0, ""), "warning no-goal -1", "Mark It Endless"},
    {"no-goal/not-endless", "'properties': {'endless': false},", PLAYER, "warning no-goal -1",
     "Mark It Endless"},
    {"no-goal/empty-field", "", PLAYER FIELD(BOX(0, 0, 2, 2), 0), "warning no-goal -1", NULL},
    {"no-goal/treasure", "", WINNABLE, "", NULL},
    {"no-goal/field", "", PLAYER FIELD(BOX(0, 0, 2, 2), 1), "", NULL},
    {"no-goal/exit", "", PLAYER ENTITY(9, "exit", BOX(6, 6, 8, 8)), "", NULL},
    {"no-goal/trigger", "", PLAYER ROOM(TRIGGER("enter", "win")), "", NULL},

    {"cannot-move", "'rules': {'player_speed': 0},", WINNABLE, "error cannot-move -1",
     "Reset the Speed"},
    {"cannot-move/turning", "'rules': {'controls': 'tank', 'turn_speed': 0},", WINNABLE,
     "warning cannot-move -1", "Reset the Speed"},
    {"cannot-move/needs-no-turning", "'rules': {'turn_speed': 0},", WINNABLE, "", NULL},

    {"unknown-member/rule", "'rules': {'sprintfactor': 2},", WINNABLE, "warning unknown-member -1",
     "Correct the Name"},
    {"unknown-member/for-other-programs", "'$schema': 'level.json',", WINNABLE, "", NULL},
};

static void test_level_case(gconstpointer data) {
  const LevelCase *row = data;
  g_autoptr(Level) level = yard_with(row->members, row->entities);
  assert_findings(level, row->findings);
  if (row->fix)
    check_fix(level, row->fix);
}

static void test_slips_are_named_and_mended(void) {
  g_autoptr(Level) level =
      yard(WINNABLE GUARD(0, -5,
                          ", 'Memory': 'long', 'heding': 90, 'speed': 2, 'sped': 3, 'route': "
                          "{'type': 'path', 'steps': [[1, 0]], 'stops': [{}, {'wiat': 4}]}"));
  g_autoptr(GArray) found = analysis_check(level);
  const Problem *problems = &g_array_index(found, Problem, 0);
  g_assert_cmpuint(found->len, ==, 4);
  g_assert_null(problems[0].fix); /* no memory is "long" */
  g_assert_null(problems[2].fix); /* it would overwrite the speed */
  g_assert_cmpstr(problems[3].message, ==,
                  "Guard 5: “route.stops[1].wiat” is ignored. Should it be “wait”?");

  g_autoptr(ProwlDocument) document = prowl_document_new(level);
  problem_fix(&problems[3], document);
  problem_fix(&problems[1], document);
  g_autofree char *text = level_to_text(prowl_document_get_level(document));
  g_autofree char *expected =
      json_quotes("'heading': 90, 'speed': 2, 'route': {'type': 'path', 'steps': [[1, 0]], "
                  "'stops': [{}, {'wait': 4}]}, 'Memory': 'long', 'sped': 3}");
  assert_contains(text, expected);
}

static void test_bundled_levels_are_clean(void) {
  for (const Template *bundled = patrol_mode.templates; bundled->name; bundled++) {
    g_autoptr(Level) level = level_load_template(bundled->name, NULL);
    assert_findings(level, "");
  }
}

#define SIX_FAULTS                                                                                 \
  ENTITY(10, "wall", RING(5, 5, 9, 9))                                                             \
  TREASURE(11, 7, 7)                                                                               \
  BLOCK TREASURE(12, 2, 2) TREASURE(13, 20, 0) ENTITY(14, "guard", AT(-2, 1) ", " SQUARE_ROUTE)    \
      ENTITY(15, "guard", AT(5, -5) ", 'area': 99") KEY(16, -5, -5) KEY(16, -5, -7)
#define FOUR_ERRORS                                                                                \
  "error inside-obstacle 12, error out-of-bounds 13, error dangling-reference 15, "                \
  "error duplicate-id 16"

/* Without a player there is nowhere to reach from, so a sealed room shows once it has one. */
static void test_seven_planted_faults(void) {
  g_autoptr(Level) deserted = yard(SIX_FAULTS);
  assert_findings(deserted, "error no-player -1, " FOUR_ERRORS
                            ", warning route-blocked 14, warning route-drifts 14");
  g_autoptr(Level) level = yard(PLAYER SIX_FAULTS);
  assert_findings(level, "error unreachable 11, " FOUR_ERRORS
                         ", warning route-blocked 14, warning route-drifts 14");
}

static void test_messages_and_marks(void) {
  g_autoptr(Level) level = yard(PLAYER SHAPE("[0, 5], [4, 9], [4, 5], [0, 9]") FENCE(3, 6) ENTITY(
      7, "treasure", AT(8, 1) ", 'name': '100%s <gold>'") GUARD(3, -5, ", " SQUARE_ROUTE));
  g_autoptr(GArray) found = analysis_check(level);
  const Problem *problems = &g_array_index(found, Problem, 0);
  g_assert_cmpuint(found->len, ==, 4);
  g_assert_cmpstr(problems[0].message, ==, "The outline of Obstacle 2 crosses itself");
  assert_at(problems[0].place, 2, 7);
  g_assert_cmpstr(problems[1].message, ==, "The player can’t get to 100%s <gold>");
  assert_at(problems[1].place, 8, 1);
  assert_at(problems[2].place, 5.4, -5);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_CASES("/problems/", cases, test_case)
  ADD_CASES("/problems/", level_cases, test_level_case)
  g_test_add_func("/problems/slips-are-named-and-mended", test_slips_are_named_and_mended);
  g_test_add_func("/problems/bundled-levels-are-clean", test_bundled_levels_are_clean);
  g_test_add_func("/problems/seven-planted-faults", test_seven_planted_faults);
  g_test_add_func("/problems/messages-and-marks", test_messages_and_marks);
  return g_test_run();
}
