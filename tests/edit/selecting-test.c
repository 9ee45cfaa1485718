/* Selecting, arranging and snapping, and the view that they happen in. */
#include "support/gestures.h"

#include "edit/picking.h"
#include "edit/viewport.h"

#define YARD                                                                                       \
  "{'id': 1, 'kind': 'area', 'points': [[-2, -2], [12, -2], [12, 8], [-2, 8]]},"                   \
  "{'id': 2, 'kind': 'treasure', 'position': [0, 0]},"                                             \
  "{'id': 3, 'kind': 'treasure', 'position': [1, 4]},"                                             \
  "{'id': 4, 'kind': 'treasure', 'position': [10, 2]},"                                            \
  "{'id': 5, 'kind': 'obstacle', 'points': [[7, 1], [11, 1], [11, 6]]}"

static void test_click_and_add(void) {
  g_autoptr(ProwlEditor) editor = editor_with(YARD);
  click(editor, AT(0.2, 0));
  assert_text(selected_ids(editor), "2");
  click(editor, AT(1, 4, .shift = TRUE));
  assert_text(selected_ids(editor), "2 3");
  click(editor, AT(0, 0, .shift = TRUE));
  assert_text(selected_ids(editor), "3");
  click(editor, AT(30, 30));
  assert_text(selected_ids(editor), "");
  g_assert_null(undo_name(editor));
}

static void test_box(void) {
  g_autoptr(ProwlEditor) editor = editor_with(YARD);
  drag(editor, AT(-1, -1), AT(9, 7));
  assert_text(selected_ids(editor), "2 3");
  drag(editor, AT(6, 0, .shift = TRUE), AT(11.5, 7));
  assert_text(selected_ids(editor), "2 3 4 5");
  g_assert_null(undo_name(editor));
}

static void test_cycle(void) {
  static const char *const order[] = {"4", "5", "1", "4"};
  g_autoptr(ProwlEditor) editor = editor_with(YARD);
  for (int i = 0; i < COUNT_OF(order); i++) {
    click(editor, AT(10, 2));
    assert_text(selected_ids(editor), order[i]);
  }
}

static void test_hide_and_lock(void) {
  for (Filter filter = FILTER_HIDDEN; filter <= FILTER_LOCKED; filter++) {
    g_autoptr(ProwlEditor) editor = editor_with(YARD);
    prowl_editor_select_all(editor, &treasure_kind);
    assert_text(selected_ids(editor), "2 3 4");
    prowl_editor_set_filter(editor, &treasure_kind, filter, TRUE);
    assert_text(selected_ids(editor), "");
    click(editor, AT(10, 2));
    assert_text(selected_ids(editor), "5");
    prowl_editor_select_all(editor, NULL);
    assert_text(selected_ids(editor), "1 5");
    prowl_editor_set_filter(editor, &treasure_kind, filter, FALSE);
    drag(editor, AT(-5, -5), AT(5, 5));
    assert_text(selected_ids(editor), "2 3");
  }
}

static void test_move_and_nudge(void) {
  g_autoptr(ProwlEditor) editor = editor_with(YARD);
  select_ids(editor, "2 3");
  drag(editor, AT(0.2, 0.2), AT(3.3, 1.1));
  assert_text(shapes_of(editor, &treasure_kind), "3,1 | 4,5 | 10,2");
  for (int i = 0; i < 3; i++)
    arrange_nudge(editor, vec2(0.1, 0));
  g_assert_cmpfloat(entity_of(editor, 2)->position.x, ==, 3.3);
}

static void test_rotate_and_flip(void) {
  g_autoptr(ProwlEditor) editor = editor_with(YARD);
  select_ids(editor, "2 3 4"); /* about 5,2 */
  arrange_rotate(editor, 90);
  assert_text(shapes_of(editor, &treasure_kind), "7,-3 | 3,-2 | 5,7");
  arrange_flip(editor, AXIS_X);
  assert_text(shapes_of(editor, &treasure_kind), "3,-3 | 7,-2 | 5,7");
  arrange_flip(editor, AXIS_Y);
  assert_text(shapes_of(editor, &treasure_kind), "3,7 | 7,6 | 5,-3");
  drag_handle(editor, HANDLE_TURN, 0, AT(5.1, -6));
  assert_text(shapes_of(editor, &treasure_kind), "7,-3 | 3,-2 | 5,7");
}

static void test_align_and_distribute(void) {
  g_autoptr(ProwlEditor) editor = editor_with(YARD);
  select_ids(editor, "4 2 3");
  arrange_distribute(editor, AXIS_X);
  assert_text(shapes_of(editor, &treasure_kind), "0,0 | 5,4 | 10,2");
  arrange_align(editor, AXIS_Y, 0.5);
  assert_text(shapes_of(editor, &treasure_kind), "0,2 | 5,2 | 10,2");
  select_ids(editor, "2 5");
  arrange_align(editor, AXIS_X, 0);
  assert_text(shapes_of(editor, &obstacle_kind), "0,1 4,1 4,6");
  arrange_align(editor, AXIS_Y, 1);
  assert_at(entity_of(editor, 2)->position, 0, 6);
}

static void test_snapping(void) {
  g_autoptr(ProwlEditor) editor = editor_with("{'id': 1, 'kind': 'key', 'position': [3.13, 4.27]}");
  EditorOptions *options = prowl_editor_get_options(editor);
  assert_at(snap_point(editor, &AT(1.3, -1.2)), 1.5, -1);
  assert_at(snap_point(editor, &AT(3, 4.1)), 3.13, 4.27);
  assert_at(snap_point(editor, &AT(3.004, 4.106, .control = TRUE)), 3, 4.11);
  select_ids(editor, "1");
  assert_at(snap_dragged_point(editor, &AT(3, 4.1)), 3, 4);
  options->snaps_to_points = FALSE;
  options->grid_step = 2;
  assert_at(snap_point(editor, &AT(3.1, 4.2)), 4, 4);
  options->snaps_to_grid = FALSE;
  assert_at(snap_point(editor, &AT(3.1, 4.2)), 3.1, 4.2);
}

static void test_viewport(void) {
  Viewport view = {{10, 20}, 25, {800, 600}};
  assert_at(viewport_to_level(&view, vec2(500, 100)), 14, 28);
  viewport_zoom_about(&view, vec2(500, 100), 2);
  assert_at(view.centre, 12, 24);
  viewport_zoom_about(&view, vec2(500, 100), 1e9);
  assert_at(viewport_to_screen(&view, vec2(14, 28)), 500, 100);
  viewport_pan(&view, vec2(30, -40));
  assert_at(viewport_to_screen(&view, vec2(14, 28)), 530, 60);

  Box box = {{0, 0}, {100, 10}};
  viewport_fit(&view, box);
  g_assert_true(box_encloses(viewport_box(&view), box));
  g_assert_cmpfloat(box_size(viewport_box(&view)).x, <, 115);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/selecting/click-and-add", test_click_and_add);
  g_test_add_func("/selecting/box", test_box);
  g_test_add_func("/selecting/cycle", test_cycle);
  g_test_add_func("/selecting/hide-and-lock", test_hide_and_lock);
  g_test_add_func("/selecting/move-and-nudge", test_move_and_nudge);
  g_test_add_func("/selecting/rotate-and-flip", test_rotate_and_flip);
  g_test_add_func("/selecting/align-and-distribute", test_align_and_distribute);
  g_test_add_func("/selecting/snapping", test_snapping);
  g_test_add_func("/selecting/viewport", test_viewport);
  return g_test_run();
}
