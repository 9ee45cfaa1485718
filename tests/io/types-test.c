/* What an entity takes from its type, and what its file then holds. */
#include "analysis/analysis.h"
#include "io/project-library.h"
#include "model/prototype.h"
#include "model/types.h"
#include "support/projects.h"

#define CLERK                                                                                      \
  "'types': {'clerk': {'kind': 'guard', 'speed': 1.2, 'field_of_view': 70, 'tags': ['staff'], "    \
  "'properties': {'pay': 5}, 'fields': [{'name': 'desk', 'type': 'link'}]}},"
#define GUARD(members) "{'id': 2, 'kind': 'guard', 'type': 'clerk', 'position': [3, 4]" members "}"

static const GuardEntity *guard_in(const Level *level) {
  return (const GuardEntity *)level_get(level, level_next(level, &guard_kind, SETTINGS_SLOT));
}

static Level *parse(const char *text, GError **error) {
  g_autofree char *json = json_quotes(text);
  return level_parse(json, -1, "a.json", error);
}

static void test_inherits_what_it_leaves_out(void) {
  g_autoptr(Level) level = test_level(CLERK, GUARD(", 'speed': 1, 'properties': {'rank': 2}"));
  const GuardEntity *guard = guard_in(level);
  g_assert_cmpfloat(guard->params.speed, ==, 1); /* the kind's default, and so easily lost */
  g_assert_cmpfloat(guard->params.field_of_view, ==, 70);
  g_assert_cmpfloat(guard->params.chase_speed, ==, 2);
  g_assert_cmpstr(members_find(guard->entity.properties, "pay")->value, ==, "5");
  g_assert_cmpstr(members_find(guard->entity.properties, "desk")->value, ==, "null");
  assert_text(test_entity_line(level, 2), GUARD(", 'speed': 1, 'properties': {'rank': 2}"));
  g_assert_cmpint(level_format_version(level), ==, 2);

  g_autofree char *text = level_to_text(level);
  g_autoptr(Level) again = level_parse(text, -1, "again", NULL);
  assert_text(level_to_text(again), text);
}

static void test_overriding_with_nothing(void) {
  g_autoptr(Level) level = test_level(
      "'types': {'high': {'kind': 'wall', 'height': 5, 'name': 'High', 'thickness': 1}},",
      "{'id': 2, 'kind': 'wall', 'type': 'high', 'name': '', 'points': [[0, 0], [1, 0]], "
      "'thickness': null, 'height': null}");
  const Entity *wall = level_get(level, FIRST_ENTITY_SLOT);
  g_assert_true(isnan(wall->height));
  g_assert_null(wall->name);
  g_assert_cmpfloat(wall->thickness, ==, 1); /* it can't have none, so null says nothing */
  assert_text(test_entity_line(level, 2), "{'id': 2, 'kind': 'wall', 'type': 'high', 'name': '', "
                                          "'points': [[0, 0], [1, 0]], 'height': null}");
}

static void test_kind_from_type(void) {
  const char *line = "{'id': 2, 'type': 'clerk', 'position': [3, 4], 'speed': 3}";
  g_autoptr(Level) found = test_level(CLERK, line);
  g_assert_cmpfloat(guard_in(found)->params.speed, ==, 3);
  g_autoptr(Level) lost = test_level("", line);
  assert_text(test_entity_line(lost, 2), line);
}

static void test_unknown_type(void) {
  static const char *const types[] = {"", "'types': {'clerk': {'kind': 'door'}},"};
  for (int i = 0; i < COUNT_OF(types); i++) {
    g_autoptr(Level) level = test_level(types[i], FAR_PLAYER ", " GUARD(", 'speed': 1"));
    g_autoptr(GArray) problems = analysis_check(level);
    g_autoptr(GError) error = NULL;
    g_assert_cmpuint(problems->len, ==, 1);
    g_assert_cmpstr(g_array_index(problems, Problem, 0).code, ==, "unknown-type");
    g_assert_null(game_build(level, &PLAY_OPTIONS_DEFAULT, &error));
    assert_contains(error->message, "Guard 2 has the type “clerk”");
    assert_text(test_entity_line(level, 2), GUARD(", 'speed': 1"));
  }
}

static void test_checksum_goes_by_values(void) {
  g_autoptr(Level) typed = test_level(CLERK, GUARD(""));
  g_autoptr(Level) plain = test_level("", "{'id': 2, 'kind': 'guard', 'position': [3, 4], 'speed': "
                                          "1.2, 'field_of_view': 70, 'tags': ['staff']}");
  g_autoptr(Level) faster = test_level(
      "'types': {'clerk': {'kind': 'guard', 'speed': 3, 'field_of_view': 70, 'tags': ['staff']}},",
      GUARD(""));
  g_autofree char *checksum = level_checksum(typed);
  g_autofree char *other = level_checksum(faster);
  assert_text(level_checksum(plain), checksum);
  g_assert_cmpstr(other, !=, checksum);
}

static void set_type_speed(ProwlDocument *document, double speed) {
  g_autoptr(Entity) blank = entity_new(&guard_kind);
  g_autoptr(Entity) type = type_new_from(blank, "clerk", NULL);
  g_auto(Library) library = {0};
  ((GuardEntity *)type)->params.speed = speed;
  types_put(&library.types, type);
  prowl_document_set_library(document, library);
}

