/* The drawing aids: notes, pictures, the measure tool and typed lengths. */
#include "analysis/analysis.h"
#include "edit/aids.h"
#include "edit/picking.h"
#include "support/gestures.h"

#define NOTE "{'id': 90, 'kind': 'note', 'position': [900, 2], 'text': 'Too easy?\\n<b>Yes</b>'}"
#define PICTURE "{'id': 91, 'kind': 'picture', 'corners': [[0, 0], [8, 0], [8, 4], [0, 4]]}"

static void type(ProwlEditor *editor, const char *text) {
  for (; *text; text = g_utf8_next_char(text))
    g_assert_true(*text == '\n' ? prowl_editor_key(editor, TOOL_KEY_FINISH)
                                : prowl_editor_type(editor, g_utf8_get_char(text)));
}

static void type_towards(ProwlEditor *editor, Pointer pointer, const char *text) {
  prowl_editor_move(editor, pointer);
  type(editor, text);
}

static void count_call(int *count) {
  ++*count;
}

static void test_note_in_every_mode(void) {
  for (int i = 0; mode_at(i); i++) {
    g_autoptr(Level) level = level_new(mode_at(i));
    g_autoptr(ProwlEditor) editor = editor_for_level(level);
    int requests = 0;
    g_signal_connect_swapped(editor, "text-wanted", G_CALLBACK(count_call), &requests);
    use_tool(editor, "note");
    click(editor, AT(2, 2));
    g_assert_cmpint(requests, ==, 1);
    g_assert_true(prowl_editor_get_tool(editor)->info->class == &select_tool);
    FieldPath path = FIELD_PATH("text");
    inspect_set_text(editor, &path, "Too easy?\nYes");
    assert_text(entity_title(entity_of(editor, 1)), "Too easy?");
    g_autofree char *text = saved_text(editor);
    assert_contains(text, "\"version\": 2");
    assert_contains(
        text,
        "{\"id\": 1, \"kind\": \"note\", \"position\": [2, 2], \"text\": \"Too easy?\\nYes\"}");
    g_autoptr(Level) read = level_parse(text, -1, "note", NULL);
    assert_text(level_to_text(read), text);

    /* What the mode supplies has the ids that it would have without the note. */
    g_autoptr(Level) bare = level_completed(level);
    g_autoptr(Level) noted = level_completed(read);
    g_autofree char *checksum = level_checksum(bare);
    assert_text(level_checksum(noted), checksum);
  }
}

#define VAULT                                                                                      \
  "{'id': 1, 'kind': 'player', 'position': [1, 1]},"                                               \
  "{'id': 2, 'kind': 'room', 'points': [[0, 0], [9, 0], [9, 9], [0, 9]]},"                         \
  "{'id': 3, 'kind': 'treasure-field', 'points': [[1, 1], [8, 1], [8, 8], [1, 8]]}"

static void test_inert(void) {
  g_autoptr(Level) bare = test_level("", VAULT);
  g_autoptr(Level) aided = test_level(
      "", VAULT "," NOTE
                ", {'id': 91, 'kind': 'picture', 'corners': [[70, 0], [78, 4], [78, 0], [70, 4]]}");
  g_autofree char *checksum = level_checksum(bare);
  assert_text(level_checksum(aided), checksum);
  g_autoptr(GArray) before = analysis_check_cancellable(bare, NULL);
  g_autoptr(GArray) after = analysis_check_cancellable(aided, NULL);
  g_assert_cmpuint(after->len, ==, before->len);

  g_autoptr(Trial) first = trial_for_level(bare, 1);
  g_autoptr(Trial) second = trial_for_level(aided, 1);
  trial_move(first, 1, 1, 120);
  trial_move(second, 1, 1, 120);
  g_assert_cmpuint(world_hash(second->world), ==, world_hash(first->world));

  ((Settings *)level_edit_settings(aided))->bounds = box_empty();
  g_assert_cmpfloat(level_bounds(aided).max.x, <, 11);
}

static void test_add_picture(void) {
  g_autoptr(ProwlEditor) editor = editor_with("");
  picture_add(editor, "plan.png", "AAAA", vec2(200, 100), (Box){{0, 0}, {10, 10}});
  assert_text(shapes_of(editor, &picture_kind), "0,2.5 10,2.5 10,7.5 0,7.5");
  g_assert_true(prowl_editor_get_tool(editor)->info->class == &picture_tool);
  g_autofree char *text = saved_text(editor);
  assert_contains(text, "\"image\": \"AAAA\"}");
  prowl_editor_undo(editor);
  g_assert_cmpint(count_of(editor, NULL), ==, 0);
}

