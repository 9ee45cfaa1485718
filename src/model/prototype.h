/* Inheritance. An entity with a type, or a part of a prefab's copy, has a prototype, as a
 * template's instance has in Tiled. It holds every value itself, so that nothing that reads it
 * needs to know.
 *
 * It states a field if its file did, or if the value differs from the prototype's, so any edit
 * makes an override. A field is stated or inherited whole; properties and unknown members go one by
 * one. */
#pragma once

#include "model/entity.h"

/* Whether it takes values from elsewhere, or would if that could be found. */
static inline gboolean entity_is_instance(const Entity *entity) {
  return entity->type_name || entity_is_part(entity);
}

gboolean entity_states(const Entity *entity, const Field *field);
/* A part that takes its type from its prefab doesn't, and follows that. */
gboolean entity_states_type(const Entity *entity);
/* Whether it states a field that it could inherit, or any property. */
gboolean entity_overrides(const Entity *entity, const Field *field);

/* Both take the prototype's value again. With no prototype, that is the default or nothing. */
void entity_revert_field(Entity *entity, const Field *field);
void entity_revert_property(Entity *entity, const char *name);

/* A copy that keeps what it states, and takes the rest from another prototype or, with NULL, from
 * the defaults. `before` is NULL, or the entity before an edit that changed its prototype too: what
 * it inherited then, it inherits still. */
Entity *entity_rebase(const Entity *entity, const Entity *prototype, const Entity *before);

/* Keeps every value, and takes another prototype or none. It then states what differs. */
void entity_compare_with(Entity *entity, const Entity *prototype);
/* Drops its prototype, and every value that isn't marked as stated, as entity_rebase() marks them.
 */
void entity_keep_marked(Entity *entity);

/* Keeps every value, leaves its prefab, and takes another type or none. */
void entity_adopt(Entity *entity, const Entity *type);

/* One that inherits all that it can. */
Entity *entity_new_of_type(const Entity *type);
