/* Selecting, arranging and snapping, and the view that they happen in. */
#include "support/gestures.h"

#include "edit/group.h"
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

#define DESK                                                                                       \
  "{'id': 1, 'kind': 'treasure', 'position': [0, 0], 'group': 'Desk'},"                            \
  "{'id': 2, 'kind': 'key', 'position': [4, 0], 'group': 'Desk'},"                                 \
  "{'id': 3, 'kind': 'treasure', 'position': [8.2, 0]}"

static void test_group_is_picked_together(void) {
  g_autoptr(ProwlEditor) editor = editor_with(DESK);
  click(editor, AT(0, 0));
  assert_text(selected_ids(editor), "1 2");
  click(editor, AT(0, 0));
  assert_text(selected_ids(editor), "1");
  click(editor, AT(8.2, 0));
  click(editor, AT(0, 0, .shift = TRUE));
  assert_text(selected_ids(editor), "1 2 3");
  click(editor, AT(4, 0, .shift = TRUE));
  assert_text(selected_ids(editor), "3");
  drag(editor, AT(-2, -2), AT(2, 2));
  assert_text(selected_ids(editor), "1 2");
  select_ids(editor, "3");
  drag(editor, AT(0, 0), AT(0, 5));
  assert_at(entity_of(editor, 2)->position, 4, 5);
  assert_at(entity_of(editor, 3)->position, 8.2, 0);
}

static void test_group_and_ungroup(void) {
  g_autoptr(ProwlEditor) editor = editor_with(YARD);
  g_autofree char *first = saved_text(editor);
  select_ids(editor, "2 3");
  group_selection(editor);
  group_selection(editor);
  g_assert_cmpstr(group_selected_name(editor), ==, "Group 1");
  select_ids(editor, "4 5");
  group_selection(editor);
  g_assert_cmpstr(entity_of(editor, 5)->group, ==, "Group 2");
  group_ungroup_selection(editor);
  g_assert_null(entity_of(editor, 5)->group);
  select_ids(editor, "3");
  group_select_whole(editor);
  inspect_set_text(editor, &FIELD_PATH("group"), "Loot");
  g_assert_cmpstr(entity_of(editor, 2)->group, ==, "Loot");
  for (int step = 0; step < 4; step++)
    prowl_editor_undo(editor);
  g_assert_null(undo_name(editor));
  assert_text(saved_text(editor), first);
}

static void test_group_hides_and_locks(void) {
  for (Filter filter = FILTER_HIDDEN; filter <= FILTER_LOCKED; filter++) {
    g_autoptr(ProwlEditor) editor = editor_with(DESK);
    select_ids(editor, "1 3");
    inspect_set_text(editor, &FIELD_PATH("group"), "Loot");
    select_ids(editor, "1 2");
    prowl_editor_set_section_filter(editor, section_of_group("Loot"), filter, TRUE);
    assert_text(selected_ids(editor), "2");
    g_assert_cmpint(pick_first(editor, vec2(8.2, 0), NULL), ==, NO_SLOT);
    g_assert_cmpint(prowl_editor_is_hidden(editor, entity_of(editor, 3)), ==,
                    filter == FILTER_HIDDEN);
    assert_near(snap_point(editor, &AT(8.15, 0)).x, filter == FILTER_HIDDEN ? 8 : 8.2);
    inspect_set_text(editor, &FIELD_PATH("group"), "Loot");
    assert_text(selected_ids(editor), "");
    prowl_editor_clear_filters(editor);
    click(editor, AT(0, 0));
    assert_text(selected_ids(editor), "1 2 3");
  }
}

static void test_hidden_group_is_not_linked_to(void) {
  g_autoptr(ProwlEditor) editor =
      editor_with(DESK ", {'id': 4, 'kind': 'door', 'points': [[0, 5], [2, 5]]}");
  prowl_editor_set_section_filter(editor, section_of_group("Desk"), FILTER_HIDDEN, TRUE);
  select_ids(editor, "4");
  inspect_pick_link(editor, &FIELD_PATH("key"));
  click(editor, AT(4, 0));
  g_assert_null(undo_name(editor));
  prowl_editor_clear_filters(editor);
  click(editor, AT(4, 0));
  g_assert_cmpint(((const DoorEntity *)entity_of(editor, 4))->key, ==, 2);
}

static void test_copies_of_a_group(void) {
  g_autoptr(ProwlEditor) editor = editor_with(DESK);
  g_autoptr(ProwlEditor) same_name = editor_with(DESK);
  g_autoptr(ProwlEditor) other = editor_with(YARD);
  select_ids(editor, "1 2");
  fragment_duplicate_selection(editor);
  g_assert_cmpstr(group_selected_name(editor), ==, "Desk 2");
  fragment_duplicate_selection(editor);
  g_assert_cmpstr(group_selected_name(editor), ==, "Desk 3");
  select_ids(editor, "1");
  g_autofree char *part = fragment_copy_text(editor);
  fragment_duplicate_selection(editor);
  g_assert_cmpstr(entity_of(editor, 8)->group, ==, "Desk");
  g_assert_true(fragment_paste_text(same_name, part, NULL, NULL));
  g_assert_cmpstr(group_selected_name(same_name), ==, "Desk 2");
  g_assert_true(fragment_paste_text(other, part, NULL, NULL));
  g_assert_cmpstr(group_selected_name(other), ==, "Desk");
}

static void test_room_hides_with_its_contents(void) {
  g_autoptr(ProwlEditor) editor =
      editor_with("{'id': 1, 'kind': 'room', 'points': [[0, 0], [10, 0], [10, 8], [0, 8]]},"
                  "{'id': 2, 'kind': 'room', 'points': [[10, 0], [14, 0], [14, 8], [10, 8]]},"
                  "{'id': 3, 'kind': 'key', 'position': [2, 2]},"
                  "{'id': 4, 'kind': 'opening', 'position': [5, 8]},"
                  "{'id': 5, 'kind': 'door', 'points': [[0, 2], [0, 4]]},"
                  "{'id': 6, 'kind': 'key', 'position': [12, 2]},"
                  "{'id': 7, 'kind': 'area', 'points': [[-9, -9], [19, -9], [19, 19], [-9, 19]]}");
  prowl_editor_set_section_filter(editor, section_of_room(1), FILTER_HIDDEN, TRUE);
  prowl_editor_select_all(editor, NULL);
  assert_text(selected_ids(editor), "2 6 7");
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
  g_test_add_func("/selecting/group-is-picked-together", test_group_is_picked_together);
  g_test_add_func("/selecting/group-and-ungroup", test_group_and_ungroup);
  g_test_add_func("/selecting/group-hides-and-locks", test_group_hides_and_locks);
  g_test_add_func("/selecting/hidden-group-is-not-linked-to", test_hidden_group_is_not_linked_to);
  g_test_add_func("/selecting/copies-of-a-group", test_copies_of_a_group);
  g_test_add_func("/selecting/room-hides-with-its-contents", test_room_hides_with_its_contents);
  return g_test_run();
}
