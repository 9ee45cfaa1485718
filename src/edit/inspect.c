#include "edit/inspect.h"

#include "edit/instance.h"
#include "edit/picking.h"
#include "edit/prefab-commands.h"
#include "edit/type-commands.h"
#include "model/prefab-copy.h"
#include "model/prototype.h"
#include "sim/world.h"

/* The slot of a prefab's copy, if only that and its parts are selected. */
static int whole_copy_slot(ProwlEditor *editor) {
  const Selection *selection = prowl_editor_get_selection(editor);
  const Level *level = prowl_editor_get_level(editor);
  const Entity *first =
      selection_count(selection) ? level_get(level, selection_at(selection, 0)) : NULL;
  gint32 id = first ? entity_copy_id(first) : NO_ENTITY;
  int copy = id == NO_ENTITY ? NO_SLOT : prowl_document_find(prowl_editor_get_document(editor), id);
  if (copy == NO_SLOT || !selection_has(selection, copy))
    return NO_SLOT;
  /* From the end, where a stranger would most likely be. */
  for (int i = selection_count(selection) - 1; i > 0; i--) {
    const Entity *entity = level_get(level, selection_at(selection, i));
    if (entity && entity_copy_id(entity) != id)
      return NO_SLOT;
  }
  return copy;
}

int inspect_count(ProwlEditor *editor) {
  return whole_copy_slot(editor) != NO_SLOT
             ? 1
             : MAX(selection_count(prowl_editor_get_selection(editor)), 1);
}

int inspect_slot(ProwlEditor *editor, int index) {
  const Selection *selection = prowl_editor_get_selection(editor);
  int copy = index == 0 ? whole_copy_slot(editor) : NO_SLOT;
  if (copy != NO_SLOT)
    return copy;
  return selection_count(selection) ? selection_at(selection, index) : SETTINGS_SLOT;
}

const Entity *inspect_entity(ProwlEditor *editor, int index) {
  return level_get(prowl_editor_get_level(editor), inspect_slot(editor, index));
}

gboolean inspect_is_type(ProwlEditor *editor) {
  return inspect_entity(editor, 0)->traits && !inspect_entity(editor, 0)->type_name;
}

static const char *linked_kind_name(FieldPlace place) {
  return place.field->type == FIELD_LINK && place.record ? place.field->link_kind(place.record)
                                                         : NULL;
}

gboolean inspect_has(ProwlEditor *editor, const FieldPath *path) {
  FieldPlace first = field_path_find(path, inspect_entity(editor, 0));
  for (int i = 1; first.field && i < inspect_count(editor); i++) {
    FieldPlace other = field_path_find(path, inspect_entity(editor, i));
    if (!other.field || other.field->type != first.field->type ||
        g_strcmp0(linked_kind_name(other), linked_kind_name(first)) != 0)
      return FALSE;
  }
  return first.field != NULL;
}

gboolean inspect_offers(ProwlEditor *editor, const FieldPath *path, int choice) {
  for (int i = 0; i < inspect_count(editor); i++) {
    const Field *field = field_path_find(path, inspect_entity(editor, i)).field;
    for (int earlier = 0; earlier <= choice; earlier++)
      if (!field->choices[earlier].name)
        return FALSE;
    if (field->offered && !(field->offered & 1U << choice))
      return FALSE;
  }
  return TRUE;
}

static int compare_names(gconstpointer a, gconstpointer b) {
  return g_utf8_collate(((const NameCount *)a)->name, ((const NameCount *)b)->name);
}

static gboolean is_repeat(char *const *names, char *const *name) {
  while (!g_str_equal(*names, *name))
    names++;
  return names != name;
}

GArray *inspect_list_names(ProwlEditor *editor, const FieldPath *path) {
  GArray *counts = g_array_new(FALSE, FALSE, sizeof(NameCount));
  g_autoptr(GHashTable) numbers = g_hash_table_new(g_str_hash, g_str_equal); /* from 1 */
  for (int i = 0; i < inspect_count(editor); i++) {
    FieldPlace place = field_path_find(path, inspect_entity(editor, i));
    GStrv names = FIELD_VALUE(GStrv, place.field, place.record);
    for (char **name = names; name && *name; name++) {
      if (!g_hash_table_contains(numbers, *name)) {
        g_array_append_vals(counts, &(NameCount){.name = *name}, 1);
        g_hash_table_insert(numbers, *name, GUINT_TO_POINTER(counts->len));
      }
      guint number = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, *name));
      g_array_index(counts, NameCount, number - 1).count += !is_repeat(names, name);
    }
  }
  g_array_sort(counts, compare_names);
  return counts;
}

