#include "edit/type-fields.h"

#include "edit/instance.h"
#include "edit/own-value.h"
#include "edit/type-step.h"
#include "model/types.h"

typedef struct {
  ProwlEditor *editor;
  const Entity *type;
  const OwnField *old; /* NULL if the field is new */
  const char *old_name;
  OwnField *field; /* in the new traits */
} Migration;

static const Field *list_field(void) {
  return record_type_find(&type_traits_type, "fields");
}

static int index_of(const TypeTraits *traits, const OwnField *field) {
  return (int)(field - type_traits_field(traits, 0));
}

/* NULL if it has none of its own. */
static const Member *stated_value(const Entity *entity, const char *name) {
  const Member *value = members_find(entity->properties, name);
  return value && !value->is_inherited ? value : NULL;
}

/* `use` is NULL for the type itself. */
static char *describe_holder(const Migration *self, const TypeUse *use) {
  if (!use)
    return g_strdup(self->type->type_name);
  ProwlProject *project = prowl_editor_get_project(self->editor);
  g_autofree char *title = entity_title(use->entity);
  return project ? g_strdup_printf("%s (%s)", title, prowl_project_get_path(project, use->document))
                 : g_steal_pointer(&title);
}

static gboolean offers(const OwnField *field, const char *choice) {
  return field->choices && g_strv_contains((const char *const *)field->choices, choice);
}

static gboolean keeps_sort(const Migration *self) {
  return self->old && self->old->type == self->field->type;
}

static gboolean can_hold(const Migration *self, const Member *value, gboolean is_default) {
  OwnField *field = self->field;
  if (keeps_sort(self)) /* so a value that was wrong before may stay wrong */
    return field->type != OWN_CHOICE || !offers(self->old, value->value) ||
           offers(field, value->value);
  MemberType type = MEMBER_JSON;
  g_autofree char *converted = own_value_convert(value, field, &type);
  if (!converted || (field->type == OWN_LINK && is_default && type == MEMBER_NUMBER))
    return FALSE;
  if (field->type != OWN_CHOICE || !*converted)
    return TRUE;
  field_add_name(record_type_find(&own_field_type, "choices"), field, converted);
  return offers(field, converted);
}

static gboolean check_value(const Migration *self, const TypeUse *use, GError **error) {
  const Entity *entity = use ? use->entity : self->type;
  const Member *value = stated_value(entity, self->old_name);
  const char *name = self->field->name;
  gboolean clashes = !g_str_equal(name, self->old_name) && stated_value(entity, name);
  if (!clashes && (!value || can_hold(self, value, !use)))
    return TRUE;
  g_autofree char *holder = describe_holder(self, use);
  if (clashes)
    return type_refuse(error,
                       g_strdup_printf(_("%s has a property named “%s” already"), holder, name));
  g_autofree char *text = own_value_to_text(value, ", ");
  return type_refuse(
      error, g_strdup_printf(_("%s has the value “%s”, which the field could no longer hold"),
                             holder, text));
}

static void move_value(const Migration *self, Entity *entity) {
  const Member *value = stated_value(entity, self->old_name);
  if (!value)
    return;
  MemberType type = value->type;
  g_autofree char *converted =
      keeps_sort(self) ? g_strdup(value->value) : own_value_convert(value, self->field, &type);
  members_remove(&entity->properties, self->old_name);
  if (converted)
    members_set(&entity->properties, self->field->name, type, converted);
}

static gboolean check_field(const Migration *self, const OwnField *field, GError **error) {
  if (!field->name || !*field->name)
    return type_refuse(error, g_strdup(_("A field needs a name")));
  const OwnField *namesake = type_traits_find_field(self->type->traits, field->name);
  if (namesake && namesake != self->old)
    return type_refuse(error,
                       g_strdup_printf(_("There is a field named “%s” already"), field->name));
  if (!self->old && type_traits_field_count(self->type->traits) >= LIMIT_TYPE_FIELDS)
    return type_refuse(
        error, g_strdup_printf(_("A type can’t have more than %d fields"), LIMIT_TYPE_FIELDS));
  return type_check_uses(self->editor, self->type, error);
}

