/* The tools that build a level: rooms, doorways, doors, outlines and single things. */
#include "support/gestures.h"
#include "support/sealing.h"

#define WALL "{'id': 1, 'kind': 'wall', 'points': [[0, 0], [10, 0]]}"

static void draw_room(ProwlEditor *editor, Pointer from, Pointer to) {
  use_tool(editor, "room");
  drag(editor, from, to);
}

static void test_room(void) {
  g_autoptr(ProwlEditor) editor = editor_with("");
  use_tool(editor, "room");
  start_drag(editor, AT(8.1, 5.9), AT(0.1, -0.1));
  assert_text(sketched_measures(editor), "8 m 6 m");
  g_assert_cmpint(count_of(editor, NULL), ==, 0);
  prowl_editor_release(editor, AT(0.1, -0.1));
  assert_text(shapes_of(editor, &room_kind), "0,0 8,0 8,6 0,6");
  drag(editor, AT(20, 0), AT(30, 0));
  g_assert_cmpint(count_of(editor, NULL), ==, 1);
}

static void test_room_grid(void) {
  g_autoptr(ProwlEditor) editor = editor_with("");
  use_tool(editor, "room");
  set_tool_option(editor, "columns", 3);
  set_tool_option(editor, "rows", 2);
  drag(editor, AT(0, 0), AT(9, 8));
  assert_text(shapes_of(editor, &room_kind),
              "0,0 3,0 3,4 0,4 | 3,0 6,0 6,4 3,4 | 6,0 9,0 9,4 6,4 | "
              "0,4 3,4 3,8 0,8 | 3,4 6,4 6,8 3,8 | 6,4 9,4 9,8 6,8");
  g_assert_cmpstr(undo_name(editor), ==, "Add Room");
  prowl_editor_undo(editor);
  g_assert_cmpint(count_of(editor, NULL), ==, 0);
}

static void test_room_by_corners(void) {
  static const Vec2 clicks[] = {{0, 0}, {8, 0}, {8, 3}, {4, 3}, {4, 6}, {0, 6}, {0, 0}};
  g_autoptr(ProwlEditor) editor = editor_with("");
  use_tool(editor, "room");
  for (int i = 0; i < COUNT_OF(clicks); i++)
    click(editor, (Pointer){.place = clicks[i]});
  assert_text(shapes_of(editor, &room_kind), "0,0 8,0 8,3 4,3 4,6 0,6");
}

static void test_round_room(void) {
  g_autoptr(ProwlEditor) editor = editor_with("");
  use_tool(editor, "room");
  set_tool_option(editor, "shape", 1);
  start_drag(editor, AT(10, 0), AT(13, 4.1));
  assert_text(sketched_measures(editor), "10 m");
  prowl_editor_release(editor, AT(13, 4.1));
  Polygon ring = entity_of(editor, 1)->points;
  assert_at(polygon_box(ring).min, 5, -5);
  assert_at(polygon_box(ring).max, 15, 5);
  g_assert_cmpfloat_with_epsilon(polygon_signed_area(ring), G_PI * 25, 0.5);
}

static void type_and_finish(ProwlEditor *editor, const char *text) {
  for (; *text; text++)
    g_assert_true(prowl_editor_type(editor, *text));
  g_assert_true(prowl_editor_key(editor, TOOL_KEY_FINISH));
}

static void test_typed_rooms(void) {
  g_autoptr(ProwlEditor) editor = editor_with("");
  use_tool(editor, "room");
  click(editor, AT(0, 0));
  prowl_editor_move(editor, AT(1, 1));
  type_and_finish(editor, "7.3x4");
  assert_text(shapes_of(editor, &room_kind), "0,0 7.3,0 7.3,4 0,4");
  set_tool_option(editor, "shape", 1);
  start_drag(editor, AT(20, 0), AT(21, 0));
  type_and_finish(editor, "6.2");
  assert_at(entity_frame(entity_of(editor, 2)).max, 23.1, 3.1);
}

