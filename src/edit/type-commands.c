#include "edit/type-commands.h"

#include "edit/instance.h"
#include "edit/type-step.h"
#include "model/prefab-copy.h"
#include "model/prototype.h"
#include "model/resolve.h"
#include "model/types.h"

gboolean kind_can_have_type(const Kind *kind) {
  return kind->shape != SHAPE_NONE && !kind->is_editor_only;
}

/* A reference, since the step may let go of it. */
static Entity *find_type(ProwlEditor *editor, const char *name) {
  prowl_editor_cancel(editor);
  return entity_ref(level_find_type(prowl_editor_get_level(editor), name));
}

/* A part has its prefab's type even where the level has its own of that name. */
static const Entity *type_of(const Level *level, const Entity *entity) {
  const Entity *type = level_type_of(level, entity);
  return entity->traits && (!type || type->traits != entity->traits)
             ? types_find(level->library.types, entity->type_name)
             : type;
}

/* No level that is to see the type may have one of that name. `type` is NULL for a new one. */
static gboolean check_name(ProwlEditor *editor, const Entity *type, const char *name,
                           GError **error) {
  g_autoptr(GPtrArray) documents = type_list_documents(editor, type);
  if (!*name)
    return type_refuse(error, g_strdup(_("A type needs a name")));
  for (guint i = 0; i < documents->len; i++)
    if (level_find_type(prowl_document_get_level(documents->pdata[i]), name))
      return type_refuse(error, g_strdup_printf(_("There is a type named “%s” already"), name));
  return TRUE;
}

static gboolean check_new(ProwlEditor *editor, const char *name, GError **error) {
  const Level *level = prowl_editor_get_level(editor);
  const GPtrArray *types =
      type_is_local(editor, NULL) ? level_settings(level)->entity.types : level->library.types;
  if (types_count(types) >= LIMIT_MEMBERS)
    return type_refuse(error,
                       g_strdup_printf(_("There can’t be more than %d types"), LIMIT_MEMBERS));
  return check_name(editor, NULL, name, error);
}

static TypeStep begin(ProwlEditor *editor, const Entity *type, const char *format,
                      const char *name) {
  g_autofree char *title = g_strdup_printf(format, name);
  return type_step_begin(editor, type, title);
}

/* A thing that stands somewhere gets the colour that the fewest types of its kind have. Walls and
 * floors keep theirs, which say what they are made of. */
static Entity *new_type(ProwlEditor *editor, const Entity *source, const char *name) {
  static const Hue hues[] = {HUE_TEAL, HUE_PURPLE, HUE_GREEN, HUE_BROWN,
                             HUE_GOLD, HUE_ORANGE, HUE_BLUE,  HUE_RED};
  g_autoptr(TypeTraits) traits =
      source->traits ? type_traits_copy(source->traits) : type_traits_new();
  g_autoptr(GPtrArray) others = level_list_types(prowl_editor_get_level(editor));
  int fewest = G_MAXINT;
  for (int i = 0; source->kind->shape == SHAPE_POINT && i < COUNT_OF(hues); i++) {
    int count = hues[i] == source->kind->hue;
    for (int other = 0; other < types_count(others); other++)
      count += types_at(others, other)->kind == source->kind &&
               entity_hue(types_at(others, other)) == hues[i];
    if (count < fewest)
      traits->look.colour = hues[i];
    fewest = MIN(fewest, count);
  }
  return type_new_from(source, name, traits);
}

gboolean type_create(ProwlEditor *editor, const Kind *kind, const char *name, GError **error) {
  g_return_val_if_fail(kind_can_have_type(kind), FALSE);
  if (!check_new(editor, name, error))
    return FALSE;
  g_autoptr(Entity) blank = entity_new(kind);
  g_autoptr(Entity) type = new_type(editor, blank, name);
  TypeStep step = begin(editor, NULL, _("Make the Type %s"), name);
  types_put(step.types, type);
  type_step_commit(&step);
  return TRUE;
}

gboolean type_make(ProwlEditor *editor, int slot, const char *name, GError **error) {
  prowl_editor_cancel(editor);
  const Level *level = prowl_editor_get_level(editor);
  const Entity *source = level_get(level, slot);
  g_return_val_if_fail(source && kind_can_have_type(source->kind), FALSE);
  if (entity_is_unresolved(source, level))
    return type_refuse(error, entity_describe_unresolved(source, level));
  if (!check_new(editor, name, error))
    return FALSE;
  g_autoptr(Entity) type = new_type(editor, source, name);
  const Entity *former = type_of(level, source);
  TypeStep step = begin(editor, NULL, _("Make the Type %s"), name);
  instance_keep_values(type_step_edit(&step, prowl_editor_get_document(editor), slot), former,
                       type);
  types_put(step.types, type);
  type_step_commit(&step);
  return TRUE;
}

