#include "edit/inspect.h"

#include "edit/picking.h"
#include "sim/world.h"

int inspect_count(ProwlEditor *editor) {
  return MAX(selection_count(prowl_editor_get_selection(editor)), 1);
}

static int slot_at(ProwlEditor *editor, int index) {
  const Selection *selection = prowl_editor_get_selection(editor);
  return selection_count(selection) ? selection_at(selection, index) : SETTINGS_SLOT;
}

const Entity *inspect_entity(ProwlEditor *editor, int index) {
  return level_get(prowl_editor_get_level(editor), slot_at(editor, index));
}

gboolean inspect_has(ProwlEditor *editor, const FieldPath *path) {
  const Field *first = field_path_find(path, inspect_entity(editor, 0)).field;
  for (int i = 1; first && i < inspect_count(editor); i++) {
    const Field *field = field_path_find(path, inspect_entity(editor, i)).field;
    if (!field || field->type != first->type)
      return FALSE;
  }
  return first != NULL;
}

gboolean inspect_is_default(ProwlEditor *editor, const FieldPath *path) {
  for (int i = 0; i < inspect_count(editor); i++) {
    FieldPlace place = field_path_find(path, inspect_entity(editor, i));
    if (place.record && !record_field_is_default(place.field, place.record))
      return FALSE;
  }
  return TRUE;
}

/* NULL if a list of points is too short. */
static double *part_of(FieldPlace place, int part) {
  if (place.field->type != FIELD_POINTS)
    return (double *)field_at(place.field, place.record) + part;
  Polygon polygon = FIELD_VALUE(Polygon, place.field, place.record);
  return part < 2 * polygon.count ? (double *)polygon.points + part : NULL;
}

double inspect_read(FieldPlace place, int part) {
  if (!place.record)
    return place.field ? place.field->default_value : NAN;
  if (field_is_unset(place.field, place.record))
    return NAN;
  switch (place.field->type) {
  case FIELD_NUMBER:
    return field_get_number(place.field, place.record);
  case FIELD_FLAG:
  case FIELD_CHOICE:
  case FIELD_LINK:
    return FIELD_VALUE(int, place.field, place.record);
  default:
    return part_of(place, part) ? *part_of(place, part) : NAN;
  }
}

gboolean inspect_get_number(ProwlEditor *editor, const FieldPath *path, int part, double *value) {
  *value = inspect_read(field_path_find(path, inspect_entity(editor, 0)), part);
  for (int i = 1; i < inspect_count(editor); i++) {
    double other = inspect_read(field_path_find(path, inspect_entity(editor, i)), part);
    if (other != *value && !(isnan(other) && isnan(*value)))
      return FALSE;
  }
  return TRUE;
}

static const char *read_text(const FieldPath *path, const Entity *entity) {
  FieldPlace place = field_path_find(path, entity);
  const char *text = place.record ? FIELD_VALUE(char *, place.field, place.record) : NULL;
  return text ? text : "";
}

const char *inspect_get_text(ProwlEditor *editor, const FieldPath *path) {
  const char *text = read_text(path, inspect_entity(editor, 0));
  for (int i = 1; i < inspect_count(editor); i++)
    if (!g_str_equal(text, read_text(path, inspect_entity(editor, i))))
      return NULL;
  return text;
}

typedef struct {
  const Level *level;
  int part;
  double number;
  const char *name, *text;
  MemberType member_type;
} Change;

typedef void (*ChangeFunc)(FieldPlace place, const Change *change);

/* A typed position takes the outline along, as a drag does. */
static void carry_outline(Entity *entity, const Entity *before) {
  if (vec2_equal(entity->position, before->position))
    return;
  Transform shift = transform_shift(vec2_sub(entity->position, before->position));
  for (int i = 0; i < entity->points.count; i++)
    entity->points.points[i] = transform_point(&shift, entity->points.points[i]);
}