/* Neither wall is on the grid. */
static void test_rooms_share_a_wall(void) {
  g_autoptr(ProwlEditor) editor =
      editor_with("{'id': 1, 'kind': 'room', 'points': [[0, 0], [8.2, 0], [8.2, 6.3], [0, 6.3]]}");
  draw_room(editor, AT(8.1, 2.1), AT(12, 9));
  draw_room(editor, AT(0.1, 6.4), AT(4, 9));
  assert_text(shapes_of(editor, &room_kind),
              "0,0 8.2,0 8.2,6.3 0,6.3 | 8.2,2 12,2 12,9 8.2,9 | 0,6.3 4,6.3 4,9 0,9");
}

static void test_room_keeps_doorways(void) {
  g_autoptr(ProwlEditor) editor = editor_with("");
  draw_room(editor, AT(0, 0), AT(8, 8));
  use_tool(editor, "doorway");
  click(editor, AT(8, 4));
  g_assert_cmpstr(undo_name(editor), ==, "Add Doorway");
  draw_room(editor, AT(8, 0), AT(16, 8));
  g_assert_true(can_walk(prowl_editor_get_level(editor), vec2(2, 2), vec2(14, 2)));
  g_assert_false(can_walk(prowl_editor_get_level(editor), vec2(2, 2), vec2(18, 2)));
}

/* The round end of a 0.4 m wall reaches 0.2 m past its point. */
static void test_doorway_clear_width(void) {
  g_autoptr(ProwlEditor) editor = editor_with(WALL);
  use_tool(editor, "doorway");
  click(editor, AT(5, 3));
  g_assert_null(undo_name(editor));
  click(editor, AT(5.1, 0.1));
  click(editor, AT(5.6, 0));
  set_tool_option(editor, "width", 1);
  set_tool_option(editor, "barrier", BARRIER_GLASS);
  click(editor, AT(9.9, 0));
  assert_text(shapes_of(editor, NULL), "0,0 10,0 | 5,0 | 9.3,0");
  g_assert_cmpint(((const OpeningEntity *)entity_of(editor, 2))->barrier, ==, BARRIER_NONE);
  g_assert_cmpint(((const OpeningEntity *)entity_of(editor, 3))->barrier, ==, BARRIER_GLASS);
}

static void test_doorway_keeps_off_a_junction(void) {
  g_autoptr(ProwlEditor) editor = editor_with("");
  draw_room(editor, AT(0, 0), AT(8, 8));
  draw_room(editor, AT(8, 4), AT(12, 12));
  use_tool(editor, "doorway");
  click(editor, AT(8, 4.6));
  assert_text(shapes_of(editor, &opening_kind), "8,5.2");
}

static void test_double_click_cuts_once(void) {
  g_autoptr(ProwlEditor) editor =
      editor_with("{'id': 1, 'kind': 'wall', 'points': [[0, 8], [0, 0], [8, 0]]}");
  use_tool(editor, "doorway");
  double_click(editor, AT(0.3, 0));
  assert_text(shapes_of(editor, &opening_kind), "1.2,0");
}

static void test_door(void) {
  g_autoptr(ProwlEditor) editor = editor_with(WALL);
  use_tool(editor, "door");
  click(editor, AT(3, 0));
  g_assert_true(((const DoorEntity *)entity_of(editor, 2))->cuts_walls);
  click(editor, AT(3, 0));
  drag(editor, AT(0, 5), AT(2, 5));
  assert_text(shapes_of(editor, NULL), "0,0 10,0 | 1.8,0 4.2,0 | 0,5 2,5");
  prowl_editor_undo(editor);
  prowl_editor_undo(editor);
  assert_text(shapes_of(editor, NULL), "0,0 10,0");
}

