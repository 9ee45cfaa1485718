#include "app/form.h"

#include "app/field-row.h"
#include "edit/arrange.h"

/* More than this would take too long to build, and to scroll through. */
enum { MOST_ITEMS = 64, TURNS = 4 };

static void add(GArray *plan, FormEntry entry) {
  g_array_append_val(plan, entry);
}

static void plan_record(GArray *plan, ProwlEditor *editor, const RecordType *type, FieldPath parent,
                        int item);

static void plan_list(GArray *plan, ProwlEditor *editor, const Field *field, FieldPath path) {
  int count = MOST_ITEMS;
  for (int i = 0; i < inspect_count(editor); i++) {
    FieldPlace place = field_path_find(&path, inspect_entity(editor, i));
    count = MIN(count, field_item_count(place.field, place.record));
  }
  for (int item = 0; item < count; item++) {
    add(plan, (FormEntry){FORM_ITEM, field, path, item});
    plan_record(plan, editor, field->record, path, item);
  }
  if (!field->item_count)
    add(plan, (FormEntry){FORM_ADD_ITEM, field, path, 0});
}

static void plan_commands(GArray *plan, ProwlEditor *editor, const Field *field) {
  const EntityCommand *commands = prowl_editor_get_editing(editor)->commands;
  int bits = 0;
  for (int i = 0; commands[i].name; i++)
    if (g_str_equal(commands[i].field, field->name) && arrange_can_run(editor, &commands[i]))
      bits |= 1 << i;
  if (bits)
    add(plan, (FormEntry){FORM_COMMANDS, field, .number = bits});
}

/* Long lists of numbers go last, so that they don't push the rest out of sight. */
static int turn_of(const Field *field) {
  return (field->type == FIELD_LIST) + 2 * (field->type == FIELD_POINTS) +
         3 * (field->type == FIELD_PROPERTIES);
}

static gboolean is_in_form(const Field *field) {
  if (field->type == FIELD_LIST)
    return field->item_label && !(field->flags & FIELD_TABLE);
  return field->label != NULL;
}

static void plan_field(GArray *plan, ProwlEditor *editor, const Field *field, FieldPath path) {
  if (field->section || field->type == FIELD_GROUP || field->type == FIELD_PROPERTIES)
    add(plan, (FormEntry){FORM_HEADING, field, path, 0});
  if (field->type == FIELD_GROUP)
    plan_record(plan, editor, field->record, path, 0);
  else if (field->type == FIELD_LIST)
    plan_list(plan, editor, field, path);
  else if (field->type == FIELD_PROPERTIES)
    add(plan, (FormEntry){FORM_PROPERTIES, field, path, 0});
  else
    add(plan, (FormEntry){FORM_FIELD, field, path, field_row_point_count(editor, &path)});
  plan_commands(plan, editor, field);
}

static void plan_record(GArray *plan, ProwlEditor *editor, const RecordType *type, FieldPath parent,
                        int item) {
  for (int turn = 0; turn < TURNS; turn++)
    for (const Field *field = type->fields; field < type->fields + type->field_count; field++) {
      FieldPath path = field_path_child(parent, item, field->name);
      if (turn_of(field) == turn && is_in_form(field) && inspect_has(editor, &path))
        plan_field(plan, editor, field, path);
    }
}

GArray *form_plan(ProwlEditor *editor) {
  GArray *plan = g_array_new(FALSE, FALSE, sizeof(FormEntry));
  plan_record(plan, editor, &inspect_entity(editor, 0)->kind->type, (FieldPath){0}, 0);
  return plan;
}

gboolean form_entry_equal(const FormEntry *a, const FormEntry *b) {
  for (int i = 0; i < FIELD_PATH_MAX_DEPTH; i++)
    if (a->path.steps[i].item != b->path.steps[i].item)
      return FALSE;
  return a->type == b->type && a->field == b->field && a->number == b->number;
}
