/* The inspector's reading and changing of fields. */
#include "edit/picking.h"
#include "support/gestures.h"

#define CREW                                                                                       \
  "{'id': 1, 'kind': 'area', 'points': [[-5, -5], [9, -5], [9, 9], [-5, 9]]},"                     \
  "{'id': 2, 'kind': 'guard', 'position': [0, 0], 'speed': 2, 'name': 'Ada', " SQUARE_ROUTE "},"   \
  "{'id': 3, 'kind': 'guard', 'position': [0, 7], 'route': {'type': 'random'}},"                   \
  "{'id': 4, 'kind': 'door', 'points': [[20, 0], [22, 0]]}"

#define TRIGGER_PATH(item, name) field_path_child(FIELD_PATH("triggers"), (item), (name))

static double number_at(ProwlEditor *editor, FieldPath path, int part) {
  double value = 0;
  g_assert_true(inspect_get_number(editor, &path, part, &value));
  return value;
}

static void test_many_at_once(void) {
  g_autoptr(ProwlEditor) editor = editor_with(CREW);
  double value = 0;
  select_ids(editor, "2 3");
  g_assert_false(inspect_get_number(editor, &FIELD_PATH("speed"), 0, &value));
  g_assert_null(inspect_get_text(editor, &FIELD_PATH("name")));
  assert_near(number_at(editor, FIELD_PATH("position"), 0), 0);
  set_number(editor, FIELD_PATH("speed"), 0, 1.5);
  assert_near(number_at(editor, FIELD_PATH("speed"), 0), 1.5);
  prowl_editor_undo(editor);
  assert_near(guard_of(editor, 2)->params.speed, 2);
  assert_near(guard_of(editor, 3)->params.speed, 1);
  set_number(editor, FIELD_PATH("position"), 0, 3);
  assert_text(shapes_of(editor, &guard_kind), "3,0 | 3,7");
}

static void test_mixed_kinds(void) {
  g_autoptr(ProwlEditor) editor = editor_with(CREW);
  select_ids(editor, "2 4");
  inspect_set_number(editor, &FIELD_PATH("speed"), 0, 5);
  g_assert_null(undo_name(editor));
  inspect_set_text(editor, &FIELD_PATH("name"), "Gate");
  g_assert_cmpstr(inspect_get_text(editor, &FIELD_PATH("name")), ==, "Gate");
}

static void test_reset(void) {
  g_autoptr(ProwlEditor) editor = editor_with(CREW);
  select_ids(editor, "2 3");
  g_assert_false(inspect_is_default(editor, &FIELD_PATH("speed")));
  inspect_reset(editor, &FIELD_PATH("speed"));
  g_assert_true(inspect_is_default(editor, &FIELD_PATH("speed")));
  inspect_reset(editor, &FIELD_PATH("position"));
  g_assert_cmpstr(undo_name(editor), ==, "Reset Speed");
  g_autofree char *text = saved_text(editor);
  g_assert_null(strstr(text, "speed"));
}

static void test_values_stay_in_range(void) {
  g_autoptr(ProwlEditor) editor = editor_with(CREW);
  select_ids(editor, "3");
  set_number(editor, FIELD_PATH("field_of_view"), 0, -20);
  assert_near(guard_of(editor, 3)->params.field_of_view, 0);
  set_number(editor, ROUTE_PATH_OF("size"), 0, 9);
  assert_at(guard_of(editor, 3)->route.size, 9, 9);
}

static void test_level_settings(void) {
  g_autoptr(ProwlEditor) editor = editor_with(CREW);
  g_autofree char *route = route_of(editor, 3);
  set_number(editor, FIELD_PATH("seed"), 0, 7);
  g_autofree char *reseeded = route_of(editor, 3);
  g_assert_cmpstr(reseeded, !=, route);
  set_number(editor, FIELD_PATH("bounds"), 2, 30);
  set_number(editor, FIELD_PATH("bounds"), 0, 40);
  assert_at(box_size(level_bounds(prowl_editor_get_level(editor))), 80, 100);
}

static void test_route_type_keeps_the_shape(void) {
  g_autoptr(ProwlEditor) editor = editor_with(CREW);
  g_autofree char *route = route_of(editor, 3);
  select_ids(editor, "3");
  set_number(editor, ROUTE_PATH_OF("type"), 0, ROUTE_PATH);
  assert_text(route_of(editor, 3), route);
  set_number(editor, ROUTE_PATH_OF("type"), 0, ROUTE_POLYGON);
  assert_text(route_of(editor, 3), route);
}

