#include "app/inspector/form.h"

#include "app/inspector/field-row.h"
#include "edit/arrange.h"
#include "edit/type-commands.h"
#include "model/prefab-copy.h"
#include "model/types.h"

/* More than this would take too long to build, and to scroll through. */
enum { MAX_ITEMS = 64 };

/* Long lists of numbers go last, so that they don't push the rest out of sight. */
typedef enum { RANK_TOP, RANK_HEADED, RANK_LIST, RANK_POINTS, RANK_PROPERTIES, RANK_COUNT } Rank;

static void add(GArray *entries, FormEntry entry) {
  g_array_append_val(entries, entry);
}

static void list_record_entries(GArray *entries, ProwlEditor *editor, const RecordType *type,
                                FieldPath parent, int item);

static void list_item_entries(GArray *entries, ProwlEditor *editor, const Field *field,
                              FieldPath path) {
  int count = MAX_ITEMS;
  for (int i = 0; i < inspect_count(editor); i++) {
    FieldPlace place = field_path_find(&path, inspect_entity(editor, i));
    count = MIN(count, field_item_count(place.field, place.record));
  }
  for (int item = 0; item < count; item++) {
    add(entries, (FormEntry){.type = FORM_ITEM, .field = field, .path = path, .number = item});
    list_record_entries(entries, editor, field->record, path, item);
  }
  if (!field->item_count)
    add(entries, (FormEntry){.type = FORM_ADD_ITEM, .field = field, .path = path});
}

static void list_command_entries(GArray *entries, ProwlEditor *editor, const Field *field) {
  const EntityCommand *commands = prowl_editor_get_editing(editor)->commands;
  int bits = 0;
  for (int i = 0; commands[i].name; i++)
    if (g_strcmp0(commands[i].field, field->name) == 0 && arrange_can_run(editor, &commands[i]))
      bits |= 1 << i;
  if (bits && !inspect_is_type(editor))
    add(entries, (FormEntry){.type = FORM_COMMANDS, .field = field, .number = bits});
}

/* Tags and the group come late in a file, but belong under none of the headings. */
static Rank rank_of(const Field *field, gboolean follows_heading) {
  switch (field->type) {
  case FIELD_LIST:
    return RANK_LIST;
  case FIELD_POINTS:
    return RANK_POINTS;
  case FIELD_PROPERTIES:
    return RANK_PROPERTIES;
  default:
    return follows_heading && field->type != FIELD_NAMES && !(field->flags & FIELD_EDITOR_ONLY)
               ? RANK_HEADED
               : RANK_TOP;
  }
}

static gboolean is_in_form(ProwlEditor *editor, const Field *field, int depth) {
  if (inspect_is_type(editor) &&
      (depth == 1 ? type_excludes_field(field) : field->type == FIELD_LINK))
    return FALSE;
  if (field->type == FIELD_LIST)
    return field->item_label && !(field->flags & FIELD_TABLE);
  return field->label != NULL;
}

static gboolean all_have_own_field(ProwlEditor *editor, const OwnField *field) {
  for (int i = 1; i < inspect_count(editor); i++) {
    const OwnField *other = type_traits_find_field(inspect_entity(editor, i)->traits, field->name);
    if (!other || !record_equal(&own_field_type, field, other))
      return FALSE;
  }
  return TRUE;
}

static void list_own_entries(GArray *entries, ProwlEditor *editor) {
  const TypeTraits *traits = inspect_entity(editor, 0)->traits;
  guint before = entries->len;
  for (int i = 0; i < type_traits_field_count(traits); i++) {
    const OwnField *field = type_traits_field(traits, i);
    if (!all_have_own_field(editor, field))
      continue;
    if (entries->len == before)
      add(entries, (FormEntry){.type = FORM_OWN_HEADING});
    add(entries, (FormEntry){.type = FORM_OWN_FIELD,
                             .number = field->type,
                             .name = g_intern_string(field->name)});
  }
}

/* A list that can be overridden needs somewhere to show it. */
static gboolean has_heading(ProwlEditor *editor, const Field *field, int depth) {
  return field->section || field->type == FIELD_GROUP || field->type == FIELD_PROPERTIES ||
         (field->type == FIELD_LIST && depth == 1 && inspect_entity(editor, 0)->prototype);
}

static void list_field_entries(GArray *entries, ProwlEditor *editor, const Field *field,
                               FieldPath path) {
  if (field->type == FIELD_PROPERTIES && !inspect_is_type(editor))
    list_own_entries(entries, editor);
  if (has_heading(editor, field, path.depth))
    add(entries, (FormEntry){.type = FORM_HEADING, .field = field, .path = path});
  if (field->type == FIELD_GROUP)
    list_record_entries(entries, editor, field->record, path, 0);
  else if (field->type == FIELD_LIST)
    list_item_entries(entries, editor, field, path);
  else if (field->type == FIELD_PROPERTIES)
    add(entries, (FormEntry){.type = FORM_PROPERTIES, .field = field, .path = path});
  else
    add(entries, (FormEntry){.type = FORM_FIELD,
                             .field = field,
                             .path = path,
                             .number = field_row_point_count(editor, &path)});
  const DerivedValue *derived = prowl_editor_get_editing(editor)->derived;
  if (derived && g_str_equal(derived->field, field->name) &&
      inspect_can_adjust(editor, derived->adjustments))
    add(entries, (FormEntry){.type = FORM_DERIVED, .field = field});
  list_command_entries(entries, editor, field);
}

static void list_record_entries(GArray *entries, ProwlEditor *editor, const RecordType *type,
                                FieldPath parent, int item) {
  for (Rank rank = 0; rank < RANK_COUNT; rank++) {
    gboolean follows_heading = FALSE;
    for (const Field *field = type->fields; field < type->fields + type->field_count; field++) {
      FieldPath path = field_path_child(parent, item, field->name);
      follows_heading = follows_heading || field->section || field->type == FIELD_GROUP;
      if (rank_of(field, follows_heading) == rank && is_in_form(editor, field, path.depth) &&
          inspect_has(editor, &path))
        list_field_entries(entries, editor, field, path);
    }
  }
}

static void list_origin_entries(GArray *entries, ProwlEditor *editor) {
  const Entity *first = inspect_entity(editor, 0);
  gboolean is_one_copy = entity_copy_id(first) != NO_ENTITY;
  gboolean takes_type = kind_can_have_type(first->kind) && !inspect_is_type(editor);
  for (int i = 1; i < inspect_count(editor); i++) {
    is_one_copy = is_one_copy && entity_copy_id(inspect_entity(editor, i)) == entity_copy_id(first);
    takes_type = takes_type && inspect_entity(editor, i)->kind == first->kind;
  }
  if (is_one_copy)
    add(entries, (FormEntry){.type = FORM_PREFAB});
  if (takes_type)
    add(entries, (FormEntry){.type = FORM_TYPE});
}

GArray *form_list_entries(ProwlEditor *editor) {
  GArray *entries = g_array_new(FALSE, FALSE, sizeof(FormEntry));
  list_origin_entries(entries, editor);
  list_record_entries(entries, editor, &inspect_entity(editor, 0)->kind->type, (FieldPath){0}, 0);
  return entries;
}

gboolean form_entry_equal(const FormEntry *a, const FormEntry *b) {
  for (int i = 0; i < FIELD_PATH_MAX_DEPTH; i++)
    if (a->path.steps[i].item != b->path.steps[i].item)
      return FALSE;
  return a->type == b->type && a->field == b->field && a->number == b->number && a->name == b->name;
}
