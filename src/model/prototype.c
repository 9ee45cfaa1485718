#include "model/prototype.h"

static gboolean has_stated(Members members) {
  for (int i = 0; i < members.count; i++)
    if (!members.items[i].is_inherited)
      return TRUE;
  return FALSE;
}

static gboolean is_always_stated(const Entity *entity, const Field *field) {
  if (field->flags & FIELD_ORIGIN && (field->type != FIELD_TEXT || !entity_is_part(entity)))
    return !record_field_is_default(field, entity);
  return field->flags & FIELD_REQUIRED && !entity_is_part(entity) && !entity->lacks_kind;
}

gboolean entity_states(const Entity *entity, const Field *field) {
  if (field->type == FIELD_PROPERTIES)
    return has_stated(FIELD_VALUE(Members, field, entity));
  if (!field_is_stored(field))
    return FALSE;
  if (is_always_stated(entity, field) || record_is_spelled_out(&entity->kind->type, field, entity))
    return TRUE;
  return entity->prototype ? !record_field_equal(field, entity, entity->prototype)
                           : !record_field_is_default(field, entity);
}

gboolean entity_states_type(const Entity *entity) {
  return entity_states(entity, record_type_find(&entity->kind->type, "type"));
}

gboolean entity_overrides(const Entity *entity, const Field *field) {
  return entity->prototype && !is_always_stated(entity, field) && entity_states(entity, field);
}

static Members properties_of(const Entity *prototype) {
  return prototype ? prototype->properties : (Members){0};
}
static Members unknown_of(const Entity *prototype) {
  return prototype ? prototype->record.unknown : (Members){0};
}

void entity_revert_field(Entity *entity, const Field *field) {
  record_reset_field(&entity->kind->type, field, entity);
  if (field->type == FIELD_PROPERTIES)
    members_inherit(&entity->properties, properties_of(entity->prototype));
  else if (entity->prototype)
    record_copy_field(field, entity, entity->prototype);
}

void entity_revert_property(Entity *entity, const char *name) {
  members_remove(&entity->properties, name);
  members_inherit(&entity->properties, properties_of(entity->prototype));
}

static void set_prototype(Entity *entity, const Entity *prototype) {
  G_GNUC_UNUSED g_autoptr(Entity) former = entity->prototype;
  G_GNUC_UNUSED g_autoptr(TypeTraits) traits = entity->traits;
  entity->prototype = entity_ref(prototype);
  entity->traits = type_traits_ref(prototype ? prototype->traits : NULL);
}

/* A part that was dragged with its copy is where the new prototype is, but for rounding. */
static gboolean has_followed(const Entity *before, const Entity *prototype, const Field *field) {
  return before && prototype && before->prototype && before->kind == prototype->kind &&
         !entity_states(before, field) && !record_field_equal(field, before->prototype, prototype);
}

Entity *entity_rebase(const Entity *entity, const Entity *prototype, const Entity *before) {
  const RecordType *type = &entity->kind->type;
  g_assert(!prototype || prototype->kind == entity->kind);
  Entity *copy = entity_copy(entity);
  set_prototype(copy, prototype);
  FOR_STORED_FIELDS (field, type) {
    if (field->type == FIELD_PROPERTIES)
      members_inherit(&copy->properties, properties_of(prototype));
    else if (is_always_stated(entity, field))
      continue;
    /* Marked, since the new prototype may happen to have the same value. */
    else if (record_is_spelled_out(type, field, entity) ||
             (entity_states(entity, field) && !has_followed(before, prototype, field)))
      record_mark_spelled_out(type, field, copy);
    else
      entity_revert_field(copy, field);
  }
  members_inherit(&copy->record.unknown, unknown_of(prototype));
  return copy;
}

void entity_compare_with(Entity *entity, const Entity *prototype) {
  entity->record.spelled_out = 0;
  members_compare(&entity->properties, properties_of(prototype));
  members_compare(&entity->record.unknown, unknown_of(prototype));
  set_prototype(entity, prototype);
}

void entity_keep_marked(Entity *entity) {
  const RecordType *type = &entity->kind->type;
  set_prototype(entity, NULL);
  FOR_STORED_FIELDS (field, type)
    if (field->type != FIELD_PROPERTIES && !is_always_stated(entity, field) &&
        !record_is_spelled_out(type, field, entity))
      record_reset_field(type, field, entity);
}

void entity_adopt(Entity *entity, const Entity *type) {
  FOR_STORED_FIELDS (field, &entity->kind->type)
    if (field->flags & FIELD_ORIGIN)
      record_reset_field(&entity->kind->type, field, entity);
  entity->type_name = type ? g_strdup(type->type_name) : NULL;
  entity->lacks_kind = FALSE;
  entity_compare_with(entity, type);
}

Entity *entity_new_of_type(const Entity *type) {
  g_autoptr(Entity) blank = entity_new(type->kind);
  blank->type_name = g_strdup(type->type_name);
  return entity_rebase(blank, type, NULL);
}