static void test_door_replaces_an_opening(void) {
  g_autoptr(ProwlEditor) editor =
      editor_with("{'id': 1, 'kind': 'room', 'points': [[0, 0], [8, 0], [8, 8], [0, 8]]},"
                  "{'id': 2, 'kind': 'opening', 'position': [4, 0], 'width': 3}");
  use_tool(editor, "door");
  click(editor, AT(5, 0));
  assert_text(shapes_of(editor, NULL), "0,0 8,0 8,8 0,8 | 2.3,0 5.7,0");
  arrange_delete(editor);
  g_assert_false(can_walk(prowl_editor_get_level(editor), vec2(4, 4), vec2(4, -2)));
}

static void test_door_fills_a_doorway(void) {
  g_autoptr(ProwlEditor) editor =
      editor_with(WALL ", {'id': 2, 'kind': 'wall', 'points': [[13, 0], [20, 0]]}");
  use_tool(editor, "door");
  click(editor, AT(11, 0.1));
  assert_text(shapes_of(editor, &wall_kind), "0,0 10,0 | 13,0 20,0");
  g_assert_cmpint(count_of(editor, &door_kind), ==, 1);
  Box frame = entity_frame(entity_of(editor, 3));
  assert_at(frame.min, 10, 0);
  assert_at(frame.max, 13, 0);
}

static void test_wall_click_out(void) {
  g_autoptr(ProwlEditor) editor = editor_with("");
  use_tool(editor, "wall");
  click(editor, AT(0, 0));
  prowl_editor_move(editor, AT(3, 4));
  assert_text(sketched_measures(editor), "5 m");
  click(editor, AT(3.4, 2.1, .shift = TRUE)); /* 4 m at 30 degrees */
  click(editor, AT(9, 9));
  g_assert_true(prowl_editor_key(editor, TOOL_KEY_BACK));
  g_assert_null(undo_name(editor));
  double_click(editor, AT(6, 2));
  assert_text(shapes_of(editor, &wall_kind), "0,0 3.46,2 6,2");
  g_assert_false(prowl_editor_key(editor, TOOL_KEY_FINISH));
}

static void test_polygon_click_out(void) {
  g_autoptr(ProwlEditor) editor = editor_with("");
  use_tool(editor, "obstacle");
  click(editor, AT(0, 0));
  click(editor, AT(4, 0));
  prowl_editor_key(editor, TOOL_KEY_FINISH);
  g_assert_null(undo_name(editor));
  click(editor, AT(0, 0));
  click(editor, AT(4, 0));
  click(editor, AT(4, 3));
  click(editor, AT(0.3, 0.1));
  drag(editor, AT(10, 0), AT(12, 1));
  assert_text(shapes_of(editor, &obstacle_kind), "0,0 4,0 4,3 | 10,0 12,0 12,1 10,1");
}

static void test_escape(void) {
  g_autoptr(ProwlEditor) editor = editor_with(WALL);
  select_ids(editor, "1");
  use_tool(editor, "wall");
  click(editor, AT(0, 5));
  click(editor, AT(4, 5));
  prowl_editor_escape(editor);
  g_assert_true(sketch_is_blank(prowl_editor_get_sketch(editor)));
  g_assert_cmpstr(prowl_editor_get_tool(editor)->info->name, ==, "wall");
  prowl_editor_escape(editor);
  g_assert_cmpstr(prowl_editor_get_tool(editor)->info->name, ==, "select");
  assert_text(selected_ids(editor), "1");
  prowl_editor_escape(editor);
  assert_text(selected_ids(editor), "");
  g_assert_null(undo_name(editor));
}