static void replace(ProwlEditor *editor, const Entity *type, const Entity *changed,
                    const char *name) {
  if (type_equal(type, changed))
    return;
  TypeStep step = type_step_begin(editor, type, name);
  types_put(step.types, changed);
  type_step_commit(&step);
}

void type_set_values(ProwlEditor *editor, const char *name, const Entity *values,
                     const char *step) {
  g_autoptr(Entity) type = find_type(editor, name);
  g_return_if_fail(type && type->kind == values->kind);
  g_autoptr(Entity) changed = entity_copy(type);
  FOR_STORED_FIELDS (field, &type->kind->type)
    if (!type_excludes_field(field) && !record_field_equal(field, type, values)) {
      record_reset_field(&type->kind->type, field, changed);
      record_copy_field(field, changed, values);
    }
  type_set_traits(changed, type->traits);
  replace(editor, type, changed, step);
}

void type_set_look(ProwlEditor *editor, const char *name, const Field *field, int choice) {
  g_autoptr(Entity) type = find_type(editor, name);
  g_return_if_fail(type);
  g_autoptr(Entity) changed = entity_copy(type);
  g_autoptr(TypeTraits) traits = type_traits_copy(type->traits);
  g_autofree char *step = g_strdup_printf(_("Change %s"), _(field->label));
  FIELD_VALUE(int, field, &traits->look) = choice;
  type_set_traits(changed, traits);
  replace(editor, type, changed, step);
}

gboolean type_rename(ProwlEditor *editor, const char *name, const char *new_name, GError **error) {
  g_autoptr(Entity) type = find_type(editor, name);
  g_return_val_if_fail(type, FALSE);
  if (g_str_equal(name, new_name))
    return TRUE;
  if (!type_check_uses(editor, type, error) || !check_name(editor, type, new_name, error))
    return FALSE;
  g_autoptr(Entity) renamed = entity_copy(type);
  g_autoptr(GArray) uses = type_list_uses(editor, type);
  instance_rename_type(renamed, new_name);
  TypeStep step = begin(editor, type, _("Rename the Type %s"), name);
  for (guint i = 0; i < uses->len; i++) {
    const TypeUse *use = &g_array_index(uses, TypeUse, i);
    if (entity_states_type(use->entity))
      instance_rename_type(type_step_edit(&step, use->document, use->slot), new_name);
  }
  types_remove(step.types, type->type_name);
  types_put(step.types, renamed);
  type_step_commit(&step);
  return TRUE;
}

/* The prefab's entity that a part follows. NULL for any other entity. */
static const Entity *find_original(ProwlDocument *document, const Entity *part) {
  const Level *level = prowl_document_get_level(document);
  const PrefabCopy *copy =
      entity_as_copy(level_get(level, prowl_document_find(document, part->prefab_copy)));
  const Level *prefab = copy ? level_find_prefab(level, copy->prefab) : NULL;
  for (int slot = FIRST_ENTITY_SLOT; prefab && slot < level_slot_count(prefab); slot++)
    if (level_get(prefab, slot) && level_get(prefab, slot)->id == part->prefab_part)
      return level_get(prefab, slot);
  return NULL;
}

/* A part that has been given another type lies under what its original states. Without the deleted
 * type, that is whatever differs from the defaults. */
static void pin_retyped_part(Entity *part, const Entity *original, const Entity *type) {
  instance_pin_values(part, type);
  FOR_STORED_FIELDS (field, &part->kind->type)
    if (field->type != FIELD_PROPERTIES && instance_overrides_field(original, field) &&
        record_field_is_default(field, original))
      record_mark_spelled_out(&part->kind->type, field, part);
}

static void pin_retyped_parts(const TypeStep *step, const Entity *type) {
  g_autoptr(GPtrArray) documents = type_list_documents(step->editor, type);
  for (guint i = 0; i < documents->len; i++) {
    ProwlDocument *document = documents->pdata[i];
    LEVEL_FOR_EACH (slot, prowl_document_get_level(document), type->kind) {
      const Entity *part = level_get(prowl_document_get_level(document), slot);
      const Entity *original = part->traits != type->traits ? find_original(document, part) : NULL;
      if (original && original->traits == type->traits)
        pin_retyped_part(type_step_edit(step, document, slot), original, type);
    }
  }
}

