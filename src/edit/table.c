#include "edit/table.h"

static const Field *rules_field(const Mode *mode) {
  return record_type_find(&mode->settings->type, "rules");
}

static void *rules_of(const Level *level) {
  return field_at(rules_field(level->mode), level_settings(level));
}

const Field *table_at(const Mode *mode, int index) {
  const RecordType *rules = rules_field(mode)->record;
  for (const Field *field = rules->fields; field < rules->fields + rules->field_count; field++)
    if (field->flags & FIELD_TABLE && index-- == 0)
      return field;
  return NULL;
}

int table_row_count(const Level *whole, const Field *table) {
  return field_item_count(table, rules_of(whole));
}

double table_get(const Level *whole, const Field *table, int row, const Field *column, int part) {
  return inspect_read(
      (FieldPlace){table->record, column, field_list_item(table, rules_of(whole), row)}, part);
}

static void append_copy(const Field *table, void *rules, const Level *whole, int row) {
  void *item = field_list_insert(table, rules, field_item_count(table, rules));
  record_clear(table->record, item);
  record_copy(table->record, item, field_list_item(table, rules_of(whole), row));
}

/* Opens a transaction, and returns the rules with the rows of `whole` as their own. */
static void *begin(ProwlEditor *editor, const Level *whole, const Field *table,
                   const char *step_format) {
  g_autofree char *name = g_strdup_printf(step_format, _(table->label));
  prowl_editor_begin(editor, name);
  void *rules = field_at(rules_field(whole->mode),
                         prowl_document_edit(prowl_editor_get_document(editor), SETTINGS_SLOT));
  for (int row = field_item_count(table, rules); row < table_row_count(whole, table); row++)
    append_copy(table, rules, whole, row);
  return rules;
}

void table_set(ProwlEditor *editor, const Field *table, int row, const Field *column, int part,
               double value) {
  g_autoptr(Level) whole = level_completed(prowl_editor_get_level(editor));
  if (row >= table_row_count(whole, table) || table_get(whole, table, row, column, part) == value)
    return;
  void *rules = begin(editor, whole, table, _("Change %s"));
  inspect_write((FieldPlace){table->record, column, field_list_item(table, rules, row)}, part,
                value);
  prowl_document_commit(prowl_editor_get_document(editor));
}

void table_add_row(ProwlEditor *editor, const Field *table) {
  g_autoptr(Level) whole = level_completed(prowl_editor_get_level(editor));
  int count = table_row_count(whole, table);
  if (count >= table->max)
    return;
  append_copy(table, begin(editor, whole, table, _("Add to %s")), whole, count - 1);
  prowl_document_commit(prowl_editor_get_document(editor));
}

void table_remove_row(ProwlEditor *editor, const Field *table, int row) {
  g_autoptr(Level) whole = level_completed(prowl_editor_get_level(editor));
  if (row >= table_row_count(whole, table) || table_row_count(whole, table) == 1)
    return;
  field_list_remove(table, begin(editor, whole, table, _("Remove from %s")), row);
  prowl_document_commit(prowl_editor_get_document(editor));
}
