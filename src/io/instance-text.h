/* Reading and writing an entity that inherits. Its file has only what it states. */
#pragma once

#include <json-glib/json-glib.h>

#include "model/entity.h"

/* After its members are read. A null overrides an inherited value with none, where a field can have
 * none. Anywhere else it is as if the member were left out. */
void instance_read_nulls(Entity *instance, JsonObject *object);

/* Appends the members, each after a comma. */
void instance_write_members(GString *out, const Entity *instance);
