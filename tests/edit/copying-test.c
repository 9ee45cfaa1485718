/* Duplicating, pasting and stamping, and what becomes of links. */
#include "support/gestures.h"

#define POST                                                                                       \
  "{'id': 1, 'kind': 'area', 'points': [[-5, -5], [5, -5], [5, 5], [-5, 5]],"                      \
  " 'triggers': [{'on': 'enter', 'do': 'alert-guard', 'target': 2}]},"                             \
  "{'id': 2, 'kind': 'guard', 'position': [0, 0], 'area': 1, " SQUARE_ROUTE "}"
/* Its area has the id that a pasted guard's link would otherwise find. */
#define ELSEWHERE "{'id': 1, 'kind': 'area', 'points': [[20, 0], [30, 0], [30, 9]]}"

static gint32 target_of(ProwlEditor *editor, gint32 area) {
  return ((const Trigger *)((const AreaEntity *)entity_of(editor, area))->triggers.items)->target;
}

static void paste_from(ProwlEditor *source, ProwlEditor *editor, const Pointer *pointer) {
  g_autofree char *text = fragment_copy_text(source);
  g_assert_true(fragment_paste_text(editor, text, pointer, NULL));
}

static void copy_in_place(ProwlEditor *editor, gboolean by_clipboard) {
  if (by_clipboard)
    paste_from(editor, editor, &AT(1, -1));
  else
    fragment_duplicate_selection(editor);
}

static void test_guard_with_its_area(void) {
  for (int by_clipboard = 0; by_clipboard < 2; by_clipboard++) {
    g_autoptr(ProwlEditor) editor = editor_with(POST);
    select_ids(editor, "2 1");
    copy_in_place(editor, by_clipboard);
    assert_text(selected_ids(editor), "3 4");
    assert_text(route_of(editor, 4), "1,-1 5,-1 5,3 1,3");
    g_assert_cmpint(guard_of(editor, 4)->area, ==, 3);
    g_assert_cmpint(target_of(editor, 3), ==, 4);
    g_assert_cmpint(guard_of(editor, 2)->area, ==, 1);
  }
}

static void test_guard_alone(void) {
  for (int by_clipboard = 0; by_clipboard < 2; by_clipboard++) {
    g_autoptr(ProwlEditor) editor = editor_with(POST);
    select_ids(editor, "2");
    copy_in_place(editor, by_clipboard);
    g_assert_cmpint(guard_of(editor, 3)->area, ==, 1);
  }
}

static void test_into_another_level(void) {
  g_autoptr(ProwlEditor) source = editor_with(POST);
  g_autoptr(ProwlEditor) editor = editor_with(ELSEWHERE);
  select_ids(source, "2");
  paste_from(source, editor, NULL);
  g_assert_cmpint(guard_of(editor, 2)->area, ==, NO_ENTITY);
  select_ids(source, "1 2");
  paste_from(source, editor, NULL);
  g_assert_cmpint(guard_of(editor, 4)->area, ==, 3);
  g_autofree char *text = saved_text(editor);
  g_assert_null(strstr(text, prowl_editor_get_identity(source)));
}

static void test_area_deleted_since_the_copy(void) {
  g_autoptr(ProwlEditor) editor = editor_with(POST);
  select_ids(editor, "2");
  g_autofree char *text = fragment_copy_text(editor);
  select_ids(editor, "1");
  arrange_delete(editor);
  g_assert_true(fragment_paste_text(editor, text, NULL, NULL));
  g_assert_cmpint(guard_of(editor, 3)->area, ==, NO_ENTITY);
}

static void test_no_second_player(void) {
  g_autoptr(ProwlEditor) editor = editor_with(FAR_PLAYER);
  select_ids(editor, "1");
  fragment_duplicate_selection(editor);
  g_assert_null(undo_name(editor));
  assert_text(selected_ids(editor), "1");
}

static void test_other_text(void) {
  g_autoptr(ProwlEditor) editor = editor_with(POST);
  g_autoptr(GError) error = NULL;
  g_assert_false(fragment_paste_text(editor, "a shopping list", NULL, &error));
  assert_contains(error->message, "Clipboard");
  g_assert_null(undo_name(editor));
}

static void test_pasting_shows_a_hidden_kind(void) {
  g_autoptr(ProwlEditor) source = editor_with(POST);
  g_autoptr(ProwlEditor) editor = editor_with(ELSEWHERE);
  select_ids(source, "2");
  prowl_editor_set_filter(editor, &guard_kind, FILTER_HIDDEN, TRUE);
  paste_from(source, editor, NULL);
  assert_text(selected_ids(editor), "2");
}

static void test_prefab(void) {
  g_autoptr(ProwlEditor) source = editor_with(POST);
  g_autoptr(ProwlEditor) editor = editor_with(ELSEWHERE);
  select_ids(source, "1 2");
  g_autoptr(Level) prefab = fragment_for_prefab(source);
  g_assert_true(fragment_start_stamping(editor, prefab, NULL));
  double_click(editor, AT(10.1, 20));
  click(editor, AT(-10, 0));
  assert_text(shapes_of(editor, &guard_kind), "10,20 | -10,0");
  for (int area = 2; area <= 4; area += 2) {
    g_assert_cmpint(guard_of(editor, area + 1)->area, ==, area);
    g_assert_cmpint(target_of(editor, area), ==, area + 1);
  }
}

static void test_prefab_drops_outer_links(void) {
  g_autoptr(ProwlEditor) editor = editor_with(POST);
  select_ids(editor, "1");
  g_autoptr(Level) prefab = fragment_for_prefab(editor);
  g_assert_true(fragment_start_stamping(editor, prefab, NULL));
  click(editor, AT(20, 0));
  g_assert_cmpint(target_of(editor, 3), ==, NO_ENTITY);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/copying/guard-with-its-area", test_guard_with_its_area);
  g_test_add_func("/copying/guard-alone", test_guard_alone);
  g_test_add_func("/copying/into-another-level", test_into_another_level);
  g_test_add_func("/copying/area-deleted-since-the-copy", test_area_deleted_since_the_copy);
  g_test_add_func("/copying/no-second-player", test_no_second_player);
  g_test_add_func("/copying/other-text", test_other_text);
  g_test_add_func("/copying/pasting-shows-a-hidden-kind", test_pasting_shows_a_hidden_kind);
  g_test_add_func("/copying/prefab", test_prefab);
  g_test_add_func("/copying/prefab-drops-outer-links", test_prefab_drops_outer_links);
  return g_test_run();
}
