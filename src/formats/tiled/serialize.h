/* Writing an entity as Tiled's typed properties and the rest. See conventions.h. */
#pragma once

#include "model/entity.h"

/* Whether a text comes back from TMX as it went in. */
gboolean tiled_text_is_safe(const char *text);

/* Appends a property to a list that may be empty so far. `value` is JSON. */
void tiled_append_property(GString *properties, const char *name, const char *type,
                           const char *value);

typedef struct {
  gboolean with_id, with_geometry; /* in the rest, since the object won't keep them */
  gboolean with_types;             /* its map has some */
} SerializeOptions;

/* Appends its properties, the rest among them. TRUE if the rest holds a designer's own data. */
gboolean tiled_serialize_entity(GString *properties, const Entity *entity,
                                SerializeOptions options);
void tiled_serialize_types(GString *properties, const GPtrArray *types);