/* `step_format` has a %s for the field's label. */
static void change_all(ProwlEditor *editor, const FieldPath *path, const char *step_format,
                       ChangeFunc apply, Change change) {
  ProwlDocument *document = prowl_editor_get_document(editor);
  prowl_editor_cancel(editor);
  if (!inspect_has(editor, path))
    return;
  g_autofree char *name = g_strdup_printf(
      step_format, _(field_path_find(path, inspect_entity(editor, 0)).field->label));
  change.level = prowl_editor_get_level(editor);
  prowl_document_begin(document, name);
  for (int i = 0; i < inspect_count(editor); i++) {
    g_autoptr(Entity) before = entity_ref(inspect_entity(editor, i));
    Entity *entity = prowl_document_edit(document, slot_at(editor, i));
    apply(field_path_make(path, entity), &change);
    carry_outline(entity, before);
    if (entity->kind->edited)
      entity->kind->edited(entity, before, change.level);
  }
  prowl_document_commit(document);
}

static void reset(FieldPlace place, const Change *change) {
  if (field_is_stored(place.field) && !(place.field->flags & FIELD_REQUIRED))
    record_reset_field(place.type, place.field, place.record);
}

static void write_box(Box *box, const Change *change) {
  Box edited = box_is_empty(*box) ? level_bounds(change->level) : *box;
  ((double *)&edited)[change->part] = change->number;
  if (box_size(edited).x > 0 && box_size(edited).y > 0)
    *box = edited;
}

static void write_number(FieldPlace place, const Change *change) {
  void *value = field_at(place.field, place.record);
  if (isnan(change->number)) {
    if (place.field->type != FIELD_POINTS) /* one emptied coordinate must not wipe a shape */
      reset(place, change);
    return;
  }
  switch (place.field->type) {
  case FIELD_NUMBER:
    field_set_number(place.field, place.record, change->number);
    break;
  case FIELD_FLAG:
  case FIELD_CHOICE:
  case FIELD_LINK:
    *(int *)value = (int)change->number;
    break;
  case FIELD_RANGE: { /* one end pushes the other */
    Vec2 *range = value;
    *range = change->part ? vec2(MIN(range->x, change->number), change->number)
                          : vec2(change->number, MAX(range->y, change->number));
    break;
  }
  case FIELD_BOX:
    write_box(value, change);
    break;
  default:
    if (part_of(place, change->part))
      *part_of(place, change->part) = change->number;
  }
}

void inspect_write(FieldPlace place, int part, double value) {
  write_number(place, &(Change){.part = part, .number = value});
}

static void write_text(FieldPlace place, const Change *change) {
  field_set_text(place.field, place.record, change->text);
}

static void add_item(FieldPlace place, const Change *change) {
  field_list_insert(place.field, place.record,
                    FIELD_VALUE(RecordList, place.field, place.record).count);
}

static void remove_item(FieldPlace place, const Change *change) {
  if (change->part < FIELD_VALUE(RecordList, place.field, place.record).count)
    field_list_remove(place.field, place.record, change->part);
}

static void write_property(FieldPlace place, const Change *change) {
  if (change->text)
    members_set(field_at(place.field, place.record), change->name, change->member_type,
                change->text);
  else
    members_remove(field_at(place.field, place.record), change->name);
}

static void add_property(FieldPlace place, const Change *change) {
  if (!members_find(FIELD_VALUE(Members, place.field, place.record), change->name))
    write_property(place, change);
}

void inspect_set_number(ProwlEditor *editor, const FieldPath *path, int part, double value) {
  change_all(editor, path, _("Change %s"), write_number, (Change){.part = part, .number = value});
}

void inspect_set_text(ProwlEditor *editor, const FieldPath *path, const char *text) {
  change_all(editor, path, _("Change %s"), write_text, (Change){.text = text});
}

void inspect_reset(ProwlEditor *editor, const FieldPath *path) {
  change_all(editor, path, _("Reset %s"), reset, (Change){0});
}
void inspect_add_item(ProwlEditor *editor, const FieldPath *path) {
  change_all(editor, path, _("Add to %s"), add_item, (Change){0});
}

void inspect_remove_item(ProwlEditor *editor, const FieldPath *path, int item) {
  change_all(editor, path, _("Remove from %s"), remove_item, (Change){.part = item});
}

void inspect_add_property(ProwlEditor *editor, const char *name, MemberType type) {
  static const char *const blanks[] = {
      [MEMBER_TEXT] = "", [MEMBER_NUMBER] = "0", [MEMBER_FLAG] = "false"};
  for (int i = 0; i < inspect_count(editor); i++) {
    const Member *held = members_find(inspect_entity(editor, i)->properties, name);
    if (held && held->type != MEMBER_JSON) {
      type = held->type;
      break;
    }
  }
  change_all(editor, &FIELD_PATH("properties"), _("Add to %s"), add_property,
             (Change){.name = name, .text = blanks[type], .member_type = type});
}

