/* The member "types" of a project or a level: an object with a type under each name. */
#pragma once

#include <json-glib/json-glib.h>

#include "model/mode.h"

#define TYPES_MEMBER "types"

/* `node` may be NULL. With no `mode`, as in a project, a type may be of any mode's kind. */
gboolean types_read(JsonNode *node, const Mode *mode, GPtrArray **types, GError **error);
/* The object alone, with a line for each type. */
void types_write(GString *out, const GPtrArray *types);