static void test_scale_picture(void) {
  g_autoptr(ProwlEditor) editor = editor_with(PICTURE);
  use_tool(editor, "picture");
  drag(editor, AT(20, 1), AT(22, 1));
  g_assert_false(prowl_editor_type(editor, '5'));
  drag(editor, AT(1, 1), AT(3, 1));
  type(editor, "99999999\n");
  g_assert_null(undo_name(editor));
  type(editor, "5\n");
  assert_text(shapes_of(editor, &picture_kind), "-1.5,-1.5 18.5,-1.5 18.5,8.5 -1.5,8.5");
  g_assert_cmpstr(undo_name(editor), ==, "Scale Picture");
  prowl_editor_undo(editor);

  click(editor, AT(0, 0));
  click(editor, AT(3, 4));
  type(editor, "2,5\n");
  assert_text(shapes_of(editor, &picture_kind), "0,0 4,0 4,2 0,2");
}

static void test_resize_picture(void) {
  g_autoptr(ProwlEditor) editor = editor_with(PICTURE);
  select_ids(editor, "91");
  drag(editor, AT(8, 4), AT(17, 6));
  assert_text(shapes_of(editor, &picture_kind), "0,0 16,0 16,8 0,8");
  set_number(editor, FIELD_PATH("width"), 0, 4);
  assert_text(shapes_of(editor, &picture_kind), "6,3 10,3 10,5 6,5");
  drag(editor, AT(8, 4), AT(9, 4));
  assert_text(shapes_of(editor, &picture_kind), "7,3 11,3 11,5 7,5");
}

static void test_locked_picture(void) {
  g_autoptr(ProwlEditor) editor = editor_with(PICTURE);
  click(editor, AT(4, 2));
  assert_text(selected_ids(editor), "91");
  set_number(editor, FIELD_PATH("locked"), 0, TRUE);
  drag(editor, AT(4, 2), AT(6, 2));
  drag(editor, AT(-3, -3), AT(12, 9));
  assert_text(selected_ids(editor), "");
  click(editor, AT(4, 2));
  assert_text(selected_ids(editor), "");
  prowl_editor_select_all(editor, NULL);
  assert_text(selected_ids(editor), "");
  assert_text(shapes_of(editor, &picture_kind), "0,0 8,0 8,4 0,4");
  select_ids(editor, "91");
  assert_text(selected_ids(editor), "91");
}

static void test_picture_under_a_room(void) {
  g_autoptr(ProwlEditor) editor = editor_with(
      PICTURE ", {'id': 1, 'kind': 'room', 'points': [[5, 1], [7, 1], [7, 3], [5, 3]]}");
  use_tool(editor, "stretch");
  drag(editor, AT(6, -1), AT(10, 5));
  drag(editor, AT(9, 2), AT(10, 2));
  assert_text(shapes_of(editor, &room_kind), "5,1 8,1 8,3 5,3");
  assert_text(shapes_of(editor, &picture_kind), "0,0 8,0 8,4 0,4");

  use_tool(editor, "select");
  select_ids(editor, "91");
  drag(editor, AT(2, 2), AT(2, 3));
  assert_text(shapes_of(editor, &room_kind), "5,1 8,1 8,3 5,3");
  assert_text(shapes_of(editor, &picture_kind), "0,1 8,1 8,5 0,5");
}

static void test_measure(void) {
  g_autoptr(Level) level = test_level("'rules': {'player_speed': 2, 'sprint_factor': 2.5},", "");
  g_autoptr(ProwlEditor) editor = editor_for_level(level);
  use_tool(editor, "measure");
  drag(editor, AT(0, 0), AT(3, 4));
  prowl_editor_move(editor, AT(9, 9));
  prowl_editor_leave(editor);
  assert_text(sketched_measures(editor), "5 m · 2.5 s walking · 1.0 s sprinting");

  click(editor, AT(0, 0));
  click(editor, AT(6, 0));
  click(editor, AT(6, 9));
  g_assert_true(prowl_editor_key(editor, TOOL_KEY_BACK));
  click(editor, AT(6, 4));
  prowl_editor_move(editor, AT(8, 4));
  assert_text(sketched_measures(editor), "12 m · 6.0 s walking · 2.4 s sprinting");
  g_assert_true(prowl_editor_key(editor, TOOL_KEY_FINISH));
  assert_text(sketched_measures(editor), "10 m · 5.0 s walking · 2.0 s sprinting");
  prowl_editor_escape(editor);
  assert_text(sketched_measures(editor), "");
  g_assert_null(undo_name(editor));
}

