/* Tags, the links that triggers make, the level's own triggers, and the commands that wire. */
#include "edit/arrange.h"
#include "edit/links.h"
#include "edit/picking.h"
#include "modes/patrol/model/triggers.h"
#include "support/gestures.h"

#define TRIGGER_PATH(item, name) field_path_child(FIELD_PATH("triggers"), (item), (name))
#define PARTS                                                                                      \
  "{'id': 1, 'kind': 'door', 'points': [[0, 0], [2, 0]], 'open': true},"                           \
  "{'id': 2, 'kind': 'door', 'points': [[4, 0], [6, 0]]},"                                         \
  "{'id': 3, 'kind': 'light', 'position': [0, 5]},"                                                \
  "{'id': 4, 'kind': 'camera', 'position': [4, 5]},"                                               \
  "{'id': 5, 'kind': 'guard', 'position': [8, 5]},"                                                \
  "{'id': 6, 'kind': 'switch', 'name': 'Fuse Box', 'position': [12, 5]}"

static char *tags_of(ProwlEditor *editor, gint32 id) {
  GStrv tags = entity_of(editor, id)->tags;
  return tags ? g_strjoinv(" ", tags) : g_strdup("");
}

/* As "use open-door 2 | use turn-off lamps". */
static char *triggers_of(const Entity *owner) {
  const RecordType *type = kind_triggers_field(owner->kind)->record;
  GString *text = g_string_new(NULL);
  for (int i = 0; i < entity_triggers(owner).count; i++) {
    const Trigger *trigger = (const Trigger *)entity_triggers(owner).items + i;
    g_string_append_printf(text, "%s%s %s", i ? " | " : "",
                           record_type_find(type, "on")->choices[trigger->moment].name,
                           record_type_find(type, "do")->choices[trigger->effect].name);
    if (trigger->target != NO_ENTITY)
      g_string_append_printf(text, " %d", trigger->target);
    if (trigger->tag)
      g_string_append_printf(text, " %s", trigger->tag);
  }
  return g_string_free(text, FALSE);
}

static char *level_triggers(ProwlEditor *editor) {
  return triggers_of(level_get(prowl_editor_get_level(editor), SETTINGS_SLOT));
}

/* Slots, which are the ids in these levels, and 0 for the level. */
static char *links_of(ProwlEditor *editor, const char *ids) {
  select_ids(editor, ids);
  g_autoptr(GArray) links = links_of_selection(editor);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < links->len; i++)
    g_string_append_printf(text, "%s%d>%d", i ? " " : "", g_array_index(links, Link, i).from,
                           g_array_index(links, Link, i).to);
  return g_string_free(text, FALSE);
}

static void wire_to(ProwlEditor *editor, const char *ids, gint32 source) {
  Vec2 place = box_centre(entity_frame(entity_of(editor, source)));
  select_ids(editor, ids);
  run_command(editor, "wire");
  click(editor, AT(place.x, place.y));
}

static void test_tags_of_several(void) {
  g_autoptr(ProwlEditor) editor =
      editor_with("{'id': 1, 'kind': 'light', 'position': [0, 0], 'tags': ['hall', 'a, b']},"
                  "{'id': 2, 'kind': 'guard', 'position': [5, 0], 'tags': ['hall', 'hall']}");
  select_ids(editor, "1 2");
  g_autoptr(GArray) names = inspect_list_names(editor, &FIELD_PATH("tags"));
  g_assert_cmpint(names->len, ==, 2);
  g_assert_cmpint(g_array_index(names, NameCount, 0).count, ==, 1);
  g_assert_cmpint(g_array_index(names, NameCount, 1).count, ==, 2);

  inspect_add_names(editor, &FIELD_PATH("tags"), " east ,, night,east");
  inspect_remove_name(editor, &FIELD_PATH("tags"), "hall");
  assert_text(tags_of(editor, 1), "a, b east night");
  assert_text(tags_of(editor, 2), "east night");
  inspect_add_name(editor, &FIELD_PATH("tags"), "a, b");
  assert_text(tags_of(editor, 2), "east night a, b");
  for (int i = 0; i < 3; i++)
    prowl_editor_undo(editor);
  g_assert_null(undo_name(editor));
  g_assert_false(tag_index_knows(prowl_editor_get_tags(editor), "east"));
  g_assert_cmpint(tag_index_count(prowl_editor_get_tags(editor), TAG_HOLDERS, "hall"), ==, 2);
}

