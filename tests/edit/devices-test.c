/* Placing and adjusting lights, cameras and switches, and what new levels and guards start with. */
#include "edit/picking.h"
#include "model/surroundings.h"
#include "support/gestures.h"

/* Its walls are 0.4 m thick, so a thing on one stands 0.3 m from its line. */
#define ROOM "{'id': 1, 'kind': 'room', 'points': [[0, 0], [10, 0], [10, 8], [0, 8]]}"

static void assert_stance(const Entity *entity, double x, double y, double heading) {
  assert_at(entity->position, x, y);
  assert_near(remainder(entity->heading - heading, 360), 0);
}

static void test_placing_on_walls(void) {
  static const struct {
    Pointer click;
    Stance stance;
  } cases[] = {
      {{.place = {4.1, 0.1}}, {{4, 0.3}, 90}},
      {{.place = {4.1, -0.1}}, {{4, -0.3}, 270}},
      {{.place = {4, 8}}, {{4, 7.7}, 270}}, /* on the very line, the room's side is meant */
      {{.place = {9.5, 3}}, {{9.7, 3}, 180}},
      {{.place = {0.15, 0.05}}, {{0.3, 0.3}, 90}}, /* not in the other wall of a corner */
      {{.place = {20.1, 1}}, {{19.9, 1}, 180}},    /* never inside an obstacle */
      {{.place = {5, 4}}, {{5, 4}, 0}},            /* far from any wall */
      {{.place = {4, 0.4}, .control = TRUE}, {{4, 0.4}, 0}},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) {
    g_autoptr(ProwlEditor) editor = editor_with(
        ROOM ", {'id': 2, 'kind': 'obstacle', 'points': [[20, 0], [20, 2], [22, 2], [22, 0]]}");
    Stance wanted = cases[i].stance;
    use_tool(editor, "camera");
    click(editor, cases[i].click);
    assert_stance(entity_of(editor, 3), wanted.position.x, wanted.position.y, wanted.heading);
    prowl_editor_undo(editor);
    use_tool(editor, "switch");
    click(editor, cases[i].click);
    assert_stance(inspect_entity(editor, 0), wanted.position.x, wanted.position.y, 0);
  }
}

static void test_dragging_along_walls(void) {
  g_autoptr(ProwlEditor) editor = editor_with(ROOM);
  use_tool(editor, "camera");
  drag(editor, AT(4, 0.1), AT(6, 2.3));
  assert_stance(entity_of(editor, 2), 4, 0.3, 45);
  prowl_editor_rest_tool(editor);
  drag(editor, AT(4, 0.3), AT(7, 0.4));
  assert_stance(entity_of(editor, 2), 7, 0.3, 45);
  drag(editor, AT(7, 0.3), AT(9.8, 5));
  assert_stance(entity_of(editor, 2), 9.7, 5, 180);
  drag(editor, AT(9.7, 5), AT(5, 5));
  assert_stance(entity_of(editor, 2), 5, 5, 180);
}

static void test_they_follow_their_wall(void) {
  g_autoptr(ProwlEditor) editor = editor_with(
      ROOM ", {'id': 2, 'kind': 'room', 'points': [[10, 0], [20, 0], [20, 8], [10, 8]]},"
           "{'id': 3, 'kind': 'camera', 'position': [9.7, 6], 'heading': 180},"
           "{'id': 4, 'kind': 'switch', 'position': [10.3, 6]},"
           "{'id': 5, 'kind': 'switch', 'position': [9, 0.3]},"
           "{'id': 6, 'kind': 'switch', 'position': [2, 0.3]},"
           "{'id': 7, 'kind': 'switch', 'position': [5, 4]}");
  drag(editor, AT(10, 3), AT(7, 3));
  assert_stance(entity_of(editor, 3), 6.7, 6, 180);
  assert_text(shapes_of(editor, &switch_kind), "7.3,6 | 6.7,0.3 | 2,0.3 | 5,4");
  prowl_editor_undo(editor);

  use_tool(editor, "stretch");
  drag(editor, AT(9.5, -1), AT(10.1, 9));
  drag(editor, AT(9.8, 2), AT(10.8, 2));
  assert_stance(entity_of(editor, 3), 10.7, 6, 180);
  assert_stance(entity_of(editor, 4), 11.3, 6, 0);
  prowl_editor_undo(editor);

  /* Only one of the two rooms takes its wall away. */
  prowl_editor_rest_tool(editor);
  select_ids(editor, "");
  drag(editor, AT(10, 3, .control = TRUE), AT(12, 3, .control = TRUE));
  g_assert_true((entity_of(editor, 3)->position.x == 9.7) !=
                (entity_of(editor, 4)->position.x == 10.3));
}

static void test_handles(void) {
  g_autoptr(ProwlEditor) editor = editor_with("{'id': 1, 'kind': 'light', 'position': [20, 0]},"
                                              "{'id': 2, 'kind': 'camera', 'position': [0, 0]}");
  click(editor, AT(20.2, 0.3)); /* the rim of its icon */
  drag_handle(editor, HANDLE_LIGHT, 0, AT(23, 4.9));
  assert_near(((const LightEntity *)entity_of(editor, 1))->range, 5.5);
  g_assert_cmpstr(undo_name(editor), ==, "Change Radius");
  g_assert_cmpint(pick_first(editor, vec2(22, 0), NULL), ==, NO_SLOT);

  select_ids(editor, "2");
  drag_handle(editor, HANDLE_TURN, 0, AT(0, 3));
  drag_handle(editor, HANDLE_RADIUS, 0, AT(6, 8));
  drag_handle(editor, HANDLE_SWEEP, 0, AT(2, 2));
  const CameraEntity *camera = (const CameraEntity *)entity_of(editor, 2);
  assert_near(camera->entity.heading, 90);
  assert_near(camera->params.sense_radius, 10);
  assert_near(camera->params.sweep, 90);
}

