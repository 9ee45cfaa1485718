/* Editing the disk shoot's tables and field. */
#include "edit/table.h"
#include "modes/disks/model/kinds.h"
#include "support/games.h"

static ProwlEditor *disks_editor(void) {
  g_autoptr(Level) level = level_load_template("disks", NULL);
  g_autoptr(ProwlDocument) document = prowl_document_new(level);
  return prowl_editor_new(document);
}

static void test_first_edit_adopts_the_defaults(void) {
  g_autoptr(ProwlEditor) editor = disks_editor();
  const Level *level = prowl_editor_get_level(editor);
  const Field *rounds = table_at(level->mode, 0);
  table_set(editor, rounds, 1, record_type_find(rounds->record, "speed"), 1, 7.5);
  g_assert_cmpint(disks_rules(level)->rounds.count, ==, 3);
  g_assert_cmpint(disks_rules(level)->scoring.count, ==, 0);
  assert_at(disks_ruler(level, 1)->speed, 6, 7.5);
  assert_at(disks_ruler(level, 2)->speed, 9, 9);
  prowl_editor_undo(editor);
  g_assert_cmpint(disks_rules(level)->rounds.count, ==, 0);
}

static void test_values_stay_in_range(void) {
  g_autoptr(ProwlEditor) editor = disks_editor();
  const Level *level = prowl_editor_get_level(editor);
  const Field *rounds = table_at(level->mode, 0);
  table_set(editor, rounds, 0, record_type_find(rounds->record, "at_once"), 0, 99);
  assert_at(disks_ruler(level, 0)->at_once, 10, 10);
}

static void test_rows_come_and_go(void) {
  g_autoptr(ProwlEditor) editor = disks_editor();
  const Level *level = prowl_editor_get_level(editor);
  const Field *rounds = table_at(level->mode, 0);
  table_add_row(editor, rounds);
  g_assert_cmpint(disks_rules(level)->rounds.count, ==, 4);
  for (int i = 0; i < 5; i++)
    table_remove_row(editor, rounds, 0);
  g_assert_cmpint(disks_rules(level)->rounds.count, ==, 1);
  assert_at(disks_ruler(level, 0)->speed, 9, 9);
}

static void test_new_field_replaces_the_old(void) {
  g_autoptr(ProwlEditor) editor = disks_editor();
  g_autoptr(GPtrArray) entities = g_ptr_array_new_with_free_func((GDestroyNotify)entity_unref);
  g_ptr_array_add(entities, entity_new(&sky_kind));
  entity_set_points(entities->pdata[0], (Vec2[]){{-9, 0}, {9, 0}, {0, 20}}, 3);
  prowl_editor_add(editor, "Add", entities);
  const Entity *field = disks_field(prowl_editor_get_level(editor));
  g_assert_cmpint(field->id, ==, 1);
  g_assert_cmpint(field->points.count, ==, 3);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/table/first-edit-adopts-the-defaults", test_first_edit_adopts_the_defaults);
  g_test_add_func("/table/values-stay-in-range", test_values_stay_in_range);
  g_test_add_func("/table/rows-come-and-go", test_rows_come_and_go);
  g_test_add_func("/table/new-field-replaces-the-old", test_new_field_replaces_the_old);
  return g_test_run();
}
