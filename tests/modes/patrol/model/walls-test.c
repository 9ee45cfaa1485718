/* Rooms and openings: their walls, their files, their problems and the commands on them. */
#include "formats/baked/bake.h"
#include "model/outline-ops.h"
#include "modes/patrol/model/walls.h"
#include "support/gestures.h"
#undef AT
#include "support/extremes.h"
#include "support/findings.h"

#define LOBBY                                                                                      \
  "{'id': 2, 'kind': 'room', 'name': 'Lobby', 'points': [[0, 0], [10, 0], [10, 8], [0, 8]]}"
#define OFFICE "{'id': 3, 'kind': 'room', 'points': [[10, 0], [16, 0], [16, 4], [10, 4]]}"
#define INSIDE "{'id': 1, 'kind': 'player', 'position': [5, 4]},"
#define OPENING(id, x, y, more)                                                                    \
  "{'id': " #id ", 'kind': 'opening', 'position': [" #x ", " #y "]" more "}"

static char *walls_of(const char *entities) {
  g_autoptr(Level) level = test_level("", entities);
  g_autoptr(Level) plain = walls_expand(level, NULL);
  g_autoptr(ProwlEditor) editor = editor_for_level(plain);
  return shapes_of(editor, &wall_kind);
}

/* 2 m clear between round ends of radius 0.2 takes out 2.4 m. */
static void test_walls(void) {
  static const char *const cases[][2] = {
      {LOBBY, "0,0 10,0 10,8 0,8 0,0"},
      {LOBBY "," OPENING(4, 10, 4, ""), "0,0 10,0 10,2.8 | 10,5.2 10,8 0,8 0,0"},
      {LOBBY "," OPENING(4, 10.15, 4, ""), "0,0 10,0 10,2.8 | 10,5.2 10,8 0,8 0,0"},
      {LOBBY "," OPENING(4, 10.25, 4, ""), "0,0 10,0 10,8 0,8 0,0"},
      {LOBBY "," OPENING(4, 10, 7.5, ""), "0,0 10,0 10,6.3 | 10,8 0,8 0,0"},
      /* Where two rooms meet, it is in the wall that runs past, and not in the one between them. */
      {"{'id': 2, 'kind': 'room', 'points': [[0, 0], [5, 0], [5, 8], [0, 8]]},"
       "{'id': 3, 'kind': 'room', 'points': [[5, 0], [10, 0], [10, 8], [5, 8]]}," OPENING(4, 5, 8,
                                                                                          ""),
       "0,0 5,0 5,8 | 3.8,8 0,8 0,0 | 5,0 10,0 10,8 6.2,8"},
      {LOBBY "," OFFICE, "0,0 10,0 10,8 0,8 0,0 | 10,0 16,0 16,4 10,4"},
      {LOBBY "," OFFICE "," OPENING(4, 10, 2, ""),
       "0,0 10,0 10,0.8 | 10,3.2 10,8 0,8 0,0 | 10,0 16,0 16,4 10,4"},
      {LOBBY "," OFFICE "," OPENING(4, 10, 4, ""),
       "0,0 10,0 10,2.8 | 10,5.2 10,8 0,8 0,0 | 10,0 16,0 16,4 10,4"},
      {LOBBY "," OPENING(4, 5, 0, ", 'width': 3, 'barrier': 'glass'"),
       "0,0 3.3,0 | 6.7,0 10,0 10,8 0,8 0,0 | 3.3,0 6.7,0"},
      {LOBBY ", {'id': 4, 'kind': 'door', 'points': [[4, 0], [6, 0]]}",
       "0,0 4,0 | 6,0 10,0 10,8 0,8 0,0"},
      {"{'id': 2, 'kind': 'wall', 'points': [[0, 0], [9, 0]], 'thickness': 1}," OPENING(4, 4, 0,
                                                                                        ""),
       "0,0 2.5,0 | 5.5,0 9,0"},
      {"{'id': 2, 'kind': 'wall', 'points': [[0, 0], [9, 0]]}, {'id': 4, 'kind': 'door', 'points': "
       "[[4, 0], [6, 0]]}," OFFICE,
       "0,0 9,0 | 10,0 16,0 16,4 10,4 10,0"},
      {"{'id': 2, 'kind': 'wall', 'points': [[0, 0], [9, 0]]}, {'id': 4, 'kind': 'door', 'points': "
       "[[4, 0], [6, 0]], 'cuts_walls': true}",
       "0,0 4,0 | 6,0 9,0"},
  };
  for (int i = 0; i < COUNT_OF(cases); i++)
    assert_text(walls_of(cases[i][0]), cases[i][1]);
}