static void test_new_level_and_guards(void) {
  g_autoptr(Level) level = level_new_prepared(&patrol_mode);
  g_autoptr(ProwlEditor) editor = editor_for_level(level);
  use_tool(editor, "room");
  drag(editor, AT(0, 0), AT(20, 20));
  use_tool(editor, "guard");
  click(editor, AT(5, 5));
  use_tool(editor, "path");
  drag(editor, AT(12, 12), AT(16, 12));
  g_autofree char *text = saved_text(editor);
  assert_contains(text,
                  "\"rules\": {\"player_speed\": 3, \"sprint_factor\": 1.67, \"throws\": 3, "
                  "\"hearing\": \"around-walls\", \"escape_score\": 0, \"unseen_bonus\": 100}");
  g_auto(GStrv) parts = g_strsplit(
      text,
      "\"chase_speed\": 4.5, \"sense_radius\": 7, \"field_of_view\": 90, \"notice_time\": 1, "
      "\"memory\": 3, \"hearing_radius\": 8",
      -1);
  g_assert_cmpint(g_strv_length(parts), ==, 3);
  g_assert_null(strstr(text, "\"area\""));
}

/* The simulation is the judge. It may differ by the tick in which a guard sets off. */
static void test_offset_start_is_the_games(void) {
  static const char *const routes[] = {
      "'type': 'polygon', 'steps': [[4, 0], [0, 4], [-4, 0], [0, -4]]", "'type': 'random'",
      "'type': 'path', 'steps': [[3, 0], [0, 2]], 'repeat': 'reverse', "
      "'stops': [{}, {'wait': 2, 'facing': 200}]",
      "'sweep': 100, 'sweep_time': 8"};
  for (int i = 0; i < COUNT_OF(routes); i++)
    for (int seconds = 0; seconds < 30; seconds += 2) {
      g_autofree char *json = g_strdup_printf(
          FAR_PLAYER ", {'id': 2, 'kind': 'guard', 'position': [1, 1], 'heading': 30, "
                     "'route': {%s, 'offset': %d.5}}",
          routes[i], seconds);
      g_autoptr(Trial) trial = trial_new("", json);
      Stance start = entity_stance(level_get(trial->level, 2), trial->level);
      const Body *body = patrol_guard_body(trial->patrol, 0);
      g_assert_cmpfloat(vec2_distance(start.position, body->position), <, 0.04);
      g_assert_cmpfloat(fabs(remainder(start.heading - angle_of(body->facing), 360)), <, 1);
    }
}

static void test_offset_guard_is_picked_where_it_starts(void) {
  g_autoptr(ProwlEditor) editor =
      editor_with("{'id': 1, 'kind': 'guard', 'position': [0, 0], 'route': {'type': 'path', "
                  "'steps': [[9, 0]], 'offset': 6}}");
  click(editor, AT(6, 0));
  assert_text(selected_ids(editor), "1");
}

static double area_of(Cone cone) {
  double area = 0;
  for (int i = 0; i < cone.outlines.count; i++)
    area += polygon_signed_area(cone.outlines.items[i]);
  cone_clear(&cone);
  return area;
}

/* A quarter circle of 8 m in the light, and of 2 m in the dark, with a pool of 1 m within it. */
static void test_cone_in_the_dark(void) {
  static const struct {
    const char *rules, *more;
    double area;
  } cases[] = {
      {"", "", 16 * G_PI},
      {"'rules': {'dark': true},", "", G_PI},
      {"",
       ", {'id': 2, 'kind': 'area', 'dark': true, 'points': [[-9, -9], [9, -9], [9, 9], [-9, 9]]}",
       G_PI},
      {"'rules': {'dark': true},", ", {'id': 2, 'kind': 'light', 'position': [5, 0], 'radius': 1}",
       2 * G_PI},
      {"'rules': {'dark': true},", ", {'id': 2, 'kind': 'light', 'position': [5, 0], 'on': false}",
       G_PI},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) {
    g_autofree char *json = g_strconcat("{'id': 1, 'kind': 'camera', 'position': [0, 0], "
                                        "'field_of_view': 90, 'dark_sense_radius': 2}",
                                        cases[i].more, NULL);
    g_autoptr(Level) level = test_level(cases[i].rules, json);
    g_autoptr(Surroundings) surroundings = surroundings_new(level, box_empty());
    LEVEL_FOR_EACH (slot, level, NULL)
      surroundings_add(surroundings, NULL, level_get(level, slot));
    Sight sight;
    g_assert_true(camera_kind.sight(level_get(level, 1), NULL, &sight));
    g_assert_cmpfloat_with_epsilon(area_of(surroundings_cone(surroundings, sight, 0)),
                                   cases[i].area, 0.25);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/devices/placing-on-walls", test_placing_on_walls);
  g_test_add_func("/devices/dragging-along-walls", test_dragging_along_walls);
  g_test_add_func("/devices/they-follow-their-wall", test_they_follow_their_wall);
  g_test_add_func("/devices/handles", test_handles);
  g_test_add_func("/devices/new-level-and-guards", test_new_level_and_guards);
  g_test_add_func("/devices/offset-start-is-the-games", test_offset_start_is_the_games);
  g_test_add_func("/devices/offset-guard-is-picked-where-it-starts",
                  test_offset_guard_is_picked_where_it_starts);
  g_test_add_func("/devices/cone-in-the-dark", test_cone_in_the_dark);
  return g_test_run();
}
