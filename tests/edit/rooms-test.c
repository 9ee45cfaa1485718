/* Revising a building: dragging walls, corners, rooms, openings and doors, and stretching. */
#include "support/gestures.h"
#include "support/sealing.h"

#define BOX(id, kind, west, south, east, north)                                                    \
  "{'id': " #id ", 'kind': '" kind "', 'points': [[" #west ", " #south "], [" #east ", " #south    \
  "], [" #east ", " #north "], [" #west ", " #north "]]}"
#define ROOM(id, west, south, east, north) BOX(id, "room", west, south, east, north)
#define THING(id, kind, x, y) ", {'id': " #id ", 'kind': '" kind "', 'position': [" #x ", " #y "]}"
#define LINE(id, kind, x, y, to_x, to_y)                                                           \
  ", {'id': " #id ", 'kind': '" kind "', 'points': [[" #x ", " #y "], [" #to_x ", " #to_y "]]}"

#define PAIR ROOM(1, 0, 0, 10, 8) "," ROOM(2, 10, 0, 20, 8)
#define FURNISHED                                                                                  \
  PAIR THING(3, "opening", 10, 4) LINE(4, "door", 2, 0, 4, 0) THING(5, "treasure", 2, 6)           \
      THING(6, "treasure", 15, 6) "," BOX(7, "obstacle", 0, 1, 2, 2)
#define TEE ROOM(1, 0, 0, 10, 8) "," ROOM(2, 10, 0, 20, 4) "," ROOM(3, 10, 4, 20, 8)
/* Four walls round an area, and a fifth that ends on two of them. */
#define DRAWN                                                                                      \
  BOX(1, "area", 0, 0, 10, 8)                                                                      \
  LINE(2, "wall", 0, 0, 10, 0)                                                                     \
  LINE(3, "wall", 10, 0, 10, 8)                                                                    \
  LINE(4, "wall", 10, 8, 0, 8) LINE(5, "wall", 0, 8, 0, 0) LINE(6, "wall", 5, 0, 5, 8)

