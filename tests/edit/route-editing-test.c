/* Placing guards, and editing their routes on the canvas and in the inspector. */
#include "support/gestures.h"

#define GUARD(route) "{'id': 1, 'kind': 'guard', 'position': [0, 0], 'sense_radius': 6, " route "}"
#define RANDOM_ROUTE "'route': {'type': 'random'}"
#define PATH_ROUTE                                                                                 \
  "'route': {'type': 'path', 'steps': [[4, 0], [0, 3]], 'repeat': 'reverse',"                      \
  "          'stops': [{}, {'wait': 2, 'facing': 30}]}"
#define TWO_AREAS                                                                                  \
  "{'id': 1, 'kind': 'area', 'points': [[0, 0], [10, 0], [10, 10], [0, 10]]},"                     \
  "{'id': 2, 'kind': 'area', 'points': [[10, 0], [20, 0], [20, 10], [10, 10]]}"

static ProwlEditor *editor_with_selected(const char *guard) {
  ProwlEditor *editor = editor_with(guard);
  select_ids(editor, "1");
  return editor;
}

static void test_corners(void) {
  g_autoptr(ProwlEditor) editor = editor_with_selected(GUARD(SQUARE_ROUTE));
  drag_handle(editor, HANDLE_CORNER, 2, AT(6, 5));
  drag_handle(editor, HANDLE_CORNER, 0, AT(-1, -1));
  assert_text(route_of(editor, 1), "-1,-1 4,0 6,5 0,4");
  double_click(editor, AT(0, 4));
  double_click(editor, AT(4, 0));
  assert_text(route_of(editor, 1), "-1,-1 4,0 6,5");
}

static void test_closing_edge(void) {
  g_autoptr(ProwlEditor) editor = editor_with_selected(GUARD(SQUARE_ROUTE));
  assert_at(find_handle(editor, HANDLE_INSERT, 4).place, 0, 2);
  drag_handle(editor, HANDLE_INSERT, 4, AT(-2, 2));
  assert_text(route_of(editor, 1), "0,0 4,0 4,4 0,4 -2,2");
  g_autoptr(GArray) handles = handles_list(editor);
  for (guint i = 0; i < handles->len; i++)
    g_assert_cmpint(g_array_index(handles, Handle, i).role, !=, HANDLE_INSERT);
}

static void test_size_turn_and_radius(void) {
  g_autoptr(ProwlEditor) editor = editor_with_selected(GUARD(SQUARE_ROUTE));
  drag_handle(editor, HANDLE_SIZE, 0, AT(6.1, 6.1));
  assert_text(route_of(editor, 1), "0,0 6,0 6,6 0,6");
  drag_handle(editor, HANDLE_TURN, 0, AT(0.1, 3));
  assert_text(route_of(editor, 1), "0,0 0,6 -6,6 -6,0");
  assert_near(entity_of(editor, 1)->heading, 90);
  drag_handle(editor, HANDLE_RADIUS, 0, AT(0, -8.4));
  assert_near(guard_of(editor, 1)->params.sense_radius, 8.5);
}

static void test_no_concave_drag(void) {
  g_autoptr(ProwlEditor) editor = editor_with_selected(GUARD(SQUARE_ROUTE));
  drag(editor, AT(4, 4), AT(1, 1));
  assert_text(route_of(editor, 1), "0,0 4,0 2.5,2.5 0,4"); /* the last place that was allowed */
}

/* Shift puts the new corner on the slanted edge itself, but for rounding. */
static void test_no_nearly_straight_corner(void) {
  for (int degrees = 15; degrees < 90; degrees += 15) {
    g_autoptr(ProwlEditor) editor = editor_with_selected(GUARD(SQUARE_ROUTE));
    arrange_rotate(editor, degrees);
    for (int halves = 1; halves <= 3; halves++) {
      Vec2 place = vec2_scale(angle_direction(degrees), halves / 2.0);
      drag_handle(editor, HANDLE_INSERT, 1, AT(place.x, place.y, .shift = TRUE));
      g_assert_cmpint(guard_of(editor, 1)->route.steps.count, ==, 4);
    }
  }
}

static void test_side_count(void) {
  g_autoptr(ProwlEditor) editor = editor_with_selected(GUARD(SQUARE_ROUTE));
  set_number(editor, ROUTE_PATH_OF("side_count"), 0, 3);
  assert_text(route_of(editor, 1), "0,0 4.73,1.27 1.27,4.73");
  set_number(editor, ROUTE_PATH_OF("side_count"), 0, 9);
  g_assert_cmpint(guard_of(editor, 1)->route.steps.count, ==, 5);
}