static void test_history_outlasts_a_type(void) {
  g_autoptr(Level) level = test_level("", GUARD(""));
  g_autoptr(ProwlEditor) editor = editor_for_level(level);
  ProwlDocument *document = prowl_editor_get_document(editor);
  set_type_speed(document, 2);
  select_ids(editor, "2");
  set_number(editor, FIELD_PATH("speed"), 0, 7);
  guint revision = prowl_document_get_revision(document);
  set_type_speed(document, 7);
  set_type_speed(document, 9);
  g_assert_cmpuint(prowl_document_get_revision(document), !=, revision);
  g_assert_cmpfloat(guard_of(editor, 2)->params.speed, ==, 7);
  prowl_editor_undo(editor);
  g_assert_cmpfloat(guard_of(editor, 2)->params.speed, ==, 9);
  assert_text(test_entity_line(prowl_editor_get_level(editor), 2), GUARD(""));
  prowl_editor_redo(editor);
  g_assert_cmpfloat(guard_of(editor, 2)->params.speed, ==, 7);
}

static void test_own_links(void) {
  g_autoptr(Level) level = test_level(
      CLERK,
      GUARD(", 'properties': {'desk': 3}") ", {'id': 3, 'kind': 'marker', 'position': [0, 0]}");
  g_autoptr(ProwlEditor) editor = editor_for_level(level);
  select_ids(editor, "2 3");
  fragment_duplicate_selection(editor);
  g_assert_cmpstr(members_find(entity_of(editor, 4)->properties, "desk")->value, ==, "5");
  select_ids(editor, "3");
  arrange_delete(editor);
  g_assert_cmpstr(members_find(entity_of(editor, 2)->properties, "desk")->value, ==, "null");
}

static void test_bad_types(void) {
  static const char *const cases[][2] = {
      {"[]", "a.json: “types” must be an object"},
      {"{'a': {'kind': 'guard', 'speed': 'fast'}}", "type “a”: “speed” must be a number"},
      {"{'a': {'kind': 'note'}}", "type “a”: “note” is no kind that can have a type"},
      {"{'a': {'kind': 'guard', 'type': 'a'}}", "type “a”: a type can’t have a type"},
      {"{'a': {'kind': 'key', 'fields': [{'name': 'n', 'type': 'text'}, {'name': 'n', 'type': "
       "'flag'}]}}",
       "two of “fields” have the name “n”"},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) {
    g_autofree char *text = g_strdup_printf(
        "{'format': 'prowl-level', 'version': 2, 'mode': 'patrol', 'types': %s}", cases[i][0]);
    g_autoptr(GError) error = NULL;
    g_assert_null(parse(text, &error));
    assert_contains(error->message, cases[i][1]);
  }
}

static void test_version_1_meant_something_else(void) {
  g_autoptr(Level) level =
      parse("{'format': 'prowl-level', 'version': 1, 'mode': 'patrol', 'types': ['a'], 'entities': "
            "[{'id': 1, 'kind': 'key', 'position': [0, 0], 'type': 7}]}",
            NULL);
  g_autofree char *kept = level_to_text(level);
  assert_contains(kept, "\"version\": 1,\n  \"mode\": \"patrol\",\n  \"types\": [\"a\"]");
  assert_contains(kept, "\"type\": 7}");

  g_autoptr(ProwlEditor) editor = editor_for_level(level);
  select_ids(editor, "1");
  inspect_set_text(editor, &FIELD_PATH("group"), "Keys");
  g_autofree char *newer = saved_text(editor);
  g_autoptr(Level) again = level_parse(newer, -1, "again", NULL);
  g_assert_nonnull(again);
  assert_contains(newer, "\"types_v1\": [\"a\"]");
  assert_contains(newer, "\"type_v1\": 7}");
}

static void test_nearest_project(void) {
  GFile *folder = test_folder_with((const char *[]){
      PROJECT_FILE_NAME, PROJECT_WITH("'types': {'clerk': {'kind': 'guard', 'speed': 4}}"),
      "inner/" PROJECT_FILE_NAME, PROJECT_WITH("'types': {'clerk': {'kind': 'guard', 'speed': 5}}"),
      "deep/down/a.prowl.json", LEVEL_WITH(GUARD("")), "inner/a.prowl.json", LEVEL_WITH(GUARD("")),
      "broken/" PROJECT_FILE_NAME, "{", "broken/a.prowl.json", LEVEL_WITH(GUARD("")),
      "broken/plain.prowl.json", LEVEL_WITH("{'id': 2, 'kind': 'guard', 'position': [0, 0]}"),
      NULL});
  static const struct {
    const char *path;
    double speed;
  } cases[] = {{"deep/down/a.prowl.json", 4},
               {"inner/a.prowl.json", 5},
               {"broken/plain.prowl.json", 1},
               {"broken/a.prowl.json", 0}};
  for (int i = 0; i < COUNT_OF(cases); i++) {
    g_autoptr(GFile) file = g_file_resolve_relative_path(folder, cases[i].path);
    g_autoptr(GError) error = NULL;
    g_autoptr(Level) level = project_load_level(file, (LoadOptions){0}, &error);
    g_assert_cmpfloat(level ? guard_in(level)->params.speed : 0, ==, cases[i].speed);
    if (!level)
      assert_contains(error->message, "broken/" PROJECT_FILE_NAME ": line 1");
  }
  test_folder_delete(folder);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/types/inherits-what-it-leaves-out", test_inherits_what_it_leaves_out);
  g_test_add_func("/types/overriding-with-nothing", test_overriding_with_nothing);
  g_test_add_func("/types/kind-from-type", test_kind_from_type);
  g_test_add_func("/types/unknown-type", test_unknown_type);
  g_test_add_func("/types/checksum-goes-by-values", test_checksum_goes_by_values);
  g_test_add_func("/types/history-outlasts-a-type", test_history_outlasts_a_type);
  g_test_add_func("/types/own-links", test_own_links);
  g_test_add_func("/types/bad-types", test_bad_types);
  g_test_add_func("/types/version-1-meant-something-else", test_version_1_meant_something_else);
  g_test_add_func("/types/nearest-project", test_nearest_project);
  return g_test_run();
}
