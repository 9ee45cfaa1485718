#include "edit/instance.h"

#include "model/prototype.h"
#include "model/types.h"

static const Field *type_field(const Entity *entity) {
  return record_type_find(&entity->kind->type, "type");
}

static void state(Entity *entity, const Field *field) {
  record_mark_spelled_out(&entity->kind->type, field, entity);
}

static void state_property(Entity *entity, const Member *member) {
  members_set(&entity->properties, member->name, member->type, member->value);
}

void instance_rename_type(Entity *entity, const char *name) {
  field_set_text(type_field(entity), entity, name);
  entity->lacks_kind = FALSE;
  if (entity_is_part(entity))
    state(entity, type_field(entity));
}

static gboolean is_own_to_keep(const Entity *entity, const Field *field) {
  gboolean is_drawn = entity->kind->route && field->type == FIELD_GROUP;
  return type_excludes_field(field) || field_has_links(field, entity) ||
         (is_drawn && !record_field_is_default(field, entity) &&
          (!entity->prototype || entity_states(entity, field)));
}

static gboolean is_own_link(const Entity *entity, const Member *member) {
  const OwnField *field = type_traits_find_field(entity->traits, member->name);
  return field && field->type == OWN_LINK && member->type == MEMBER_NUMBER;
}

/* Its own properties stay, but for those to which the type gives a value. */
static void take_properties(Entity *entity, const Entity *type) {
  for (int i = 0; i < type->properties.count; i++) {
    const Member *given = &type->properties.items[i];
    const Member *own = members_find(entity->properties, given->name);
    if (own && !given->is_inherited && !is_own_link(entity, own))
      members_remove(&entity->properties, given->name);
  }
  members_inherit(&entity->properties, type->properties);
}

/* A part lies under its prefab's overrides too, so resolving gives it its values. */
void instance_take_type(Entity *entity, const Entity *type) {
  gboolean is_part = entity_is_part(entity);
  FOR_STORED_FIELDS (field, &entity->kind->type) {
    if (field->type == FIELD_PROPERTIES)
      take_properties(entity, type);
    else if (is_own_to_keep(entity, field))
      continue;
    else if (is_part)
      entity_revert_field(entity, field);
    else
      record_copy_field(field, entity, type);
  }
  if (is_part)
    instance_rename_type(entity, type->type_name);
  else
    entity_adopt(entity, type);
}

/* A dormant part holds none of those values yet. */
void instance_pin_values(Entity *part, const Entity *type) {
  FOR_STORED_FIELDS (field, &part->kind->type) {
    if (field->flags & FIELD_ORIGIN || field->type == FIELD_PROPERTIES ||
        record_field_is_default(field, type) || entity_states(part, field))
      continue;
    if (!part->prototype)
      record_copy_field(field, part, type);
    state(part, field);
  }
  for (int i = 0; i < type->properties.count; i++) {
    const Member *own = members_find(part->properties, type->properties.items[i].name);
    state_property(part, own ? own : &type->properties.items[i]);
  }
}

void instance_keep_values(Entity *entity, const Entity *former, const Entity *type) {
  if (!entity_is_part(entity)) {
    entity_adopt(entity, type);
    return;
  }
  if (former)
    instance_pin_values(entity, former);
  instance_rename_type(entity, type ? type->type_name : NULL);
}

void instance_pin_links(Entity *part, const char *name) {
  for (int i = 0; i < part->properties.count; i++) {
    Member *member = &part->properties.items[i];
    if (is_own_link(part, member) && (!name || g_str_equal(name, member->name)))
      member->is_inherited = FALSE;
  }
}

gboolean instance_inherits_field(const Entity *entity, const Field *field) {
  return entity->prototype && field_is_stored(field) &&
         (entity_is_part(entity) || !type_excludes_field(field));
}

gboolean instance_overrides_field(const Entity *entity, const Field *field) {
  return instance_inherits_field(entity, field) && entity_overrides(entity, field);
}

gboolean instance_overrides_property(const Entity *entity, const char *name) {
  const Member *own = members_find(entity->properties, name);
  return own && !own->is_inherited && entity->prototype &&
         (entity_is_part(entity) ||
          (members_find(entity->prototype->properties, name) && !is_own_link(entity, own)));
}

gboolean instance_has_overrides(const Entity *entity) {
  FOR_STORED_FIELDS (field, &entity->kind->type)
    if (field->type != FIELD_PROPERTIES && instance_overrides_field(entity, field))
      return TRUE;
  for (int i = 0; i < entity->properties.count; i++)
    if (instance_overrides_property(entity, entity->properties.items[i].name))
      return TRUE;
  return FALSE;
}

void instance_revert_all(Entity *entity) {
  g_autoptr(Entity) before = entity_copy(entity);
  FOR_STORED_FIELDS (field, &entity->kind->type)
    if (field->type != FIELD_PROPERTIES && instance_overrides_field(before, field))
      entity_revert_field(entity, field);
  for (int i = 0; i < before->properties.count; i++)
    if (instance_overrides_property(before, before->properties.items[i].name))
      entity_revert_property(entity, before->properties.items[i].name);
}

static gboolean is_same_value(const Member *a, const Member *b) {
  return a && b && a->type == b->type && g_str_equal(a->value, b->value);
}

void instance_settle(Entity *entity, const Entity *before) {
  if (!entity->prototype)
    return;
  FOR_STORED_FIELDS (field, &entity->kind->type)
    if (field->type != FIELD_PROPERTIES && !record_field_equal(field, entity, before) &&
        record_field_equal(field, entity, entity->prototype))
      record_unmark_spelled_out(&entity->kind->type, field, entity);
  for (int i = 0; i < entity->properties.count; i++) {
    Member *own = &entity->properties.items[i];
    const Member *old = members_find(before->properties, own->name);
    if (is_same_value(own, members_find(entity->prototype->properties, own->name)) &&
        (!is_same_value(own, old) || old->is_inherited))
      own->is_inherited = TRUE;
  }
}