#define assert_shapes(editor, kind, expected)                                                      \
  assert_text(shapes_of((editor), &kind##_kind), (expected))

static void assert_is_one_step(ProwlEditor *editor, const char *name, const char *entities) {
  g_autoptr(Level) first = test_level("", entities);
  g_autofree char *text = level_to_text(first);
  g_assert_cmpstr(undo_name(editor), ==, name);
  prowl_editor_undo(editor);
  assert_text(saved_text(editor), text);
  g_assert_null(undo_name(editor));
}

static void test_shared_wall(void) {
  g_autoptr(ProwlEditor) editor = editor_with(FURNISHED);
  start_drag(editor, AT(10.1, 1), AT(13.2, 2));
  assert_text(sketched_measures(editor), "7 m 7 m");
  prowl_editor_release(editor, AT(13.2, 2));
  assert_shapes(editor, room, "0,0 13,0 13,8 0,8 | 13,0 20,0 20,8 13,8");
  assert_shapes(editor, opening, "13,4");
  assert_shapes(editor, door, "2,0 4,0");
  assert_shapes(editor, treasure, "2,6 | 15,6");
  assert_is_one_step(editor, "Move Wall", FURNISHED);

  /* The middle of a selected room's wall is no handle. */
  select_ids(editor, "1");
  drag(editor, AT(5, 8), AT(5, 9));
  drag(editor, AT(7, 0), AT(7, -2));
  assert_shapes(editor, room, "0,-2 10,-2 10,9 0,9 | 10,0 20,0 20,8 10,8");
  assert_shapes(editor, door, "2,-2 4,-2");
  assert_shapes(editor, opening, "10,4");
}

static void test_partly_shared_walls(void) {
  g_autoptr(ProwlEditor) tee = editor_with(TEE);
  drag(tee, AT(10.1, 6), AT(12.1, 6));
  assert_shapes(tee, room, "0,0 12,0 12,8 0,8 | 12,0 20,0 20,4 12,4 | 12,4 20,4 20,8 12,8");
  drag(tee, AT(15, 4), AT(15, 5));
  assert_shapes(tee, room, "0,0 12,0 12,8 0,8 | 12,0 20,0 20,5 12,5 | 12,5 20,5 20,8 12,8");

  g_autoptr(ProwlEditor) offset =
      editor_with(ROOM(1, 0, 0, 10, 8) "," ROOM(2, 10, 6, 14, 12) "," ROOM(3, 0, -4, 10, 0));
  drag(offset, AT(10, 1), AT(9, 1));
  assert_shapes(offset, room, "0,0 9,0 9,8 0,8 | 9,6 14,6 14,12 9,12 | 0,-4 10,-4 10,0 0,0");
  drag(offset, AT(9, 1, .control = TRUE), AT(7, 1));
  assert_shapes(offset, room, "0,0 7,0 7,8 0,8 | 9,6 14,6 14,12 9,12 | 0,-4 10,-4 10,0 0,0");
}

static void test_slanting_neighbours(void) {
  g_autoptr(ProwlEditor) editor =
      editor_with("{'id': 1, 'kind': 'room', 'points': [[0, 0], [12, 0], [8, 4], [4, 4]]}");
  drag(editor, AT(6, 4), AT(6, 5));
  assert_shapes(editor, room, "0,0 12,0 7,5 5,5");
}

/* The 2 m doorway takes 2.4 m of the wall's line. */
static void test_corner_pushes_a_doorway(void) {
  g_autoptr(ProwlEditor) editor = editor_with(PAIR THING(3, "opening", 10, 6));
  drag(editor, AT(5, 8), AT(5, 5));
  assert_shapes(editor, opening, "10,3.8");
  drag(editor, AT(3, 5), AT(3, 1)); /* it stops at 3, the last place with room for it */
  assert_shapes(editor, room, "0,0 10,0 10,3 0,3 | 10,0 20,0 20,8 10,8");
  assert_shapes(editor, opening, "10,1.8");
}

static void test_no_room_turns_inside_out(void) {
  g_autoptr(ProwlEditor) editor = editor_with(PAIR);
  drag(editor, AT(10, 2), AT(24, 2));
  assert_shapes(editor, room, "0,0 17,0 17,8 0,8 | 17,0 20,0 20,8 17,8");
  prowl_editor_undo(editor);
  select_ids(editor, "1");
  drag_handle(editor, HANDLE_CORNER, 0, AT(12, 4));
  assert_shapes(editor, room, "6,2 10,0 10,8 0,8 | 10,0 20,0 20,8 10,8");
}

static void test_round_room_grows(void) {
  g_autoptr(ProwlEditor) editor = editor_with("");
  use_tool(editor, "room");
  set_tool_option(editor, "shape", 1);
  drag(editor, AT(0, 0), AT(3, 4));
  use_tool(editor, "door");
  click(editor, AT(0, 5));
  use_tool(editor, "select");
  drag(editor, AT(5, 0.1), AT(7, 0.1));
  Polygon ring = entity_of(editor, 1)->points;
  for (int i = 0; i < ring.count; i++)
    g_assert_cmpfloat_with_epsilon(vec2_length(ring.points[i]), 7.03, 0.03);
  Polygon door = entity_of(editor, 2)->points;
  g_assert_cmpfloat_with_epsilon(vec2_distance(door.points[0], door.points[1]), 2.4, 1e-3);
  g_assert_cmpfloat_with_epsilon(vec2_length(door.points[0]), 7.02, 0.03);
  assert_no_gap_but_openings(prowl_editor_get_level(editor));
}

static void test_shared_corner(void) {
  g_autoptr(ProwlEditor) editor = editor_with(PAIR THING(3, "opening", 10, 4));
  select_ids(editor, "1");
  drag_handle(editor, HANDLE_CORNER, 2, AT(12, 10));
  assert_shapes(editor, room, "0,0 10,0 12,10 0,8 | 10,0 20,0 20,8 12,10");
  assert_shapes(editor, opening, "11,5");
  prowl_editor_undo(editor);
  drag(editor, AT(10, 8, .control = TRUE), AT(8, 8));
  assert_shapes(editor, room, "0,0 10,0 8,8 0,8 | 10,0 20,0 20,8 10,8");
  assert_shapes(editor, opening, "10,4");
}

static void test_corners_on_a_wall(void) {
  g_autoptr(ProwlEditor) editor = editor_with(TEE);
  select_ids(editor, "2");
  drag_handle(editor, HANDLE_CORNER, 3, AT(10, 6));
  assert_shapes(editor, room, "0,0 10,0 10,8 0,8 | 10,0 20,0 20,4 10,6 | 10,6 20,4 20,8 10,8");
  prowl_editor_undo(editor);
  drag_handle(editor, HANDLE_CORNER, 3, AT(8, 4));
  assert_shapes(editor, room, "0,0 10,0 8,4 10,8 0,8 | 10,0 20,0 20,4 8,4 | 8,4 20,4 20,8 10,8");
  prowl_editor_undo(editor);
  drag_handle(editor, HANDLE_CORNER, 0, AT(12, 0));
  assert_shapes(editor, room, "0,0 12,0 10,8 0,8 | 12,0 20,0 20,4 11,4 | 11,4 20,4 20,8 10,8");
}

static void test_new_corner_is_shared(void) {
  g_autoptr(ProwlEditor) editor = editor_with(PAIR THING(3, "opening", 10, 2));
  select_ids(editor, "1");
  drag_handle(editor, HANDLE_INSERT, 2, AT(13, 4));
  assert_shapes(editor, room, "0,0 10,0 13,4 10,8 0,8 | 10,0 20,0 20,8 10,8 13,4");
  assert_shapes(editor, opening, "11.5,2");
}

static void test_room_takes_its_contents(void) {
  g_autoptr(ProwlEditor) editor = editor_with(FURNISHED);
  drag(editor, AT(5, 4), AT(2, 14));
  assert_text(shapes_of(editor, NULL), "-3,10 7,10 7,18 -3,18 | 10,0 20,0 20,8 10,8 | 7,14 | "
                                       "-1,10 1,10 | -1,16 | 15,6 | -3,11 -1,11 -1,12 -3,12");
  assert_text(selected_ids(editor), "1");
  assert_is_one_step(editor, "Move", FURNISHED);

  drag(editor, AT(1, 5, .shift = TRUE), AT(3, 7));
  assert_text(selected_ids(editor), "1 5");
  g_assert_null(undo_name(editor));
}

static void test_arranging_takes_contents(void) {
  g_autoptr(ProwlEditor) editor = editor_with(FURNISHED);
  select_ids(editor, "1");
  arrange_flip(editor, AXIS_X);
  assert_shapes(editor, treasure, "8,6 | 15,6");
  assert_shapes(editor, opening, "0,4");
  arrange_rotate(editor, 90);
  assert_shapes(editor, treasure, "3,7 | 15,6");
  assert_shapes(editor, door, "9,7 9,5");
  select_ids(editor, "1 2");
  arrange_align(editor, AXIS_Y, 1);
  assert_shapes(editor, treasure, "3,7 | 15,7");
}

static void test_nudging_across_a_room(void) {
  g_autoptr(ProwlEditor) editor = editor_with(FURNISHED THING(8, "key", 25, 1));
  select_ids(editor, "1");
  for (int i = 0; i < 6; i++)
    arrange_nudge(editor, vec2(5, 0));
  assert_shapes(editor, treasure, "32,6 | 15,6");
  assert_shapes(editor, opening, "40,4");
  assert_shapes(editor, key, "25,1");
}

static void test_copies_take_contents(void) {
  g_autoptr(ProwlEditor) editor = editor_with(FURNISHED);
  select_ids(editor, "1");
  fragment_duplicate_selection(editor);
  drag(editor, AT(6, 3), AT(6, -17));
  assert_shapes(editor, treasure, "2,6 | 15,6 | 3,-15");
  assert_shapes(editor, opening, "10,4 | 11,-17");
  assert_shapes(editor, door, "2,0 4,0 | 3,-21 5,-21");

  select_ids(editor, "1");
  g_autofree char *text = fragment_copy_text(editor);
  arrange_delete_with_contents(editor);
  assert_shapes(editor, treasure, "15,6 | 3,-15");
  assert_shapes(editor, opening, "10,4 | 11,-17");
  g_assert_true(fragment_paste_text(editor, text, NULL, NULL));
  assert_shapes(editor, treasure, "15,6 | 3,-15 | 2,6");
}

static void test_cut_takes_inner_doorways(void) {
  g_autoptr(ProwlEditor) editor =
      editor_with(ROOM(1, 0, 0, 10, 8) LINE(2, "wall", 5, 0, 5, 8) THING(3, "opening", 5, 4));
  select_ids(editor, "1");
  arrange_delete_with_contents(editor);
  assert_text(shapes_of(editor, NULL), "");
}

static void test_splitting_through_a_doorway(void) {
  g_autoptr(ProwlEditor) editor = editor_with(ROOM(1, 0, 0, 10, 8) THING(2, "opening", 5, 8));
  use_tool(editor, "split");
  drag(editor, AT(5, -1), AT(5, 9));
  g_assert_cmpint(count_of(editor, &room_kind), ==, 2);
  use_tool(editor, "select");
  select_ids(editor, "");
  drag(editor, AT(5.5, 8), AT(8, 8));
  assert_shapes(editor, opening, "7.5,8");
}

static void test_deleting_a_room(void) {
  g_autoptr(ProwlEditor) editor = editor_with(FURNISHED THING(8, "opening", 0, 5));
  select_ids(editor, "1");
  arrange_delete(editor);
  assert_text(shapes_of(editor, NULL), "10,0 20,0 20,8 10,8 | 10,4 | 2,6 | 15,6 | 0,1 2,1 2,2 0,2");
  assert_is_one_step(editor, "Delete", FURNISHED THING(8, "opening", 0, 5));
}

static void test_drawn_walls_keep_their_joints(void) {
  g_autoptr(ProwlEditor) editor = editor_with(DRAWN THING(7, "opening", 8, 8));
  drag(editor, AT(2, 8), AT(3, 11));
  assert_text(shapes_of(editor, NULL), "0,0 10,0 10,11 0,11 | 0,0 10,0 | 10,0 10,11 | 10,11 0,11 | "
                                       "0,11 0,0 | 5,0 5,11 | 8,11");
  prowl_editor_undo(editor);
  drag_handle(editor, HANDLE_CORNER, 0, AT(10, 12));
  assert_text(shapes_of(editor, NULL), "0,0 10,0 10,12 0,8 | 0,0 10,0 | 10,0 10,12 | 10,12 0,8 | "
                                       "0,8 0,0 | 5,0 5,10 | 8,11.2");
  prowl_editor_undo(editor);
  drag(editor, AT(2, 8, .control = TRUE), AT(3, 11));
  assert_text(shapes_of(editor, NULL), "0,0 10,0 10,8 0,8 | 0,0 10,0 | 10,0 10,8 | 11,11 1,11 | "
                                       "0,8 0,0 | 5,0 5,8 | 9,11");
  prowl_editor_undo(editor);
  select_ids(editor, "3 6");
  drag(editor, AT(10, 2), AT(12, 2));
  assert_shapes(editor, wall, "0,0 12,0 | 12,0 12,8 | 12,8 0,8 | 0,8 0,0 | 7,0 7,8");
}

static void test_nudging_drawn_walls(void) {
  g_autoptr(ProwlEditor) editor = editor_with(DRAWN LINE(7, "wall", -1, 7, -1, 9));
  select_ids(editor, "7");
  for (int i = 0; i < 3; i++)
    arrange_nudge(editor, vec2(1, 0));
  select_ids(editor, "3");
  for (int i = 0; i < 2; i++)
    arrange_nudge(editor, vec2(1, 0));
  assert_text(shapes_of(editor, NULL), "0,0 12,0 12,8 0,8 | 0,0 12,0 | 12,0 12,8 | 12,8 0,8 | "
                                       "0,8 0,0 | 5,0 5,8 | 2,7 2,9");
}

static void test_locked_and_hidden_contents(void) {
  g_autoptr(ProwlEditor) editor = editor_with(FURNISHED);
  select_ids(editor, "1");
  arrange_nudge(editor, vec2(0, 1));
  prowl_editor_set_filter(editor, &treasure_kind, FILTER_HIDDEN, TRUE);
  prowl_editor_set_filter(editor, &obstacle_kind, FILTER_LOCKED, TRUE);
  prowl_editor_set_filter(editor, &opening_kind, FILTER_LOCKED, TRUE);
  arrange_nudge(editor, vec2(0, 1));
  assert_shapes(editor, treasure, "2,8 | 15,6");
  assert_shapes(editor, obstacle, "0,2 2,2 2,3 0,3");
  assert_shapes(editor, opening, "10,6");
}

static void test_drawn_wall_with_a_door(void) {
  g_autoptr(ProwlEditor) editor = editor_with(ROOM(1, 0, 0, 10, 8) LINE(2, "wall", 5, 0, 5, 3) LINE(
      3, "door", 5, 3, 5, 5) LINE(4, "wall", 5, 5, 5, 8));
  drag(editor, AT(5, 1.5), AT(7, 2));
  assert_text(shapes_of(editor, NULL), "0,0 10,0 10,8 0,8 | 7,0 7,3 | 7,3 7,5 | 7,5 7,8");
}

static void test_closing_a_doorway(void) {
  g_autoptr(ProwlEditor) editor = editor_with(PAIR THING(3, "opening", 10, 4));
  select_ids(editor, "1");
  g_assert_true(can_walk(prowl_editor_get_level(editor), vec2(5, 4), vec2(15, 4)));
  click(editor, AT(10.1, 4.9));
  assert_text(selected_ids(editor), "3");
  arrange_delete(editor);
  g_assert_false(can_walk(prowl_editor_get_level(editor), vec2(5, 4), vec2(15, 4)));
}

static void test_sliding(void) {
  g_autoptr(ProwlEditor) editor = editor_with(FURNISHED LINE(8, "wall", 0, 20, 10, 20));
  drag(editor, AT(10, 4.5), AT(11, 6));
  assert_shapes(editor, opening, "10,5.5");
  drag(editor, AT(10, 5.5), AT(10, 7.5));
  assert_shapes(editor, opening, "10,6.8");
  drag(editor, AT(10, 6.8), AT(20.1, 3));
  assert_shapes(editor, opening, "20,3");
  arrange_nudge(editor, vec2(0.5, 0));
  arrange_nudge(editor, vec2(0, 0.5));
  assert_shapes(editor, opening, "20,3.5");
  drag(editor, AT(20, 3.5), AT(25, 5, .control = TRUE));
  assert_shapes(editor, opening, "25,5");

  drag(editor, AT(3, 0), AT(0, 5));
  assert_shapes(editor, door, "0,6 0,4");
  g_assert_false(((const DoorEntity *)entity_of(editor, 4))->cuts_walls);
  drag(editor, AT(0, 5), AT(5, 20));
  assert_shapes(editor, door, "4,20 6,20");
  g_assert_true(((const DoorEntity *)entity_of(editor, 4))->cuts_walls);
}

static void test_resizing(void) {
  g_autoptr(ProwlEditor) editor = editor_with(FURNISHED);
  click(editor, AT(10, 4));
  drag(editor, AT(10, 5.2), AT(10.5, 6.3));
  assert_shapes(editor, opening, "10,4.5");
  assert_near(((const OpeningEntity *)entity_of(editor, 3))->width, 3);
  assert_is_one_step(editor, "Resize", FURNISHED);
  click(editor, AT(3, 0));
  drag(editor, AT(4, 0), AT(6.4, 1));
  assert_shapes(editor, door, "2,0 6.4,0");
}

static void test_stretching(void) {
  g_autoptr(ProwlEditor) editor = editor_with(FURNISHED THING(8, "opening", 17, 0));
  use_tool(editor, "stretch");
  drag(editor, AT(8, -2), AT(22, 10));
  drag(editor, AT(15, 4), AT(18.1, 4));
  assert_text(shapes_of(editor, NULL), "0,0 13,0 13,8 0,8 | 13,0 23,0 23,8 13,8 | 13,4 | 2,0 4,0 | "
                                       "2,6 | 18,6 | 0,1 2,1 2,2 0,2 | 20,0");
  /* The box comes to cover the first room's things, but has no hold of them. */
  for (int i = 0; i < 3; i++)
    arrange_nudge(editor, vec2(-3, 0));
  arrange_nudge(editor, vec2(-20, 0));
  assert_shapes(editor, room, "0,0 4,0 4,8 0,8 | 4,0 14,0 14,8 4,8");
  assert_shapes(editor, treasure, "2,6 | 9,6");
  for (int i = 0; i < 3; i++)
    prowl_editor_undo(editor);
  assert_is_one_step(editor, "Stretch", FURNISHED THING(8, "opening", 17, 0));
}

static void test_splitting(void) {
  static const char level[] =
      PAIR THING(3, "opening", 10, 6) ", {'id': 4, 'kind': 'guard', 'position': [2, 2], 'area': 1}";
  g_autoptr(ProwlEditor) editor = editor_with(level);
  use_tool(editor, "split");
  drag(editor, AT(0, 0), AT(10, 0));
  g_assert_null(undo_name(editor));
  click(editor, AT(0, 3));
  click(editor, AT(10, 3));
  g_assert_cmpint(count_of(editor, &room_kind), ==, 3);
  assert_near(polygon_signed_area(entity_of(editor, 1)->points), 50);
  assert_near(polygon_signed_area(entity_of(editor, 5)->points), 30);
  g_assert_cmpint(guard_of(editor, 4)->area, ==, 5);
  g_assert_false(can_walk(prowl_editor_get_level(editor), vec2(5, 1), vec2(5, 6)));
  g_assert_true(can_walk(prowl_editor_get_level(editor), vec2(15, 1), vec2(5, 6)));
  assert_is_one_step(editor, "Split Room", level);
}

static void test_interruptions(void) {
  static const Vec2 grips[] = {{10, 1}, {5, 4}, {10, 4}, {10, 8}};
  for (int i = 0; i <= COUNT_OF(grips); i++) {
    g_autoptr(ProwlEditor) editor = editor_with(FURNISHED);
    g_autofree char *before = saved_text(editor);
    select_ids(editor, "1");
    if (i == COUNT_OF(grips)) {
      use_tool(editor, "stretch");
      drag(editor, AT(8, -2), AT(22, 10));
    }
    start_drag(editor, (Pointer){.place = grips[i % COUNT_OF(grips)]}, AT(12, 6));
    g_autofree char *during = saved_text(editor);
    g_assert_cmpstr(during, !=, before);
    prowl_editor_undo(editor);
    prowl_editor_release(editor, AT(12, 6));
    assert_text(saved_text(editor), before);
    g_assert_null(undo_name(editor));
  }
}

typedef struct {
  GRand *rand;
  ProwlEditor *editor;
} Reviser;

static int roll(const Reviser *self, int sides) {
  return g_rand_int_range(self->rand, 0, sides);
}

static Pointer near(const Reviser *self, Vec2 place, double reach) {
  double across = g_rand_double_range(self->rand, -reach, reach);
  double up = g_rand_double_range(self->rand, -reach, reach);
  return AT(place.x + across, place.y + up);
}

/* Selects one, or else the first room. */
static const Entity *select_any(const Reviser *self, const Kind *kind) {
  const Level *level = prowl_editor_get_level(self->editor);
  int slot = level_next(level, kind, roll(self, level_slot_count(level)));
  if (slot == NO_SLOT)
    slot = level_next(level, &room_kind, SETTINGS_SLOT);
  prowl_editor_select(self->editor, &slot, 1);
  return level_get(level, slot);
}

static void drag_any_handle(const Reviser *self) {
  g_autoptr(GArray) handles = handles_list(self->editor);
  Pointer grip = {.place = g_array_index(handles, Handle, roll(self, (int)handles->len)).place};
  if (roll(self, 5))
    drag(self->editor, grip, near(self, grip.place, 3));
  else
    double_click(self->editor, grip);
}

static void revise(const Reviser *self) {
  ProwlEditor *editor = self->editor;
  prowl_editor_rest_tool(editor);
  const Entity *room = select_any(self, &room_kind);
  Segment edge = polygon_edge(room->points, roll(self, room->points.count));
  Pointer on_wall = {.place = vec2_lerp(edge.a, edge.b, g_rand_double_range(self->rand, 0.2, 0.8))};
  Pointer floor = {.place = polygon_centre(room->points)};
  Pointer target = near(self, on_wall.place, 4);
  switch (roll(self, 13)) {
  case 0:
  case 1:
    drag(editor, on_wall, target);
    break;
  case 2:
    drag_any_handle(self);
    break;
  case 3:
    drag(editor, floor, near(self, floor.place, 8));
    break;
  case 4:
  case 5:
    use_tool(editor, roll(self, 3) ? "doorway" : "door");
    click(editor, on_wall);
    break;
  case 6:
    drag(editor,
         (Pointer){.place = box_centre(
                       entity_frame(select_any(self, roll(self, 2) ? &opening_kind : &door_kind)))},
         on_wall);
    break;
  case 7:
    select_any(self, roll(self, 2) ? &opening_kind : &door_kind);
    drag_any_handle(self);
    break;
  case 8:
    use_tool(editor, "stretch");
    drag(editor, AT(floor.place.x, -40), AT(45, 40));
    drag(editor, AT(44, 0), near(self, vec2(44, 0), 2));
    break;
  case 9:
    use_tool(editor, "split");
    drag(editor, on_wall, floor);
    break;
  case 10:
    use_tool(editor, "room");
    set_tool_option(editor, "shape", !roll(self, 3));
    drag(editor, on_wall, target);
    break;
  case 11:
    if (roll(self, 2))
      arrange_rotate(editor, 15 * roll(self, 24));
    else
      arrange_flip(editor, AXIS_X);
    break;
  default:
    if (count_of(editor, &room_kind) > 3)
      arrange_delete(editor);
  }
}

static void test_random_revisions(void) {
  static const char *const steps[] = {
      "Move Wall", "Move Point", "Add Point", "Move",   "Add Doorway", "Add Door", "Resize",
      "Stretch",   "Split Room", "Add Room",  "Rotate", "Flip",        "Delete"};
  g_autoptr(GHashTable) made = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint32 seed = 1; seed <= (g_test_thorough() ? 400 : 12); seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(ProwlEditor) editor = editor_with(TEE "," ROOM(4, -4, 8, 14, 14) THING(
        5, "opening", 10, 2) THING(6, "opening", 5, 8) LINE(7, "door", 14, 4, 16.4, 4));
    g_autofree char *first = saved_text(editor);
    g_test_message("seed %u", seed);
    for (int i = 0; i < 40; i++) {
      revise(&(Reviser){rand, editor});
      assert_no_gap_but_openings(prowl_editor_get_level(editor));
      if (undo_name(editor))
        g_hash_table_add(made, g_strdup(undo_name(editor)));
    }
    while (undo_name(editor))
      prowl_editor_undo(editor);
    assert_text(saved_text(editor), first);
  }
  for (int i = 0; i < COUNT_OF(steps); i++)
    g_assert_cmpstr(g_hash_table_lookup(made, steps[i]), ==, steps[i]);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/rooms/shared-wall", test_shared_wall);
  g_test_add_func("/rooms/partly-shared-walls", test_partly_shared_walls);
  g_test_add_func("/rooms/slanting-neighbours", test_slanting_neighbours);
  g_test_add_func("/rooms/corner-pushes-a-doorway", test_corner_pushes_a_doorway);
  g_test_add_func("/rooms/no-room-turns-inside-out", test_no_room_turns_inside_out);
  g_test_add_func("/rooms/round-room-grows", test_round_room_grows);
  g_test_add_func("/rooms/shared-corner", test_shared_corner);
  g_test_add_func("/rooms/corners-on-a-wall", test_corners_on_a_wall);
  g_test_add_func("/rooms/new-corner-is-shared", test_new_corner_is_shared);
  g_test_add_func("/rooms/room-takes-its-contents", test_room_takes_its_contents);
  g_test_add_func("/rooms/arranging-takes-contents", test_arranging_takes_contents);
  g_test_add_func("/rooms/nudging-across-a-room", test_nudging_across_a_room);
  g_test_add_func("/rooms/copies-take-contents", test_copies_take_contents);
  g_test_add_func("/rooms/deleting-a-room", test_deleting_a_room);
  g_test_add_func("/rooms/cut-takes-inner-doorways", test_cut_takes_inner_doorways);
  g_test_add_func("/rooms/splitting-through-a-doorway", test_splitting_through_a_doorway);
  g_test_add_func("/rooms/drawn-walls-keep-their-joints", test_drawn_walls_keep_their_joints);
  g_test_add_func("/rooms/nudging-drawn-walls", test_nudging_drawn_walls);
  g_test_add_func("/rooms/locked-and-hidden-contents", test_locked_and_hidden_contents);
  g_test_add_func("/rooms/drawn-wall-with-a-door", test_drawn_wall_with_a_door);
  g_test_add_func("/rooms/closing-a-doorway", test_closing_a_doorway);
  g_test_add_func("/rooms/sliding", test_sliding);
  g_test_add_func("/rooms/resizing", test_resizing);
  g_test_add_func("/rooms/stretching", test_stretching);
  g_test_add_func("/rooms/splitting", test_splitting);
  g_test_add_func("/rooms/interruptions", test_interruptions);
  g_test_add_func("/rooms/random-revisions", test_random_revisions);
  return g_test_run();
}
