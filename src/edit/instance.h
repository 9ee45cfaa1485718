/* What the commands on types do to one entity, inside a transaction. */
#pragma once

#include "model/level.h"

/* It takes the type's values, but keeps its place, name, route and links. */
void instance_take_type(Entity *entity, const Entity *type);
/* It keeps every value, and has another type or none. `former` is the type that it had, or NULL. A
 * part stays in its prefab's copy. */
void instance_keep_values(Entity *entity, const Entity *former, const Entity *type);
/* Makes a part state whatever a type has a value for. */
void instance_pin_values(Entity *part, const Entity *type);
void instance_rename_type(Entity *entity, const char *name);
/* Makes a part state the ids in its own link fields, which only its type maps to its copy. With a
 * name, only that field's. */
void instance_pin_links(Entity *part, const char *name);

/* Whether a field can be inherited at all. An instance's place and links are simply its own. */
gboolean instance_inherits_field(const Entity *entity, const Field *field);
gboolean instance_overrides_field(const Entity *entity, const Field *field);
gboolean instance_overrides_property(const Entity *entity, const char *name);
/* Of each of those. */
gboolean instance_has_overrides(const Entity *entity);
void instance_revert_all(Entity *entity);

/* It inherits again whatever has just been given the inherited value. */
void instance_settle(Entity *entity, const Entity *before);