/* The record in its prototype that has the same field, or NULL. */
static const void *inherited_record(const Entity *entity, const FieldPath *path) {
  const Field *top = record_type_find(&entity->kind->type, path->steps[0].name);
  return instance_inherits_field(entity, top) ? field_path_find(path, entity->prototype).record
                                              : NULL;
}

gboolean inspect_is_default(ProwlEditor *editor, const FieldPath *path) {
  for (int i = 0; i < inspect_count(editor); i++) {
    FieldPlace place = field_path_find(path, inspect_entity(editor, i));
    const void *inherited = inherited_record(inspect_entity(editor, i), path);
    if (place.record && field_is_stored(place.field) &&
        !(inherited ? record_field_equal(place.field, place.record, inherited)
                    : record_field_is_default(place.field, place.record)))
      return FALSE;
  }
  return TRUE;
}

gboolean inspect_is_overridden(ProwlEditor *editor, const char *field, const char *property) {
  for (int i = 0; i < inspect_count(editor); i++) {
    const Entity *entity = inspect_entity(editor, i);
    const Field *found = field ? record_type_find(&entity->kind->type, field) : NULL;
    if (found ? instance_overrides_field(entity, found)
              : property && instance_overrides_property(entity, property))
      return TRUE;
  }
  return FALSE;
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
  const void *inherited; /* see inherited_record() */
  gboolean is_nested;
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
  change.is_nested = path->depth > 1;
  prowl_document_begin(document, name);
  for (int i = 0; i < inspect_count(editor); i++) {
    g_autoptr(Entity) before = entity_ref(inspect_entity(editor, i));
    Entity *entity = prowl_document_edit(document, inspect_slot(editor, i));
    change.inherited = inherited_record(before, path);
    apply(field_path_make(path, entity), &change);
    carry_outline(entity, before);
    if (entity->kind->edited)
      entity->kind->edited(entity, before, change.level);
    instance_settle(entity, before);
  }
  prowl_document_commit(document);
}

static void reset(FieldPlace place, const Change *change) {
  if (!field_is_stored(place.field) || place.field->flags & FIELD_REQUIRED)
    return;
  record_reset_field(place.type, place.field, place.record);
  if (!change->inherited)
    return;
  record_copy_field(place.field, place.record, change->inherited);
  /* So that a group can become equal to its prototype's again. */
  if (change->is_nested && record_is_spelled_out(place.type, place.field, change->inherited))
    record_mark_spelled_out(place.type, place.field, place.record);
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
    gboolean may_be_unset = place.field->type == FIELD_LINK || isnan(place.field->default_value);
    if (place.field->type != FIELD_POINTS) /* one emptied coordinate must not wipe a shape */
      reset(place, may_be_unset ? &(Change){0} : change);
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
  /* A space at its end would keep it from matching, and not show. */
  g_autofree char *tag = place.field->flags & FIELD_TAG ? g_strdup(change->text) : NULL;
  field_set_text(place.field, place.record, tag ? g_strstrip(tag) : change->text);
}

static void add_name(FieldPlace place, const Change *change) {
  field_add_name(place.field, place.record, change->name);
}

static void add_names(FieldPlace place, const Change *change) {
  g_auto(GStrv) names = g_strsplit(change->text, ",", -1);
  for (char **name = names; *name; name++)
    if (*g_strstrip(*name))
      field_add_name(place.field, place.record, *name);
}