static void test_measure_without_a_walker(void) {
  g_autoptr(Level) still = test_level("'rules': {'player_speed': 0},", "");
  g_autoptr(Level) range = level_new(mode_find("disks"));
  for (int i = 0; i < 2; i++) {
    g_autoptr(ProwlEditor) editor = editor_for_level(i ? range : still);
    use_tool(editor, "measure");
    drag(editor, AT(0, 0), AT(3, 4));
    assert_text(sketched_measures(editor), "5 m");
  }
}

static void test_typed_wall(void) {
  g_autoptr(ProwlEditor) editor = editor_with("");
  use_tool(editor, "wall");
  g_assert_false(prowl_editor_type(editor, '4'));
  click(editor, AT(0, 0));
  type_towards(editor, AT(9, 0.1), "1,3");
  assert_text(sketched_measures(editor), "1,3 m ↵ 1.3 m");
  type(editor, "\n");
  type_towards(editor, AT(1.5, 9), "2.07\n");
  type_towards(editor, AT(-9, 9), "3x0,01\n");
  type(editor, "\n");
  assert_text(shapes_of(editor, &wall_kind), "0,0 1.3,0 1.3,2.07 -1.7,2.08");
  prowl_editor_undo(editor);

  start_drag(editor, AT(0, 0), AT(3, -4));
  type(editor, "10\n");
  prowl_editor_release(editor, AT(3, -4));
  assert_text(shapes_of(editor, &wall_kind), "0,0 6,-8");
  click(editor, AT(20, 0));
  type_towards(editor, AT(25, 3.2, .shift = TRUE), "10\n\n");
  assert_text(shapes_of(editor, &wall_kind), "0,0 6,-8 | 20,0 28.66,5");
}

static void test_typed_rectangle(void) {
  g_autoptr(ProwlEditor) editor = editor_with("");
  use_tool(editor, "area");
  click(editor, AT(1, 1));
  type_towards(editor, AT(5, -5), "10.2x8\n");
  start_drag(editor, AT(20, 0), AT(19, 1));
  type(editor, "3,3×2\n");
  prowl_editor_press(editor, AT(30, 0));
  type(editor, "0.1\n");
  assert_text(shapes_of(editor, &area_kind),
              "1,-7 11.2,-7 11.2,1 1,1 | 16.7,0 20,0 20,2 16.7,2 | 30,0 30.1,0 30.1,0.1 30,0.1");
}

static void test_typed_rooms(void) {
  g_autoptr(ProwlEditor) editor = editor_with("");
  use_tool(editor, "room");
  click(editor, AT(0, 0));
  type_towards(editor, AT(1, 1), "10,1x8\n");
  assert_text(shapes_of(editor, &room_kind), "0,0 10.1,0 10.1,8 0,8");

  set_tool_option(editor, "shape", 1);
  start_drag(editor, AT(30, 0), AT(31, 2));
  type(editor, "7.3\n");
  Box frame = entity_frame(entity_of(editor, 2));
  g_assert_cmpfloat_with_epsilon(box_size(frame).x, 7.3, 1e-4);
  assert_at(box_centre(frame), 30, 0);
}

static void test_typing_slips(void) {
  g_autoptr(ProwlEditor) editor = editor_with("");
  use_tool(editor, "wall");
  click(editor, AT(0, 0));
  g_assert_false(prowl_editor_type(editor, 'x'));
  type_towards(editor, AT(9, 0), "0\n");
  prowl_editor_escape(editor);
  type(editor, "999999999999999999999999999999999\n");
  prowl_editor_escape(editor);
  type(editor, "4.r.27");
  g_assert_true(prowl_editor_key(editor, TOOL_KEY_BACK));
  click(editor, AT(9, 0));
  click(editor, AT(9, 0));
  type(editor, "\n");
  assert_text(shapes_of(editor, &wall_kind), "0,0 4.2,0 9,0");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/aids/note-in-every-mode", test_note_in_every_mode);
  g_test_add_func("/aids/inert", test_inert);
  g_test_add_func("/aids/add-picture", test_add_picture);
  g_test_add_func("/aids/scale-picture", test_scale_picture);
  g_test_add_func("/aids/resize-picture", test_resize_picture);
  g_test_add_func("/aids/locked-picture", test_locked_picture);
  g_test_add_func("/aids/picture-under-a-room", test_picture_under_a_room);
  g_test_add_func("/aids/measure", test_measure);
  g_test_add_func("/aids/measure-without-a-walker", test_measure_without_a_walker);
  g_test_add_func("/aids/typed-wall", test_typed_wall);
  g_test_add_func("/aids/typed-rectangle", test_typed_rectangle);
  g_test_add_func("/aids/typed-rooms", test_typed_rooms);
  g_test_add_func("/aids/typing-slips", test_typing_slips);
  return g_test_run();
}