void inspect_set_property(ProwlEditor *editor, const char *name, MemberType type,
                          const char *value) {
  change_all(editor, &FIELD_PATH("properties"), _("Change %s"), write_property,
             (Change){.name = name, .text = value, .member_type = type});
}

gboolean inspect_can_adjust(ProwlEditor *editor, const Adjustment *adjustment) {
  for (int i = 0; i < inspect_count(editor); i++)
    if (!adjustment->applies(inspect_entity(editor, i)))
      return FALSE;
  return TRUE;
}

gboolean inspect_get_derived(ProwlEditor *editor, const DerivedValue *derived, double *value) {
  const Level *level = prowl_editor_get_level(editor);
  *value = derived->get(inspect_entity(editor, 0), level);
  for (int i = 1; i < inspect_count(editor); i++)
    if (derived->get(inspect_entity(editor, i), level) != *value)
      return FALSE;
  return TRUE;
}

gboolean inspect_set_derived(ProwlEditor *editor, const DerivedValue *derived,
                             const Adjustment *adjustment, double value, GError **error) {
  ProwlDocument *document = prowl_editor_get_document(editor);
  g_autofree char *name = g_strdup_printf(_("Change %s"), _(derived->label));
  prowl_editor_begin(editor, name);
  for (int i = 0; i < inspect_count(editor); i++) {
    Entity *entity = prowl_document_edit(document, slot_at(editor, i));
    if (!adjustment->applies(entity) ||
        adjustment->solve(entity, prowl_editor_get_level(editor), value, error))
      continue;
    g_autofree char *title = entity_title(entity);
    if (inspect_count(editor) > 1)
      g_prefix_error(error, "%s: ", title);
    prowl_document_cancel(document);
    return FALSE;
  }
  prowl_document_commit(document);
  return TRUE;
}

typedef struct {
  Tool tool;
  FieldPath path;
  const Kind *kind;
} LinkTool;

static const char *link_hint(const Tool *tool) {
  return _("Click one of the highlighted things to link to it · Esc cancels");
}

/* What is locked may be linked to, but not what is hidden. */
static int pick_target(const Tool *tool, Vec2 place) {
  g_autoptr(GArray) slots = pick_all(tool->editor, place, ((const LinkTool *)tool)->kind);
  for (guint i = 0; i < slots->len; i++) {
    int slot = g_array_index(slots, int, i);
    if (!prowl_editor_is_hidden(tool->editor,
                                level_get(prowl_editor_get_level(tool->editor), slot)))
      return slot;
  }
  return NO_SLOT;
}

static void link_hover(Tool *tool, const Pointer *pointer) {
  prowl_editor_get_sketch(tool->editor)->hovered_slot = pick_target(tool, pointer->place);
}

static void link_click(Tool *tool, const Pointer *pointer) {
  ProwlEditor *editor = tool->editor;
  const Entity *target =
      level_get(prowl_editor_get_level(editor), pick_target(tool, pointer->place));
  if (!target)
    return;
  inspect_set_number(editor, &((LinkTool *)tool)->path, 0, target->id);
  prowl_editor_rest_tool(editor);
}

static const ToolClass link_class = {sizeof(LinkTool), link_hint, link_hover, .click = link_click};
static const ToolInfo link_info = {"link", 0, &link_class, .label = N_("Link")};

void inspect_pick_link(ProwlEditor *editor, const FieldPath *path) {
  FieldPlace place = field_path_find(path, inspect_entity(editor, 0));
  if (!place.record)
    return;
  const Kind *kind = mode_find_linked_kind(prowl_editor_get_level(editor)->mode,
                                           place.field->link_kind(place.record));
  prowl_editor_set_filter(editor, kind, FILTER_HIDDEN, FALSE);
  LinkTool *tool = (LinkTool *)prowl_editor_use_tool(editor, &link_info);
  tool->path = *path;
  tool->kind = kind;
}

const Kind *inspect_picked_kind(ProwlEditor *editor) {
  const Tool *tool = prowl_editor_get_tool(editor);
  return tool->info == &link_info ? ((const LinkTool *)tool)->kind : NULL;
}
