/* The tools that build a level: rooms, doorways, doors, outlines and single things. */
#include "support/gestures.h"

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
  assert_text(shapes_of(editor, &area_kind), "0,0 8,0 8,6 0,6");
  assert_text(shapes_of(editor, &wall_kind), "0,0 8,0 | 0,6 8,6 | 0,0 0,6 | 8,0 8,6");
  drag(editor, AT(20, 0), AT(30, 0));
  g_assert_cmpint(count_of(editor, NULL), ==, 5);
}

static void test_room_grid(void) {
  g_autoptr(ProwlEditor) editor = editor_with("");
  use_tool(editor, "room");
  set_tool_option(editor, "columns", 3);
  set_tool_option(editor, "rows", 2);
  drag(editor, AT(0, 0), AT(9, 8));
  assert_text(shapes_of(editor, &area_kind),
              "0,0 3,0 3,4 0,4 | 3,0 6,0 6,4 3,4 | 6,0 9,0 9,4 6,4 | "
              "0,4 3,4 3,8 0,8 | 3,4 6,4 6,8 3,8 | 6,4 9,4 9,8 6,8");
  assert_text(shapes_of(editor, &wall_kind),
              "0,0 9,0 | 0,4 9,4 | 0,8 9,8 | 0,0 0,8 | 3,0 3,8 | 6,0 6,8 | 9,0 9,8");
  g_assert_cmpstr(undo_name(editor), ==, "Add Room");
  prowl_editor_undo(editor);
  g_assert_cmpint(count_of(editor, NULL), ==, 0);
}

static void test_rooms_share_a_wall(void) {
  g_autoptr(ProwlEditor) editor = editor_with("");
  draw_room(editor, AT(0, 0), AT(8, 6));
  draw_room(editor, AT(8, 2), AT(12, 9));
  assert_text(shapes_of(editor, &wall_kind), "0,0 8,0 | 0,6 8,6 | 0,0 0,6 | 8,0 8,6 | "
                                             "8,2 12,2 | 8,9 12,9 | 8,6 8,9 | 12,2 12,9");
}

static void test_room_keeps_doorways(void) {
  /* At 1 and 7 the opening reaches a corner, so there is wall on one side of it only. */
  for (int y = 1; y <= 7; y += 3) {
    g_autoptr(ProwlEditor) editor = editor_with("");
    draw_room(editor, AT(0, 0), AT(8, 8));
    use_tool(editor, "doorway");
    click(editor, AT(8, y));
    g_assert_cmpstr(undo_name(editor), ==, "Cut Doorway");
    g_autofree char *walls = shapes_of(editor, &wall_kind);
    g_autofree char *expected = g_strconcat(walls, " | 8,0 16,0 | 8,8 16,8 | 16,0 16,8", NULL);
    draw_room(editor, AT(8, 0), AT(16, 8));
    assert_text(shapes_of(editor, &wall_kind), expected);
  }
}

static void test_room_beside_a_bare_area(void) {
  g_autoptr(ProwlEditor) editor =
      editor_with("{'id': 1, 'kind': 'area', 'points': [[-4, 0], [0, 0], [0, 4], [-4, 4]]}");
  draw_room(editor, AT(0, 0), AT(4, 4));
  assert_text(shapes_of(editor, &wall_kind), "0,0 4,0 | 0,4 4,4 | 0,0 0,4 | 4,0 4,4");
}

/* The round end of a 0.4 m wall reaches 0.2 m past its point. */
static void test_doorway_clear_width(void) {
  g_autoptr(ProwlEditor) editor = editor_with(WALL);
  use_tool(editor, "doorway");
  click(editor, AT(5, 3));
  g_assert_null(undo_name(editor));
  click(editor, AT(5.1, 0.1));
  assert_text(shapes_of(editor, &wall_kind), "0,0 3.8,0 | 6.2,0 10,0");
  prowl_editor_undo(editor);
  set_tool_option(editor, "width", 1);
  click(editor, AT(9.9, 0));
  assert_text(shapes_of(editor, &wall_kind), "0,0 8.6,0");
}

static void test_doorway_in_a_ring(void) {
  g_autoptr(ProwlEditor) editor =
      editor_with("{'id': 1, 'kind': 'wall', 'points': [[0, 0], [8, 0], [8, 8], [0, 8], [0, 0]]}");
  use_tool(editor, "doorway");
  click(editor, AT(8, 4));
  assert_text(shapes_of(editor, &wall_kind), "8,5.2 8,8 0,8 0,0 8,0 8,2.8");
}

static void test_double_click_cuts_once(void) {
  g_autoptr(ProwlEditor) editor =
      editor_with("{'id': 1, 'kind': 'wall', 'points': [[0, 8], [0, 0], [8, 0]]}");
  use_tool(editor, "doorway");
  double_click(editor, AT(0.3, 0));
  assert_text(shapes_of(editor, &wall_kind), "0,8 0,0 | 2.4,0 8,0");
}

static void test_door(void) {
  g_autoptr(ProwlEditor) editor = editor_with(WALL);
  use_tool(editor, "door");
  click(editor, AT(3, 0));
  assert_text(shapes_of(editor, &wall_kind), "0,0 1.8,0 | 4.2,0 10,0");
  click(editor, AT(3, 0));
  drag(editor, AT(0, 5), AT(2, 5));
  assert_text(shapes_of(editor, &door_kind), "1.8,0 4.2,0 | 0,5 2,5");
  prowl_editor_undo(editor);
  prowl_editor_undo(editor);
  assert_text(shapes_of(editor, NULL), "0,0 10,0");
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
  g_test_add_func("/building/room-beside-a-bare-area", test_room_beside_a_bare_area);
  g_test_add_func("/building/doorway-clear-width", test_doorway_clear_width);
  g_test_add_func("/building/doorway-in-a-ring", test_doorway_in_a_ring);
  g_test_add_func("/building/double-click-cuts-once", test_double_click_cuts_once);
  g_test_add_func("/building/door", test_door);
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