static void remove_name(FieldPlace place, const Change *change) {
  field_remove_name(place.field, place.record, change->name);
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

void inspect_add_names(ProwlEditor *editor, const FieldPath *path, const char *text) {
  change_all(editor, path, _("Add to %s"), add_names, (Change){.text = text});
}

void inspect_add_name(ProwlEditor *editor, const FieldPath *path, const char *name) {
  change_all(editor, path, _("Add to %s"), add_name, (Change){.name = name});
}

void inspect_remove_name(ProwlEditor *editor, const FieldPath *path, const char *name) {
  change_all(editor, path, _("Remove from %s"), remove_name, (Change){.name = name});
}

void inspect_reset(ProwlEditor *editor, const FieldPath *path) {
  change_all(editor, path, _("Reset %s"), reset, (Change){0});
}

void inspect_revert(ProwlEditor *editor, const char *field, const char *property) {
  ProwlDocument *document = prowl_editor_get_document(editor);
  const Field *first =
      field ? record_type_find(&inspect_entity(editor, 0)->kind->type, field) : NULL;
  g_autofree char *name = g_strdup_printf(_("Revert %s"), !first         ? property
                                                          : first->label ? _(first->label)
                                                                         : _("Type"));
  prowl_editor_begin(editor, name);
  for (int i = 0; i < inspect_count(editor); i++) {
    const Entity *entity = inspect_entity(editor, i);
    const Field *found = field ? record_type_find(&entity->kind->type, field) : NULL;
    if (found && instance_overrides_field(entity, found))
      entity_revert_field(prowl_document_edit(document, inspect_slot(editor, i)), found);
    else if (property && instance_overrides_property(entity, property))
      entity_revert_property(prowl_document_edit(document, inspect_slot(editor, i)), property);
  }
  prowl_document_commit(document);
}

gboolean inspect_push(ProwlEditor *editor, const char *field, const char *property,
                      GError **error) {
  const Entity *entity = inspect_entity(editor, 0);
  return (entity_is_part(entity) ? prefab_push : type_push)(
      editor, inspect_slot(editor, 0),
      record_type_find(&entity->kind->type, field ? field : "properties"), property, error);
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
    Entity *entity = prowl_document_edit(document, inspect_slot(editor, i));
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
  const char *own_field; /* interned; if it isn't NULL, there is no path */
} LinkTool;

static const char *link_hint(const Tool *tool) {
  return _("Click one of the highlighted things to link to it · Esc cancels");
}

/* The outline may have changed the selection since the picking began. */
static gboolean link_wants(const Tool *tool, const Entity *entity) {
  if (((const LinkTool *)tool)->own_field)
    return !entity->kind->is_editor_only;
  FieldPlace place =
      field_path_find(&((const LinkTool *)tool)->path, inspect_entity(tool->editor, 0));
  return place.record && kind_suits_link(entity->kind, place.field, place.record);
}

static void link_click(Tool *tool, const Pointer *pointer) {
  ProwlEditor *editor = tool->editor;
  const Entity *target =
      level_get(prowl_editor_get_level(editor), pick_wanted(editor, pointer->place));
  if (!target)
    return;
  const LinkTool *self = (LinkTool *)tool;
  if (self->own_field)
    inspect_set_own_link(editor, self->own_field, target->id);
  else
    inspect_set_number(editor, &self->path, 0, target->id);
  prowl_editor_rest_tool(editor);
}

static LinkTool *use_link_tool(ProwlEditor *editor) {
  static const ToolClass class = {.size = sizeof(LinkTool),
                                  .hint = link_hint,
                                  .hover = pick_hover_wanted,
                                  .click = link_click,
                                  .wants = link_wants};
  static const ToolInfo info = {.name = "link", .class = &class, .label = N_("Link")};
  return (LinkTool *)prowl_editor_use_tool(editor, &info);
}

void inspect_pick_own_link(ProwlEditor *editor, const char *name) {
  use_link_tool(editor)->own_field = g_intern_string(name);
}

void inspect_set_own_link(ProwlEditor *editor, const char *name, double id) {
  g_autofree char *value = isnan(id) ? g_strdup("null") : g_strdup_printf("%d", (int)id);
  for (int i = 0; i < inspect_count(editor); i++)
    if (!type_traits_find_field(inspect_entity(editor, i)->traits, name))
      return; /* the selection has changed since the picking began */
  inspect_set_property(editor, name, isnan(id) ? MEMBER_JSON : MEMBER_NUMBER, value);
}

void inspect_pick_link(ProwlEditor *editor, const FieldPath *path) {
  FieldPlace place = field_path_find(path, inspect_entity(editor, 0));
  if (!place.record)
    return;
  for (const Kind *const *kind = prowl_editor_get_level(editor)->mode->kinds; *kind; kind++)
    if (kind_suits_link(*kind, place.field, place.record))
      prowl_editor_set_filter(editor, *kind, FILTER_HIDDEN, FALSE);
  use_link_tool(editor)->path = *path;
}