/* A circle of 0.99 m gets out of a round room by a doorway of 2 m, and one of 1.01 m doesn't. */
static void test_round_doorway_is_as_wide_as_it_says(void) {
  g_autoptr(GString) json =
      g_string_new(FAR_PLAYER "," OPENING(3, 3, 0, "") ", {'id': 2, 'kind': 'room', 'points': [");
  for (int i = 0; i < 24; i++)
    g_string_append_printf(json, "%s[%.6f, %.6f]", i ? ", " : "", 3 * cos(G_PI * i / 12),
                           3 * sin(G_PI * i / 12));
  g_autoptr(Trial) trial = trial_new("", g_string_append(json, "]}")->str);
  Segment out = {{0, 0}, {6, 0}};
  g_assert_true(collision_is_clear(&trial->patrol->collision, out, 0.99));
  g_assert_false(collision_is_clear(&trial->patrol->collision, out, 1.01));
}

static void test_barriers(void) {
  static const struct {
    const char *barrier;
    gboolean is_passed, is_seen;
  } cases[] = {{"none", TRUE, TRUE},
               {"glass", FALSE, TRUE},
               {"low", FALSE, TRUE},
               {"curtain", TRUE, FALSE},
               {"solid", FALSE, FALSE}};
  for (int i = 0; i < COUNT_OF(cases); i++) {
    g_autofree char *json = g_strdup_printf(
        INSIDE LOBBY "," OPENING(
            4, 10, 4,
            ", 'width': 3, 'barrier': '%s'") ", {'id': 5, 'kind': 'guard', 'position': [20, 6], "
                                             "'sense_radius': 20, 'chase_speed': 0},"
                                             "{'id': 6, 'kind': 'treasure', 'position': [10.7, 4]}",
        cases[i].barrier);
    g_autoptr(Trial) trial = trial_new("", json);
    trial_wait(trial, 1);
    g_assert_cmpint(trial_count(trial, EVENT_PLAYER_SPOTTED), ==, cases[i].is_seen);
    trial_move(trial, 1, 0, 90);
    g_assert_cmpint(trial_count(trial, EVENT_TREASURE_COLLECTED), ==, cases[i].is_passed);
    g_autofree char *findings = findings_of(trial->level);
    g_assert_cmpint(g_str_has_prefix(findings, "error unreachable 6"), ==, !cases[i].is_passed);
  }
}

static void test_a_room_is_an_area(void) {
  g_autoptr(Trial) trial = trial_new(
      "", "{'id': 1, 'kind': 'player', 'position': [12, 4]}," OPENING(
              4, 10, 4,
              "") ","
                  "{'id': 2, 'kind': 'room', 'points': [[0, 0], [10, 0], [10, 8], [0, 8]], "
                  "'triggers': [{'do': 'win'}]},"
                  "{'id': 5, 'kind': 'guard', 'position': [6, 4], 'sense_radius': 9, 'area': 2}");
  assert_text(findings_of(trial->level), "");
  trial_move(trial, -1, 0, 20);
  g_assert_cmpint(trial_count(trial, EVENT_PLAYER_SPOTTED), ==, 0);
  trial_move(trial, -1, 0, 10);
  g_assert_cmpint(trial_outcome(trial), ==, OUTCOME_WON);
}

static void assert_version(const Level *level, const char *member) {
  g_autofree char *text = level_to_text(level);
  assert_contains(text, member);
}

static void test_versions(void) {
#define WALL(more) "{'id': 2, 'kind': 'wall', 'points': [[0, 0], [9, 0]]" more "}"
  static const char *const cases[][3] = {
      {WALL(""), "\"version\": 1", "\"version\": 1"},
      {LOBBY "," OPENING(4, 10, 4, ""), "\"version\": 2", "\"version\": 1"},
      {WALL(", 'group': 'Wing'"), "\"version\": 2", "\"version\": 1"},
      {WALL(", 'height': 3"), "\"version\": 2", "\"version\": 2"},
      {LOBBY "," OPENING(4, 10, 4, ", 'barrier': 'glass'"), "\"version\": 2", "\"version\": 2"},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) {
    g_autoptr(Level) level = test_level("", cases[i][0]);
    g_autoptr(Level) baked = level_bake(&(ExportJob){.level = level, .seed = 1}, NULL);
    assert_version(level, cases[i][1]);
    assert_version(baked, cases[i][2]);
  }
}

