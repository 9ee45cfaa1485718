/* Gestures as undo steps: their names, their signals, and being cut short. */
#include "support/gestures.h"

#define POST                                                                                       \
  "{'id': 1, 'kind': 'area', 'points': [[-5, -5], [9, -5], [9, 9], [-5, 9]]},"                     \
  "{'id': 2, 'kind': 'guard', 'position': [0, 0], 'area': 1, 'mood': {'a': [1]},"                  \
  " 'route': {'type': 'polygon', 'steps': [[4, 0], [0, 4], [-4, -4]], 'gait': 'limp'}},"           \
  "{'id': 3, 'kind': 'wall', 'points': [[-9, -9], [9, -9]], 'paint': 'red'}"

static void count_signal(ProwlDocument *document, const GArray *slots, int *count) {
  ++*count;
}

static void test_deleting_an_area(void) {
  g_autoptr(ProwlEditor) editor = editor_with(POST);
  select_ids(editor, "1");
  arrange_delete(editor);
  g_assert_cmpint(guard_of(editor, 2)->area, ==, NO_ENTITY);
  assert_text(selected_ids(editor), "");
  prowl_editor_undo(editor);
  g_assert_cmpint(guard_of(editor, 2)->area, ==, 1);
  g_assert_null(undo_name(editor));
}

static void test_one_gesture_is_one_step(void) {
  g_autoptr(ProwlEditor) editor = editor_with(POST);
  g_autofree char *before = saved_text(editor);
  int changes = 0;
  g_signal_connect(prowl_editor_get_document(editor), "changed", G_CALLBACK(count_signal),
                   &changes);
  prowl_editor_select_all(editor, NULL);
  start_drag(editor, AT(0, 0), AT(6, 2));
  assert_text(shapes_of(editor, &wall_kind), "-3,-7 15,-7");
  g_assert_cmpint(changes, ==, 0);
  prowl_editor_release(editor, AT(6, 2));
  g_assert_cmpint(changes, ==, 1);
  prowl_editor_undo(editor);
  g_assert_cmpint(changes, ==, 2);
  assert_text(saved_text(editor), before);
}

static void test_no_change_is_no_step(void) {
  g_autoptr(ProwlEditor) editor = editor_with(POST);
  start_drag(editor, AT(0, 0), AT(6, 2));
  prowl_editor_release(editor, AT(0, 0));
  arrange_align(editor, AXIS_X, 0);
  set_number(editor, FIELD_PATH("speed"), 0, 1);
  g_assert_null(undo_name(editor));
}

static void take_wall_tool(ProwlEditor *editor) {
  use_tool(editor, "wall");
}
/* As Play does. */
static void cancel(ProwlEditor *editor) {
  g_assert_true(prowl_editor_cancel(editor));
}

static void test_interrupted_drag(void) {
  static void (*const interruptions[])(ProwlEditor *) = {prowl_editor_escape, prowl_editor_undo,
                                                         prowl_editor_redo, take_wall_tool, cancel};
  static const struct {
    const char *tool;
    Vec2 from;
  } drags[] = {{"select", {0, 0}}, {"select", {4, 4}}, {"room", {1, 1}},
               {"guard", {1, 1}},  {"wall", {1, 1}},   {"door", {1, 1}}};
  for (int i = 0; i < COUNT_OF(interruptions); i++)
    for (int j = 0; j < COUNT_OF(drags); j++) {
      g_autoptr(ProwlEditor) editor = editor_with(POST);
      g_autofree char *before = saved_text(editor);
      select_ids(editor, "2");
      use_tool(editor, drags[j].tool);
      start_drag(editor, (Pointer){.place = drags[j].from}, AT(7, 6));
      g_assert_true(prowl_document_is_editing(prowl_editor_get_document(editor)) ||
                    prowl_editor_get_sketch(editor)->ghosts->len);
      interruptions[i](editor);
      prowl_editor_move(editor, AT(8, 6));
      prowl_editor_release(editor, AT(8, 6));
      assert_text(saved_text(editor), before);
      g_assert_null(undo_name(editor));
    }
}