static void test_typed_steps(void) {
  g_autoptr(ProwlEditor) editor = editor_with_selected(GUARD(SQUARE_ROUTE));
  FieldPath steps = ROUTE_PATH_OF("steps");
  set_number(editor, steps, 0, 6);
  assert_text(route_of(editor, 1), "0,0 6,0 6,4 2,4");
  set_number(editor, steps, 3, -1);
  set_number(editor, steps, 4, 4);
  set_number(editor, steps, 2, 1);
  Polygon corners = guard_route_corners(guard_of(editor, 1), 1);
  g_assert_true(polygon_is_strictly_convex(corners));
  free(corners.points);
  inspect_reset(editor, &steps);
  assert_text(route_of(editor, 1), "0,0 4,0 4,4 0,4");
}

static void test_reroll_and_freeze(void) {
  g_autoptr(ProwlEditor) editor = editor_with_selected(GUARD(RANDOM_ROUTE));
  g_autofree char *first = route_of(editor, 1);
  run_command(editor, "reroll");
  g_autofree char *second = route_of(editor, 1);
  g_assert_cmpstr(second, !=, first);
  run_command(editor, "freeze");
  g_assert_cmpint(guard_of(editor, 1)->route.type, ==, ROUTE_POLYGON);
  assert_text(route_of(editor, 1), second);
  g_assert_false(arrange_can_run(editor, prowl_editor_get_editing(editor)->commands));
}

static void test_path_tool(void) {
  g_autoptr(ProwlEditor) editor = editor_with(TWO_AREAS);
  use_tool(editor, "path");
  click(editor, AT(2, 2));
  click(editor, AT(2, 6));
  click(editor, AT(5, 6));
  click(editor, AT(2, 2));
  assert_text(route_of(editor, 3), "2,2 2,6 5,6");
  g_assert_cmpint(guard_of(editor, 3)->route.repeat, ==, REPEAT_LOOP);
  g_assert_cmpint(guard_of(editor, 3)->area, ==, NO_ENTITY);
  assert_near(entity_of(editor, 3)->heading, 90);

  drag(editor, AT(8, 8), AT(14, 8));
  assert_text(route_of(editor, 4), "8,8 14,8");
  g_assert_cmpint(guard_of(editor, 4)->route.repeat, ==, REPEAT_REVERSE);
  g_assert_cmpint(guard_of(editor, 4)->area, ==, NO_ENTITY);
}

static const Stop *stop_of(ProwlEditor *editor, int corner) {
  g_assert_cmpint(guard_of(editor, 1)->route.stops.count, >, corner);
  return (const Stop *)guard_of(editor, 1)->route.stops.items + corner;
}

static void test_stops_keep_their_corners(void) {
  g_autoptr(ProwlEditor) editor = editor_with_selected(GUARD(PATH_ROUTE));
  drag_handle(editor, HANDLE_INSERT, 1, AT(2, -2));
  assert_near(stop_of(editor, 2)->wait, 2);
  double_click(editor, AT(2, -2));
  assert_near(stop_of(editor, 1)->wait, 2);
  arrange_flip(editor, AXIS_X);
  assert_near(stop_of(editor, 1)->facing, 150);
}

static void test_new_guard_has_no_area(void) {
  g_autoptr(ProwlEditor) editor = editor_with(TWO_AREAS);
  use_tool(editor, "guard");
  click(editor, AT(8, 8));
  g_assert_cmpint(guard_of(editor, 3)->area, ==, NO_ENTITY);
  assert_text(route_of(editor, 3), "8,8 4,8 4,4 8,4");
  use_tool(editor, "select");
  drag(editor, AT(8, 8), AT(18, 8));
  g_assert_cmpint(guard_of(editor, 3)->area, ==, NO_ENTITY);
}

static void test_tied_guard_takes_the_area_it_is_dropped_in(void) {
  g_autoptr(ProwlEditor) editor = editor_with(TWO_AREAS);
  use_tool(editor, "guard");
  set_tool_option(editor, "area", 1);
  click(editor, AT(8, 8));
  g_assert_cmpint(guard_of(editor, 3)->area, ==, 1);
  use_tool(editor, "select");
  drag(editor, AT(8, 8), AT(18, 8));
  g_assert_cmpint(guard_of(editor, 3)->area, ==, 2);
  select_ids(editor, "2 3");
  drag(editor, AT(18, 8), AT(8, 8));
  g_assert_cmpint(guard_of(editor, 3)->area, ==, 2);
  select_ids(editor, "3");
  drag(editor, AT(8, 8), AT(30, 8));
  g_assert_cmpint(guard_of(editor, 3)->area, ==, NO_ENTITY);
}