static void test_looks_keep_the_checksum(void) {
  g_autoptr(Level) plain = test_level("", WALL(""));
  g_autoptr(Level) tall = test_level("", WALL(", 'height': 3, 'group': 'Wing'"));
  g_autoptr(Level) glass = test_level("", WALL(", 'barrier': 'glass'"));
  g_autofree char *checksum = level_checksum(plain);
  g_autofree char *other = level_checksum(glass);
  assert_text(level_checksum(tall), checksum);
  g_assert_cmpstr(other, !=, checksum);
}

/* Another tool may have used these names before the format did. */
static void test_older_members_of_the_same_name_are_kept(void) {
  g_autoptr(Level) level = test_level("", FAR_PLAYER "," WALL(", 'group': 7, 'height': 'tall'"));
  assert_version(level, "\"version\": 1");
  assert_version(level, "[[0, 0], [9, 0]], \"group\": 7, \"height\": \"tall\"}");
  assert_text(findings_of(level),
              "warning no-goal -1, warning unknown-member 2, warning unknown-member 2");
  g_autoptr(GError) error = NULL;
  g_autofree char *text =
      json_quotes("{'format': 'prowl-level', 'version': 2, 'mode': 'patrol', 'entities': [" OPENING(
          4, 0, 0, ", 'barrier': 'lava'") "]}");
  g_assert_null(level_parse(text, -1, "file", &error));
  assert_contains(error->message, "“barrier” must be one of");
}

static void test_baked_plays_the_same(void) {
  g_autoptr(Trial) trial = trial_new(
      "", INSIDE LOBBY "," OFFICE "," OPENING(4, 10, 2, "") "," OPENING(
              5, 5, 0, ", 'barrier': 'glass'") ", {'id': 6, 'kind': 'guard', 'position': [13, 2], "
                                               "'sense_radius': 9, 'route': {'type': 'random'}},"
                                               "{'id': 7, 'kind': 'treasure-field', 'points': [[1, "
                                               "1], [15, 1], [15, 3], [1, 3]]}");
  g_autoptr(Level) baked = level_bake(&(ExportJob){.level = trial->level, .seed = 1}, NULL);
  g_autofree char *text = level_to_text(baked);
  g_autoptr(Level) read = level_parse(text, -1, "baked", NULL);
  g_autoptr(Trial) again = trial_for_level(read, NAN);
  g_assert_null(strstr(text, "\"room\""));
  g_assert_null(strstr(text, "\"opening\""));
  g_autofree char *findings = findings_of(read);
  g_assert_null(strstr(findings, "unknown-member"));
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  for (int i = 0; i < 30; i++) {
    Input input = test_random_input(rand);
    trial_hold(trial, input, 15);
    trial_hold(again, input, 15);
    g_assert_cmphex(world_hash(again->world), ==, world_hash(trial->world));
  }
}

static void test_problems_have_fixes(void) {
#define SMALL(x1, y1, x2, y2)                                                                      \
  ", {'id': 3, 'kind': 'room', 'points': [[" #x1 ", " #y1 "], [" #x2 ", " #y1 "], [" #x2 ", " #y2  \
  "], [" #x1 ", " #y2 "]]}"
  static const char *const cases[][3] = {
      {LOBBY SMALL(8, 6, 12, 10), "rooms-overlap",
       "0,0 10,0 10,6 8,6 8,8 0,8 | 8,6 12,6 12,10 8,10"},
      {LOBBY SMALL(0, 0, 10, 8), "rooms-overlap", "0,0 10,0 10,8 0,8"},
      {LOBBY "," OPENING(4, 12, 4, ""), "opening-off-wall", "0,0 10,0 10,8 0,8"},
      {OPENING(4, 12, 4, ""), "opening-off-wall", ""},
      {"{'id': 2, 'kind': 'room', 'points': [[0, 0], [10, 8], [10, 0], [0, 8]]}", "self-crossing",
       "0,0 10,0 10,8 0,8"},
      {LOBBY SMALL(2, 2, 4, 4), NULL, NULL},
      {LOBBY "," OFFICE, NULL, NULL},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) {
    g_autoptr(ProwlEditor) editor = editor_with(cases[i][0]);
    for (int pass = 0; pass < 2; pass++) {
      g_autoptr(GArray) problems = analysis_check(prowl_editor_get_level(editor));
      const char *code = pass == 0 ? cases[i][1] : NULL;
      /* The level has no player either. */
      g_assert_cmpuint(problems->len, ==, code ? 2 : 1);
      if (!code)
        continue;
      g_assert_cmpstr(g_array_index(problems, Problem, 1).code, ==, code);
      problem_fix(&g_array_index(problems, Problem, 1), prowl_editor_get_document(editor));
      assert_text(shapes_of(editor, &room_kind), cases[i][2]);
    }
  }
}