static OwnField *put_field(TypeTraits *traits, int index, const OwnField *field) {
  OwnField *put = index < traits->fields.count ? field_list_item(list_field(), traits, index)
                                               : field_list_insert(list_field(), traits, index);
  const Field *choices = record_type_find(&own_field_type, "choices");
  field_set_text(record_type_find(&own_field_type, "name"), put, field->name);
  put->type = field->type;
  record_reset_field(&own_field_type, choices, put);
  for (char **choice = field->choices; field->type == OWN_CHOICE && choice && *choice; choice++)
    field_add_name(choices, put, *choice);
  return put;
}

gboolean type_set_field(ProwlEditor *editor, const char *type_name, const char *former,
                        const OwnField *field, GError **error) {
  prowl_editor_cancel(editor);
  g_autoptr(Entity) type = entity_ref(level_find_type(prowl_editor_get_level(editor), type_name));
  g_return_val_if_fail(type, FALSE);
  Migration self = {
      .editor = editor, .type = type, .old = type_traits_find_field(type->traits, former)};
  if (!check_field(&self, field, error))
    return FALSE;
  g_autoptr(TypeTraits) traits = type_traits_copy(type->traits);
  g_autoptr(GArray) uses = type_list_uses(editor, type);
  self.field =
      put_field(traits, self.old ? index_of(type->traits, self.old) : traits->fields.count, field);
  self.old_name = self.old ? self.old->name : self.field->name;
  if (record_equal(&type_traits_type, traits, type->traits))
    return TRUE;
  if (!check_value(&self, NULL, error))
    return FALSE;
  for (guint i = 0; i < uses->len; i++)
    if (!check_value(&self, &g_array_index(uses, TypeUse, i), error))
      return FALSE;

  g_autofree char *name =
      g_strdup_printf(self.old ? _("Change the Field %s") : _("Add the Field %s"), self.old_name);
  TypeStep step = type_step_begin(editor, type, name);
  for (guint i = 0; i < uses->len; i++) {
    const TypeUse *use = &g_array_index(uses, TypeUse, i);
    Entity *entity = type_step_edit(&step, use->document, use->slot);
    if (field->type != OWN_LINK)
      instance_pin_links(entity, self.old_name);
    move_value(&self, entity);
  }
  g_autoptr(Entity) changed = entity_copy(type);
  move_value(&self, changed);
  type_set_traits(changed, traits);
  types_put(step.types, changed);
  type_step_commit(&step);
  return TRUE;
}

gboolean type_remove_field(ProwlEditor *editor, const char *type_name, const char *name,
                           GError **error) {
  prowl_editor_cancel(editor);
  g_autoptr(Entity) type = entity_ref(level_find_type(prowl_editor_get_level(editor), type_name));
  const OwnField *field = type ? type_traits_find_field(type->traits, name) : NULL;
  g_return_val_if_fail(field, FALSE);
  if (!type_check_uses(editor, type, error))
    return FALSE;
  g_autoptr(TypeTraits) traits = type_traits_copy(type->traits);
  g_autoptr(Entity) changed = entity_copy(type);
  g_autoptr(GArray) uses = type_list_uses(editor, type);
  g_autofree char *title = g_strdup_printf(_("Remove the Field %s"), name);
  field_list_remove(list_field(), traits, index_of(type->traits, field));
  type_set_traits(changed, traits);
  TypeStep step = type_step_begin(editor, type, title);
  for (guint i = 0; field->type == OWN_LINK && i < uses->len; i++) {
    const TypeUse *use = &g_array_index(uses, TypeUse, i);
    instance_pin_links(type_step_edit(&step, use->document, use->slot), field->name);
  }
  types_put(step.types, changed);
  type_step_commit(&step);
  return TRUE;
}