static char *moments_offered(ProwlEditor *editor, const char *ids) {
  FieldPath path = TRIGGER_PATH(0, "on");
  GString *text = g_string_new(NULL);
  select_ids(editor, ids);
  inspect_add_item(editor, &FIELD_PATH("triggers"));
  const Choice *choices = field_path_find(&path, inspect_entity(editor, 0)).field->choices;
  for (int i = 0; choices[i].name; i++)
    if (inspect_offers(editor, &path, i))
      g_string_append_printf(text, "%s ", choices[i].name);
  return g_string_free(text, FALSE);
}

static void test_what_is_offered(void) {
  g_autoptr(ProwlEditor) editor = editor_with(
      PARTS ", {'id': 7, 'kind': 'area', 'points': [[0, 9], [2, 9], [2, 12]]},"
            "{'id': 8, 'kind': 'key', 'position': [9, 9]},"
            "{'id': 9, 'kind': 'door', 'points': [[0, -5], [2, -5]], 'tags': ['gates']},"
            "{'id': 10, 'kind': 'camera', 'position': [9, -9], 'tags': ['eyes']}");
  assert_text(moments_offered(editor, ""), "spot alarm start ");
  assert_text(moments_offered(editor, "4"), "spot alarm start ");
  assert_text(moments_offered(editor, "7"), "enter leave alarm start ");
  assert_text(moments_offered(editor, "8"), "collect alarm start ");
  assert_text(moments_offered(editor, "7 8"), "alarm start ");
  assert_text(moments_offered(editor, "6"), "use alarm start ");

  FieldPath tag = TRIGGER_PATH(0, "tag");
  set_number(editor, TRIGGER_PATH(0, "do"), 0, DO_TURN_OFF);
  FieldPlace place = field_path_find(&tag, inspect_entity(editor, 0));
  g_autoptr(GPtrArray) tags = links_list_tags(editor, place.field, place.record);
  g_assert_cmpint(tags->len, ==, 1);
  g_assert_cmpstr(tags->pdata[0], ==, "eyes");

  /* One turns something off and the other opens a door, so no target would do for both. */
  FieldPath target = TRIGGER_PATH(0, "target");
  select_ids(editor, "6 7");
  g_assert_false(inspect_has(editor, &target));
}

static void test_picking_a_light_or_camera(void) {
  g_autoptr(ProwlEditor) editor = editor_with(PARTS);
  FieldPath target = TRIGGER_PATH(0, "target");
  inspect_add_item(editor, &FIELD_PATH("triggers"));
  set_number(editor, TRIGGER_PATH(0, "do"), 0, DO_TURN_OFF);
  prowl_editor_set_filter(editor, &camera_kind, FILTER_HIDDEN, TRUE);
  inspect_pick_link(editor, &target);
  click(editor, AT(8, 5));
  g_assert_true(pick_is_under_way(editor));
  click(editor, AT(4, 5));
  assert_text(level_triggers(editor), "start turn-off 4");
  inspect_pick_link(editor, &target);
  click(editor, AT(0, 5));
  assert_text(level_triggers(editor), "start turn-off 3");
}

static void test_the_levels_own_links(void) {
  g_autoptr(Level) level = test_level(
      "'triggers': [{'do': 'open-door', 'target': 2}, {'do': 'wake-guard', 'target': 7}],", PARTS);
  g_autoptr(ProwlEditor) editor = editor_for_level(level);
  assert_text(links_of(editor, "2"), "0>2");
  arrange_delete(editor);
  assert_text(level_triggers(editor), "start open-door | start wake-guard 7");
  prowl_editor_undo(editor);
  assert_text(level_triggers(editor), "start open-door 2 | start wake-guard 7");
  g_assert_null(undo_name(editor));

  use_tool(editor, "guard");
  click(editor, AT(20, 20));
  assert_text(selected_ids(editor), "8");
  g_autoptr(Level) reloaded = test_level("'triggers': [{'do': 'wake-guard', 'target': 9}],", PARTS);
  prowl_document_replace(prowl_editor_get_document(editor), reloaded, "Reload");
  click(editor, AT(20, 20));
  assert_text(selected_ids(editor), "10");
}

static void test_wire_to_alarm(void) {
  g_autoptr(ProwlEditor) editor = editor_with(PARTS);
  g_autofree char *before = saved_text(editor);
  select_ids(editor, "1 3 5 6");
  run_command(editor, "wire-to-alarm");
  select_ids(editor, "1 2");
  run_command(editor, "wire-to-alarm");
  assert_text(level_triggers(editor),
              "alarm shut-door alarm-doors | alarm alert-guard alarm-guards | "
              "alarm turn-on alarm-on");
  assert_text(tags_of(editor, 1), "alarm-doors");
  assert_text(links_of(editor, "2 3 4"), "0>2 0>3");
  prowl_editor_undo(editor);
  prowl_editor_undo(editor);
  assert_text(saved_text(editor), before);
}