static const char *try_command(ProwlEditor *editor, const char *ids, const char *name) {
  const EntityCommand *command = prowl_editor_get_editing(editor)->commands;
  while (!g_str_equal(command->name, name))
    command++;
  select_ids(editor, ids);
  return arrange_run(editor, command);
}

static void test_join(void) {
  g_autoptr(ProwlEditor) editor = editor_with(
      LOBBY ", {'id': 3, 'kind': 'room', 'points': [[10, 0], [16, 0], [16, 4], [10, 4]], "
            "'triggers': [{'do': 'win'}]}," OPENING(4, 10, 2, "") "," OPENING(
                5, 13, 0, "") ", {'id': 6, 'kind': 'guard', 'position': [13, 2], 'area': 3}, "
                              "{'id': 7, 'kind': 'room', 'points': [[16, 4], [20, 4], [20, 8]]}");
  g_autofree char *before = saved_text(editor);
  assert_contains(try_command(editor, "3 7", "join-rooms"), "Only rooms that share a wall");
  g_assert_null(try_command(editor, "3 2", "join-rooms"));
  assert_text(shapes_of(editor, &room_kind), "0,0 16,0 16,4 10,4 10,8 0,8 | 16,4 20,4 20,8");
  assert_text(shapes_of(editor, &opening_kind), "13,0");
  g_assert_cmpint(guard_of(editor, 6)->area, ==, 2);
  g_assert_cmpint(((const AreaEntity *)entity_of(editor, 2))->triggers.count, ==, 1);
  prowl_editor_undo(editor);
  assert_text(saved_text(editor), before);
}

static void test_subtract(void) {
  g_autoptr(ProwlEditor) editor =
      editor_with(LOBBY SMALL(4, -1, 6, 9) "," OPENING(4, 10, 4, "") "," OPENING(5, 5, 0, ""));
  g_assert_null(try_command(editor, "2 3", "subtract-rooms"));
  assert_text(shapes_of(editor, &room_kind),
              "0,0 4,0 4,8 0,8 | 4,-1 6,-1 6,9 4,9 | 6,0 10,0 10,8 6,8");
  assert_text(selected_ids(editor), "3");
  assert_text(shapes_of(editor, &opening_kind), "10,4");
  assert_contains(try_command(editor, "2 3", "subtract-rooms"), "don’t overlap");
}

/* The level is solid in the same places, by a sample every 25 cm. */
static void test_make_room(void) {
  g_autoptr(ProwlEditor) editor = editor_with(
      INSIDE
      "{'id': 2, 'kind': 'wall', 'points': [[-4, 0], [16, 0], [16, 8], [6, 8]]},"
      "{'id': 3, 'kind': 'wall', 'points': [[3, 8], [0, 8], [0, 0]]},"
      "{'id': 4, 'kind': 'wall', 'points': [[10, 0], [10, 3]]},"
      "{'id': 5, 'kind': 'wall', 'points': [[10, 5], [10, 8]]},"
      "{'id': 6, 'kind': 'door', 'points': [[10, 3], [10, 5]]},"
      "{'id': 7, 'kind': 'area', 'name': 'Hall', 'points': [[0, 0], [10, 0], [10, 8], [0, 8]]},"
      "{'id': 8, 'kind': 'area', 'points': [[10, 0], [16, 0], [16, 8], [10, 8]]},"
      "{'id': 9, 'kind': 'area', 'points': [[20, 0], [26, 0], [26, 8]]}");
  g_autofree char *text = saved_text(editor);
  g_autoptr(Level) drawn = level_snapshot(prowl_editor_get_level(editor));
  g_autoptr(Trial) before = trial_for_level(drawn, NAN);
  assert_contains(try_command(editor, "9", "make-room"), "Select an area");
  g_assert_null(try_command(editor, "2 3 4 5", "make-room"));
  assert_text(selected_ids(editor), "7 8");
  assert_text(shapes_of(editor, &wall_kind), "-4,0 0,0");
  assert_text(shapes_of(editor, &opening_kind), "4.5,8");
  g_assert_cmpstr(entity_of(editor, 7)->name, ==, "Hall");
  g_autoptr(Trial) after = trial_for_level(prowl_editor_get_level(editor), NAN);
  for (int x = -20; x < 72; x++)
    for (int y = -4; y < 36; y++)
      g_assert_cmpint(collision_has_room(&after->patrol->collision, vec2(x / 4.0, y / 4.0), 0.1),
                      ==,
                      collision_has_room(&before->patrol->collision, vec2(x / 4.0, y / 4.0), 0.1));
  prowl_editor_undo(editor);
  assert_text(saved_text(editor), text);
}