static void test_reshape(void) {
  g_autoptr(ProwlEditor) editor = editor_with(WALL);
  select_ids(editor, "1");
  drag_handle(editor, HANDLE_CORNER, 1, AT(8.1, 1.9));
  drag_handle(editor, HANDLE_INSERT, 1, AT(4, -3));
  assert_text(shapes_of(editor, &wall_kind), "0,0 4,-3 8,2");
  double_click(editor, AT(0, 0));
  assert_text(shapes_of(editor, &wall_kind), "4,-3 8,2");
  double_click(editor, AT(8, 2));
  assert_text(shapes_of(editor, &wall_kind), "4,-3 8,2");
  drag_handle(editor, HANDLE_CORNER, 1, AT(9, -2.7, .shift = TRUE));
  assert_text(shapes_of(editor, &wall_kind), "4,-3 9,-3");
}

static void test_no_collapse(void) {
  g_autoptr(ProwlEditor) editor =
      editor_with(WALL ", {'id': 2, 'kind': 'exit', 'points': [[0, 5], [4, 5], [2, 9]]}");
  select_ids(editor, "1");
  drag_handle(editor, HANDLE_CORNER, 1, AT(0, 0));
  select_ids(editor, "2");
  drag_handle(editor, HANDLE_CORNER, 2, AT(2, 5));
  assert_text(shapes_of(editor, NULL), "0,0 5,0 | 0,5 4,5 2,7");
}

static void test_bounds(void) {
  g_autoptr(ProwlEditor) editor = editor_with("");
  drag_handle(editor, HANDLE_SIZE, 0, AT(-10, -20));
  assert_at(level_bounds(prowl_editor_get_level(editor)).min, -10, -20);
  assert_at(level_bounds(prowl_editor_get_level(editor)).max, 50, 50);
}

static void test_one_player(void) {
  g_autoptr(ProwlEditor) editor = editor_with("");
  use_tool(editor, "player");
  click(editor, AT(1, 1));
  drag(editor, AT(5, 5), AT(5.1, 8));
  assert_text(shapes_of(editor, &player_kind), "5,5");
  assert_near(entity_of(editor, 1)->heading, 90);
}

static void test_marker(void) {
  g_autoptr(ProwlEditor) editor = editor_with("");
  use_tool(editor, "marker");
  double_click(editor, AT(-3, 1));
  drag(editor, AT(0, 0), AT(4, 2));
  assert_text(shapes_of(editor, &marker_kind), "-3,1 | 2,1 0,0 4,0 4,2 0,2");
  set_number(editor, FIELD_PATH("position"), 0, 12);
  assert_text(shapes_of(editor, &marker_kind), "-3,1 | 12,1 10,0 14,0 14,2 10,2");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/building/room", test_room);
  g_test_add_func("/building/room-grid", test_room_grid);
  g_test_add_func("/building/rooms-share-a-wall", test_rooms_share_a_wall);
  g_test_add_func("/building/room-keeps-doorways", test_room_keeps_doorways);
  g_test_add_func("/building/room-by-corners", test_room_by_corners);
  g_test_add_func("/building/typed-rooms", test_typed_rooms);
  g_test_add_func("/building/round-room", test_round_room);
  g_test_add_func("/building/doorway-clear-width", test_doorway_clear_width);
  g_test_add_func("/building/doorway-keeps-off-a-junction", test_doorway_keeps_off_a_junction);
  g_test_add_func("/building/double-click-cuts-once", test_double_click_cuts_once);
  g_test_add_func("/building/door", test_door);
  g_test_add_func("/building/door-replaces-an-opening", test_door_replaces_an_opening);
  g_test_add_func("/building/door-fills-a-doorway", test_door_fills_a_doorway);
  g_test_add_func("/building/wall-click-out", test_wall_click_out);
  g_test_add_func("/building/polygon-click-out", test_polygon_click_out);
  g_test_add_func("/building/escape", test_escape);
  g_test_add_func("/building/reshape", test_reshape);
  g_test_add_func("/building/no-collapse", test_no_collapse);
  g_test_add_func("/building/bounds", test_bounds);
  g_test_add_func("/building/one-player", test_one_player);
  g_test_add_func("/building/marker", test_marker);
  return g_test_run();
}