static void assert_route_is_mapped(ProwlEditor *editor, Polygon before, Transform transform) {
  Polygon after = guard_route_corners(guard_of(editor, 1), 1);
  g_assert_cmpint(after.count, ==, before.count);
  for (int i = 0; i < after.count; i++)
    g_assert_cmpfloat(vec2_distance(after.points[i], transform_point(&transform, before.points[i])),
                      <, 1e-4);
  free(after.points);
  prowl_editor_undo(editor);
}

static void test_route_goes_with_its_guard(void) {
  static const char *const guards[] = {GUARD(SQUARE_ROUTE), GUARD("'heading': 20, " RANDOM_ROUTE),
                                       GUARD(PATH_ROUTE)};
  for (int i = 0; i < COUNT_OF(guards); i++) {
    g_autoptr(ProwlEditor) editor = editor_with_selected(guards[i]);
    Polygon before = guard_route_corners(guard_of(editor, 1), 1);
    g_assert_cmpint(before.count, >=, 3);
    drag(editor, AT(0, 0), AT(7, -3));
    assert_route_is_mapped(editor, before, transform_shift(vec2(7, -3)));
    arrange_rotate(editor, 75);
    assert_route_is_mapped(editor, before, transform_turn(vec2(0, 0), 75));
    arrange_flip(editor, AXIS_X);
    assert_route_is_mapped(editor, before, transform_scale(vec2(0, 0), -1, 1));
    arrange_flip(editor, AXIS_Y);
    assert_route_is_mapped(editor, before, transform_scale(vec2(0, 0), 1, -1));
    free(before.points);
  }
}

static char *note_of(ProwlEditor *editor) {
  Vec2 place;
  return guard_kind.caption(entity_of(editor, 1), prowl_editor_get_level(editor), &place);
}

static void test_lap_time(void) {
  g_autoptr(ProwlEditor) square = editor_with(GUARD("'speed': 2.5, " SQUARE_ROUTE));
  g_autoptr(ProwlEditor) path = editor_with(GUARD(PATH_ROUTE));
  g_autoptr(ProwlEditor) sentry = editor_with(GUARD("'speed': 1"));
  assert_text(note_of(square), "6.4 s lap");
  assert_text(note_of(path), "18 s lap"); /* 7 m and a 2 s wait, each way */
  assert_text(note_of(sentry), NULL);
}

typedef enum { BY_SPEED, BY_WAITS } Means;

/* The reason for a refusal, or NULL. */
static char *type_lap(ProwlEditor *editor, Means means, double seconds) {
  g_autoptr(GError) error = NULL;
  const DerivedValue *lap = prowl_editor_get_editing(editor)->derived;
  return inspect_set_derived(editor, lap, &lap->adjustments[means], seconds, &error)
             ? NULL
             : g_strdup(error->message);
}

static double wait_of(ProwlEditor *editor, int corner) {
  return ((const Stop *)guard_of(editor, 1)->route.stops.items)[corner].wait;
}

/* The ticks between its first two departures from its start. */
static int walked_lap(ProwlEditor *editor) {
  PlayOptions options = PLAY_OPTIONS_DEFAULT;
  options.watch_only = TRUE;
  const Level *level = prowl_editor_get_level(editor);
  World *world = game_of(level->mode)->build(level, &options, NULL);
  int ticks = 0;
  gboolean was_home = TRUE;
  for (int departures = 0; departures < 2 && ticks < 10000; ticks += departures == 1) {
    world_tick(world, (Input){0});
    gboolean is_home = vec2_length(world->class->actor(world, 0).position) < 1e-4;
    departures += was_home && !is_home;
    was_home = is_home;
  }
  world_free(world);
  return ticks;
}

static void test_speed_for_a_lap(void) {
  g_autoptr(ProwlEditor) square = editor_with_selected(GUARD(SQUARE_ROUTE));
  assert_text(type_lap(square, BY_SPEED, 10), NULL);
  g_assert_cmpfloat(guard_of(square, 1)->params.speed, ==, 1.6);
  g_assert_cmpint(walked_lap(square), ==, 600);
  g_assert_cmpstr(undo_name(square), ==, "Change Lap Time");
  prowl_editor_undo(square);
  g_assert_null(undo_name(square));

  g_autoptr(ProwlEditor) path = editor_with_selected(GUARD(PATH_ROUTE));
  assert_text(type_lap(path, BY_SPEED, 11), NULL); /* 14 m in what 4 s of waiting leave */
  g_assert_cmpfloat(guard_of(path, 1)->params.speed, ==, 2);
  g_assert_cmpint(walked_lap(path), ==, 660);
}

