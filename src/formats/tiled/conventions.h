/* How a level is laid out in a Tiled map, so that it comes back the same. Each saved field is a
 * property, named by its path, as in "route.type". What a property can't carry through Tiled is in
 * one more, as JSON in the form of the level file. */
#pragma once

#include "model/entity.h"

#define RESERVED_PREFIX "prowl."
#define MODE_PROPERTY RESERVED_PREFIX "mode"
#define WEST_PROPERTY RESERVED_PREFIX "west"
#define NORTH_PROPERTY RESERVED_PREFIX "north"
#define REST_PROPERTY RESERVED_PREFIX "rest"
#define TYPES_PROPERTY RESERVED_PREFIX "types"

/* It names an entity's type only in a map that has types. In any other it is the designer's own. */
#define TYPE_PROPERTY "type"

/* Goes before a designer's own property whose name would mean something else. */
#define ESCAPE_PREFIX "properties."

/* TMX keeps six digits of a coordinate, so it is off by up to this share. */
#define TMX_ROUNDING 5.1e-6

/* Whether the object itself holds this field of a kind: as its name, position or shape. */
gboolean tiled_field_is_built_in(const Kind *kind, const Field *field);

/* The field that a property stands for, or NULL. */
const Field *tiled_find_field(const Kind *kind, const char *name);

/* Whether a field's property is a text that holds JSON. */
gboolean tiled_field_holds_json(const Field *field);

/* Whether a number survives being printed in this format. */
gboolean tiled_number_fits(double value, const char *format);

/* Where an entity's object has its origin. */
Vec2 tiled_entity_origin(const Entity *entity);