/* Star-shaped, on a coarse grid, so that shared corners and edges are common. */
static Polygon random_outline(GRand *rand, Vec2 points[8]) {
  static const Vec2 spokes[] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
  Vec2 centre = {g_rand_int_range(rand, -2, 3), 0};
  centre.y = g_rand_int_range(rand, -2, 3);
  int way = g_rand_boolean(rand) ? 1 : 7;
  for (int i = 0; i < 8; i++)
    points[i] = vec2_along(centre, spokes[i * way % 8], g_rand_int_range(rand, 1, 4));
  return (Polygon){points, 8};
}

static int winding_at(const GArray *rings, Vec2 place) {
  int winding = 0;
  for (guint i = 0; i < rings->len; i++)
    if (polygon_contains(outline_at(rings, i), place))
      winding += polygon_signed_area(outline_at(rings, i)) > 0 ? 1 : -1;
  return winding;
}

static void test_boolean_operations(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(14);
  for (int round = 0; round < 300; round++) {
    Vec2 points[2][8];
    Polygon pair[2];
    for (int i = 0; i < 2; i++)
      pair[i] = random_outline(rand, points[i]);
    g_autoptr(GArray) both = outline_intersection(pair[0], pair[1]);
    g_autoptr(GArray) either = outline_union(pair, 2);
    g_autoptr(GArray) rest = outline_difference(pair[0], pair[1]);
    g_autoptr(GArray) parts = outline_split(pair[0], polygon_edge(pair[1], 0));
    for (int i = 0; i < 60; i++) {
      Vec2 place = {g_rand_double_range(rand, -5, 5), 0};
      place.y = g_rand_double_range(rand, -5, 5);
      gboolean first = polygon_contains(pair[0], place);
      gboolean second = polygon_contains(pair[1], place);
      g_assert_cmpint(winding_at(both, place), ==, first && second);
      g_assert_cmpint(winding_at(either, place), ==, first || second);
      g_assert_cmpint(winding_at(rest, place), ==, first && !second);
      g_assert_cmpint(winding_at(parts, place), ==, first);
    }
  }
}

static void test_outlines_past_the_limits(void) {
  Polygon circle = circle_outline(LIMIT_POINTS, 40);
  g_autoptr(Level) level = open_ground();
  add_shape(level, &room_kind, circle);
  g_autoptr(Level) plain = walls_expand(level, NULL);
  g_autofree char *text = level_to_text(plain);
  g_autoptr(Level) read = level_parse(text, -1, "baked", NULL);
  g_assert_nonnull(read);
  g_assert_null(outline_difference(circle, circle));

  /* Each edge runs back along all the others. */
  Vec2 zigzag[400];
  for (int i = 0; i < COUNT_OF(zigzag); i++)
    zigzag[i] = vec2(i % 2 ? i : -i, 0);
  g_assert_null(outline_union(&(Polygon){zigzag, COUNT_OF(zigzag)}, 1));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/walls/walls", test_walls);
  g_test_add_func("/walls/round-doorway-is-as-wide-as-it-says",
                  test_round_doorway_is_as_wide_as_it_says);
  g_test_add_func("/walls/barriers", test_barriers);
  g_test_add_func("/walls/a-room-is-an-area", test_a_room_is_an_area);
  g_test_add_func("/walls/versions", test_versions);
  g_test_add_func("/walls/looks-keep-the-checksum", test_looks_keep_the_checksum);
  g_test_add_func("/walls/older-members-of-the-same-name-are-kept",
                  test_older_members_of_the_same_name_are_kept);
  g_test_add_func("/walls/baked-plays-the-same", test_baked_plays_the_same);
  g_test_add_func("/walls/problems-have-fixes", test_problems_have_fixes);
  g_test_add_func("/walls/join", test_join);
  g_test_add_func("/walls/subtract", test_subtract);
  g_test_add_func("/walls/make-room", test_make_room);
  g_test_add_func("/walls/boolean-operations", test_boolean_operations);
  g_test_add_func("/walls/outlines-past-the-limits", test_outlines_past_the_limits);
  return g_test_run();
}