static void test_undo_in_mid_drag(void) {
  g_autoptr(ProwlEditor) editor = editor_with(POST);
  select_ids(editor, "2");
  arrange_nudge(editor, vec2(1, 0));
  start_drag(editor, AT(1, 0), AT(30, 30));
  prowl_editor_undo(editor);
  assert_at(entity_of(editor, 2)->position, 0, 0);
  prowl_editor_redo(editor);
  select_ids(editor, "");
  click(editor, AT(1, 0));
  assert_text(selected_ids(editor), "2");
}

static void test_step_names(void) {
  static const char *const names[] = {"Add Key", "Delete",     "Duplicate", "Change Speed",
                                      "Flip",    "Move Point", "Move"};
  g_autoptr(ProwlEditor) editor = editor_with(POST);
  drag(editor, AT(0, 0), AT(1, 0));
  drag_handle(editor, HANDLE_CORNER, 1, AT(7, 0));
  arrange_flip(editor, AXIS_Y);
  set_number(editor, FIELD_PATH("speed"), 0, 3);
  fragment_duplicate_selection(editor);
  arrange_delete(editor);
  use_tool(editor, "key");
  click(editor, AT(3, 3));
  for (int i = 0; i < COUNT_OF(names); i++) {
    g_assert_cmpstr(undo_name(editor), ==, names[i]);
    prowl_editor_undo(editor);
    g_assert_cmpstr(prowl_document_get_redo_name(prowl_editor_get_document(editor)), ==, names[i]);
  }
  g_assert_null(undo_name(editor));
}

static int count_in_file(ProwlEditor *editor, const char *member) {
  g_autofree char *text = saved_text(editor);
  g_autofree char *quoted = json_quotes(member);
  g_auto(GStrv) pieces = g_strsplit(text, quoted, -1);
  return (int)g_strv_length(pieces) - 1;
}

static void test_unknown_members_survive(void) {
  g_autoptr(ProwlEditor) editor = editor_with(POST);
  drag(editor, AT(0, 0), AT(1, 0));
  drag_handle(editor, HANDLE_CORNER, 1, AT(7, 0));
  arrange_rotate(editor, 30);
  set_number(editor, ROUTE_PATH_OF("type"), 0, ROUTE_RANDOM);
  fragment_duplicate_selection(editor);
  select_ids(editor, "3");
  drag_handle(editor, HANDLE_INSERT, 1, AT(0, -12));
  fragment_duplicate_selection(editor);
  g_assert_cmpint(count_in_file(editor, "'mood': {'a': [1]}"), ==, 2);
  g_assert_cmpint(count_in_file(editor, "'gait': 'limp'"), ==, 2);
  g_assert_cmpint(count_in_file(editor, "'paint': 'red'"), ==, 2);
}

/* The guard's area 1 and the door's key 3 are dead links, and area 2 is one on the clipboard. */
static void test_new_ids_revive_no_link(void) {
  g_autoptr(ProwlEditor) editor =
      editor_with("{'id': 2147483647, 'kind': 'guard', 'position': [0, 0], 'area': 1},"
                  "{'id': 2, 'kind': 'area', 'points': [[-5, -5], [9, -5], [9, 9]]},"
                  "{'id': 4, 'kind': 'guard', 'position': [5, 0], 'area': 2},"
                  "{'id': 5, 'kind': 'door', 'points': [[20, 0], [22, 0]], 'key': 3}");
  select_ids(editor, "4");
  g_autofree char *clipboard = fragment_copy_text(editor);
  select_ids(editor, "2");
  arrange_delete(editor);

  use_tool(editor, "area");
  drag(editor, AT(30, 30), AT(40, 40));
  assert_text(selected_ids(editor), "6");
  g_assert_true(fragment_paste_text(editor, clipboard, NULL, NULL));
  g_assert_cmpint(guard_of(editor, 7)->area, ==, NO_ENTITY);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/history/deleting-an-area", test_deleting_an_area);
  g_test_add_func("/history/one-gesture-is-one-step", test_one_gesture_is_one_step);
  g_test_add_func("/history/no-change-is-no-step", test_no_change_is_no_step);
  g_test_add_func("/history/interrupted-drag", test_interrupted_drag);
  g_test_add_func("/history/undo-in-mid-drag", test_undo_in_mid_drag);
  g_test_add_func("/history/step-names", test_step_names);
  g_test_add_func("/history/unknown-members-survive", test_unknown_members_survive);
  g_test_add_func("/history/new-ids-revive-no-link", test_new_ids_revive_no_link);
  return g_test_run();
}