gboolean type_delete(ProwlEditor *editor, const char *name, GError **error) {
  g_autoptr(Entity) type = find_type(editor, name);
  g_return_val_if_fail(type, FALSE);
  if (!type_check_uses(editor, type, error))
    return FALSE;
  g_autoptr(GArray) uses = type_list_uses(editor, type);
  TypeStep step = begin(editor, type, _("Delete the Type %s"), name);
  pin_retyped_parts(&step, type);
  for (guint i = 0; i < uses->len; i++) {
    const TypeUse *use = &g_array_index(uses, TypeUse, i);
    gboolean is_stated = entity_states_type(use->entity);
    Entity *entity = type_step_edit(&step, use->document, use->slot);
    if (is_stated)
      instance_keep_values(entity, type, NULL);
    else
      instance_pin_links(entity, NULL);
  }
  types_remove(step.types, type->type_name);
  type_step_commit(&step);
  return TRUE;
}

gboolean type_push(ProwlEditor *editor, int slot, const Field *field, const char *property,
                   GError **error) {
  prowl_editor_cancel(editor);
  const Entity *source = level_get(prowl_editor_get_level(editor), slot);
  g_autoptr(Entity) type = entity_ref(level_type_of(prowl_editor_get_level(editor), source));
  const Member *value = property ? members_find(source->properties, property) : NULL;
  const OwnField *own = type_traits_find_field(source->traits, property);
  g_return_val_if_fail(type && !entity_is_part(source) && (value || field), FALSE);
  if (value ? own && own->type == OWN_LINK
            : type_excludes_field(field) || field_has_links(field, source))
    return type_refuse(error, g_strdup(_("A type can’t link to something in one level. A trigger "
                                         "in a type can act on a tag.")));
  g_autoptr(Entity) changed = entity_copy(type);
  TypeStep step = begin(editor, type, _("Push %s to the Type"), value ? property : _(field->label));
  Entity *entity = type_step_edit(&step, prowl_editor_get_document(editor), slot);
  if (value) {
    members_set(&changed->properties, property, value->type, value->value);
    entity_revert_property(entity, property);
  } else {
    record_copy_field(field, changed, source);
    entity_revert_field(entity, field);
  }
  types_put(step.types, changed);
  type_step_commit(&step);
  return TRUE;
}

void type_give_selection(ProwlEditor *editor, const char *name) {
  ProwlDocument *document = prowl_editor_get_document(editor);
  const Level *level = prowl_editor_get_level(editor);
  g_autoptr(Entity) type = find_type(editor, name);
  g_return_if_fail(type || !name);
  prowl_document_begin(document, _("Change Type"));
  SELECTION_FOR_EACH (slot, prowl_editor_get_selection(editor)) {
    const Entity *entity = level_get(level, slot);
    const Entity *former = type_of(level, entity);
    if (g_strcmp0(entity->type_name, name) == 0 || (type && type->kind != entity->kind))
      continue;
    if (!type)
      instance_keep_values(prowl_document_edit(document, slot), former, NULL);
    else if (entity_is_unresolved(entity, level)) /* what it states is all that is known of it */
      instance_rename_type(prowl_document_edit(document, slot), name);
    else
      instance_take_type(prowl_document_edit(document, slot), type);
  }
  prowl_document_commit(document);
}

void type_revert_selection(ProwlEditor *editor) {
  ProwlDocument *document = prowl_editor_get_document(editor);
  prowl_editor_begin(editor, _("Revert All Overrides"));
  SELECTION_FOR_EACH (slot, prowl_editor_get_selection(editor))
    if (instance_has_overrides(level_get(prowl_editor_get_level(editor), slot)))
      instance_revert_all(prowl_document_edit(document, slot));
  prowl_document_commit(document);
}

TypeCount type_count_instances(ProwlEditor *editor, const Entity *type) {
  ProwlProject *project = prowl_editor_get_project(editor);
  g_autoptr(GArray) uses = type_list_uses(editor, type);
  TypeCount count = {0};
  ProwlDocument *last = NULL;
  for (guint i = 0; i < uses->len; i++) {
    const TypeUse *use = &g_array_index(uses, TypeUse, i);
    if (!use->entity->traits)
      continue;
    count.instances++;
    if (use->document != last)
      ++*(project && prowl_project_get_prefab(project, use->document) ? &count.prefabs
                                                                      : &count.levels);
    last = use->document;
  }
  return count;
}