static void test_waits_for_a_lap(void) {
  g_autoptr(ProwlEditor) kept = editor_with_selected(GUARD(PATH_ROUTE));
  assert_text(type_lap(kept, BY_WAITS, 21), NULL); /* 7 s over two visits to the middle */
  assert_near(wait_of(kept, 0), 0);
  assert_near(wait_of(kept, 1), 3.5);
  assert_near(guard_of(kept, 1)->params.speed, 1);
  g_assert_cmpint(walked_lap(kept), ==, 1260);

  g_autoptr(ProwlEditor) even =
      editor_with_selected(GUARD("'route': {'type': 'path', 'steps': [[4, 0], [0, 3]]}"));
  assert_text(type_lap(even, BY_WAITS, 18), NULL); /* a loop of 12 m */
  for (int corner = 0; corner < 3; corner++)
    assert_near(wait_of(even, corner), 2);
  g_assert_cmpint(walked_lap(even), ==, 1080);
}

static void test_any_lap_is_walked(void) {
  static const char *const guards[] = {GUARD(RANDOM_ROUTE), GUARD(PATH_ROUTE), GUARD(PATH_ROUTE)};
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int round = 0; round < 30; round++) {
    g_autoptr(ProwlEditor) editor = editor_with_selected(guards[round % 3]);
    int tenths = g_rand_int_range(rand, 141, 400);
    assert_text(type_lap(editor, round % 3 == 2 ? BY_WAITS : BY_SPEED, tenths / 10.0), NULL);
    /* Two legs of one length gain a tick together. */
    g_assert_cmpint(abs(walked_lap(editor) - 6 * tenths), <=, 2);
  }
}

static void test_impossible_laps(void) {
  g_autoptr(ProwlEditor) editor = editor_with_selected(
      GUARD(PATH_ROUTE) ", {'id': 2, 'kind': 'guard', 'position': [20, 0], " SQUARE_ROUTE "}");
  assert_text(type_lap(editor, BY_SPEED, 4), "The waits alone take 4 s");
  assert_text(type_lap(editor, BY_SPEED, 1e300), "A lap can take 86400 s at most");
  assert_text(type_lap(editor, BY_WAITS, 13), "The walk alone takes 14 s at this speed");
  assert_text(type_lap(editor, BY_WAITS, 8000), "A wait can last 3600 s at most");
  select_ids(editor, "2");
  assert_text(type_lap(editor, BY_SPEED, -1), "No speed makes a lap shorter than 0.07 s");
  select_ids(editor, "2 1");
  assert_text(type_lap(editor, BY_SPEED, 3), "Guard 1: The waits alone take 4 s");
  assert_near(guard_of(editor, 2)->params.speed, 1);
  g_assert_null(undo_name(editor));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/route-editing/corners", test_corners);
  g_test_add_func("/route-editing/closing-edge", test_closing_edge);
  g_test_add_func("/route-editing/size-turn-and-radius", test_size_turn_and_radius);
  g_test_add_func("/route-editing/no-concave-drag", test_no_concave_drag);
  g_test_add_func("/route-editing/no-nearly-straight-corner", test_no_nearly_straight_corner);
  g_test_add_func("/route-editing/side-count", test_side_count);
  g_test_add_func("/route-editing/typed-steps", test_typed_steps);
  g_test_add_func("/route-editing/reroll-and-freeze", test_reroll_and_freeze);
  g_test_add_func("/route-editing/path-tool", test_path_tool);
  g_test_add_func("/route-editing/stops-keep-their-corners", test_stops_keep_their_corners);
  g_test_add_func("/route-editing/new-guard-has-no-area", test_new_guard_has_no_area);
  g_test_add_func("/route-editing/tied-guard-takes-the-area-it-is-dropped-in",
                  test_tied_guard_takes_the_area_it_is_dropped_in);
  g_test_add_func("/route-editing/route-goes-with-its-guard", test_route_goes_with_its_guard);
  g_test_add_func("/route-editing/lap-time", test_lap_time);
  g_test_add_func("/route-editing/speed-for-a-lap", test_speed_for_a_lap);
  g_test_add_func("/route-editing/waits-for-a-lap", test_waits_for_a_lap);
  g_test_add_func("/route-editing/any-lap-is-walked", test_any_lap_is_walked);
  g_test_add_func("/route-editing/impossible-laps", test_impossible_laps);
  return g_test_run();
}
