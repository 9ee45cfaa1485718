/* Types. A type is an entity with no id and no place, whose `type_name` is its own name and which
 * has `traits`. A list of them is a GPtrArray in order of name that never changes; NULL is empty.
 */
#pragma once

#include "model/entity.h"

/* With the entity's values, but for its place, its name and its links. With NULL traits it has the
 * entity's, if any. */
Entity *type_new_from(const Entity *entity, const char *name, const TypeTraits *traits);
/* Gives a type that nothing shares yet other traits, and a default for each field that lacks one.
 */
void type_set_traits(Entity *type, const TypeTraits *traits);
/* Whether a field belongs to one entity in one level, so that no type should have a value for it.
 */
gboolean type_excludes_field(const Field *field);
/* Whether its value has links, which keep it with the entity too. */
gboolean field_has_links(const Field *field, const Entity *entity);
gboolean type_equal(const Entity *a, const Entity *b);

static inline int types_count(const GPtrArray *types) {
  return types ? (int)types->len : 0;
}
static inline const Entity *types_at(const GPtrArray *types, int index) {
  return types->pdata[index];
}
const Entity *types_find(const GPtrArray *types, const char *name);
gboolean types_equal(const GPtrArray *a, const GPtrArray *b);

/* Each replaces a list by another. A type takes the place of any with its name. */
void types_put(GPtrArray **types, const Entity *type);
void types_remove(GPtrArray **types, const char *name);