static void test_link_picking(void) {
  g_autoptr(ProwlEditor) editor = editor_with(CREW);
  select_ids(editor, "2 3");
  inspect_pick_link(editor, &FIELD_PATH("area"));
  click(editor, AT(21, 0));
  g_assert_true(pick_is_wanted(editor, entity_of(editor, 1)));
  g_assert_false(pick_is_wanted(editor, inspect_entity(editor, 0)));
  g_assert_null(undo_name(editor));
  click(editor, AT(0, 0));
  g_assert_false(pick_is_under_way(editor));
  assert_text(selected_ids(editor), "2 3");
  assert_near(number_at(editor, FIELD_PATH("area"), 0), 1);
}

static void test_triggers(void) {
  g_autoptr(ProwlEditor) editor = editor_with(CREW);
  FieldPath target = TRIGGER_PATH(1, "target");
  select_ids(editor, "1");
  inspect_add_item(editor, &FIELD_PATH("triggers"));
  inspect_add_item(editor, &FIELD_PATH("triggers"));
  inspect_pick_link(editor, &target);
  click(editor, AT(21, 0));
  set_number(editor, TRIGGER_PATH(1, "do"), 0, DO_SHUT_DOOR);
  assert_near(number_at(editor, target, 0), 4);
  set_number(editor, TRIGGER_PATH(1, "do"), 0, DO_WAKE_GUARD);
  g_assert_true(inspect_is_default(editor, &target));
  inspect_remove_item(editor, &FIELD_PATH("triggers"), 0);
  g_assert_false(inspect_has(editor, &target));
  assert_near(number_at(editor, TRIGGER_PATH(0, "do"), 0), DO_WAKE_GUARD);
}

static void test_properties(void) {
  g_autoptr(ProwlEditor) editor = editor_with(CREW);
  select_ids(editor, "2 4");
  inspect_set_property(editor, "worth", MEMBER_NUMBER, "2.5");
  inspect_set_property(editor, "code", MEMBER_TEXT, "007");
  g_autofree char *text = saved_text(editor);
  assert_contains(text, "\"properties\": {\"code\": \"007\", \"worth\": 2.5}");
  inspect_set_property(editor, "code", MEMBER_TEXT, NULL);
  g_assert_cmpint(entity_of(editor, 2)->properties.count, ==, 1);
  g_assert_cmpint(entity_of(editor, 4)->properties.count, ==, 1);
}

static char *properties_of(ProwlEditor *editor, gint32 id) {
  Members properties = entity_of(editor, id)->properties;
  GString *text = g_string_new(NULL);
  for (int i = 0; i < properties.count; i++)
    g_string_append_printf(text, "%s=%s;", properties.items[i].name, properties.items[i].value);
  return g_string_free(text, FALSE);
}

static void test_added_property_keeps_values(void) {
  g_autoptr(ProwlEditor) editor = editor_with(
      "{'id': 1, 'kind': 'key', 'position': [0, 0]},"
      "{'id': 2, 'kind': 'key', 'position': [2, 0], 'properties': {'code': 7, 'worth': 25}},"
      "{'id': 3, 'kind': 'key', 'position': [4, 0], 'properties': {'code': 'x', 'tags': [1]}}");
  select_ids(editor, "1 2 3");
  inspect_add_property(editor, "worth", MEMBER_TEXT);
  inspect_add_property(editor, "code", MEMBER_FLAG);
  inspect_add_property(editor, "tags", MEMBER_FLAG);
  assert_text(properties_of(editor, 1), "code=0;tags=false;worth=0;");
  assert_text(properties_of(editor, 2), "code=7;tags=false;worth=25;");
  assert_text(properties_of(editor, 3), "code=x;tags=[1];worth=0;");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/inspect/many-at-once", test_many_at_once);
  g_test_add_func("/inspect/mixed-kinds", test_mixed_kinds);
  g_test_add_func("/inspect/reset", test_reset);
  g_test_add_func("/inspect/values-stay-in-range", test_values_stay_in_range);
  g_test_add_func("/inspect/level-settings", test_level_settings);
  g_test_add_func("/inspect/route-type-keeps-the-shape", test_route_type_keeps_the_shape);
  g_test_add_func("/inspect/link-picking", test_link_picking);
  g_test_add_func("/inspect/triggers", test_triggers);
  g_test_add_func("/inspect/properties", test_properties);
  g_test_add_func("/inspect/added-property-keeps-values", test_added_property_keeps_values);
  return g_test_run();
}