static void test_wire_to_a_switch(void) {
  g_autoptr(ProwlEditor) editor = editor_with(
      PARTS ", {'id': 7, 'kind': 'light', 'position': [0, 9], 'tags': ['fuse-box-off']}");
  wire_to(editor, "1 2 3 4 5", 6);
  assert_text(selected_ids(editor), "6");
  assert_text(triggers_of(entity_of(editor, 6)), "use open-door 2 | use shut-door 1 | "
                                                 "use alert-guard 5 | use turn-off fuse-box-off-2");
  assert_text(links_of(editor, "6"), "6>2 6>1 6>5 6>3 6>4");
  assert_text(links_of(editor, "4 7"), "6>4");

  /* What is wired already gets no second trigger. */
  wire_to(editor, "2 7", 6);
  assert_text(tags_of(editor, 7), "fuse-box-off fuse-box-off-2");
  g_assert_cmpint(entity_triggers(entity_of(editor, 6)).count, ==, 4);
  prowl_editor_undo(editor);
  prowl_editor_undo(editor);
  g_assert_null(undo_name(editor));
}

static void test_copies_work_by_themselves(void) {
  g_autoptr(ProwlEditor) editor = editor_with(PARTS);
  wire_to(editor, "3 4", 6);
  select_ids(editor, "3 4 6");
  g_autoptr(Level) prefab = fragment_for_prefab(editor);
  fragment_duplicate_selection(editor);
  assert_text(links_of(editor, "9"), "9>7 9>8");
  fragment_insert(editor, prefab, vec2(0, 20), "Stamp");
  assert_text(triggers_of(entity_of(editor, 12)), "use turn-off fuse-box-off-3");
  assert_text(links_of(editor, "6"), "6>3 6>4");

  /* A copy of a part joins the circuit. */
  select_ids(editor, "3 6");
  fragment_duplicate_selection(editor);
  assert_text(links_of(editor, "14"), "14>3 14>4 14>13");

  g_autoptr(ProwlEditor) other = editor_with("");
  fragment_insert(other, prefab, vec2(0, 0), "Stamp");
  assert_text(tags_of(other, 1), "fuse-box-off");
}

static void test_each_paste_of_a_cut_circuit_is_its_own(void) {
  g_autoptr(ProwlEditor) editor = editor_with(PARTS);
  wire_to(editor, "3 4", 6);
  select_ids(editor, "3 4 6");
  g_autofree char *text = fragment_copy_text(editor);
  arrange_delete(editor);
  for (int i = 0; i < 2; i++)
    g_assert_true(fragment_paste_text(editor, text, NULL, NULL));
  assert_text(links_of(editor, "9"), "9>7 9>8");
  assert_text(links_of(editor, "12"), "12>10 12>11");
  select_ids(editor, "10 11 12");
  fragment_duplicate_selection(editor);
  assert_text(tags_of(editor, 13), "fuse-box-off-3");
}

static void test_a_tag_with_another_use_is_left_alone(void) {
  g_autoptr(ProwlEditor) editor =
      editor_with("{'id': 1, 'kind': 'light', 'position': [0, 0], 'tags': ['timer-off']}, {'id': "
                  "2, 'kind': 'light', 'position': [3, 0]},"
                  "{'id': 3, 'kind': 'switch', 'name': 'Timer', 'position': [6, 0], 'triggers': ["
                  " {'do': 'turn-off', 'tag': 'timer-off'}, {'do': 'turn-on', 'tag': 'timer-off', "
                  "'delay': 5}]}");
  wire_to(editor, "2", 3);
  assert_text(tags_of(editor, 2), "");
  g_assert_cmpint(entity_triggers(entity_of(editor, 3)).count, ==, 3);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/wiring/tags-of-several", test_tags_of_several);
  g_test_add_func("/wiring/what-is-offered", test_what_is_offered);
  g_test_add_func("/wiring/picking-a-light-or-camera", test_picking_a_light_or_camera);
  g_test_add_func("/wiring/the-levels-own-links", test_the_levels_own_links);
  g_test_add_func("/wiring/wire-to-alarm", test_wire_to_alarm);
  g_test_add_func("/wiring/wire-to-a-switch", test_wire_to_a_switch);
  g_test_add_func("/wiring/copies-work-by-themselves", test_copies_work_by_themselves);
  g_test_add_func("/wiring/each-paste-of-a-cut-circuit-is-its-own",
                  test_each_paste_of_a_cut_circuit_is_its_own);
  g_test_add_func("/wiring/a-tag-with-another-use-is-left-alone",
                  test_a_tag_with_another_use_is_left_alone);
  return g_test_run();
}
