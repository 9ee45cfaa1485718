/* How a level is laid out in a Tiled map, so that it comes back the same. Each saved field is a
 * property, named by its path, as in "route.type". What a property can't carry through Tiled is in
 * one more, as JSON in the form of the level file. */
#pragma once

#include "model/entity.h"

#define DIALECT_PREFIX "prowl."
#define DIALECT_MODE DIALECT_PREFIX "mode"
#define DIALECT_WEST DIALECT_PREFIX "west"
#define DIALECT_NORTH DIALECT_PREFIX "north"
#define DIALECT_REST DIALECT_PREFIX "rest"

/* Goes before a designer's own property whose name would mean something else. */
#define DIALECT_ESCAPE "properties."

/* TMX keeps six digits of a coordinate, so it is off by up to this share. */
#define DIALECT_ROUNDING 5.1e-6

/* Whether the object itself holds this field of a kind: as its name, position or shape. */
gboolean dialect_is_built_in(const Kind *kind, const Field *field);

/* The field that a property stands for, or NULL. */
const Field *dialect_find_field(const Kind *kind, const char *name);

/* Whether a field's property is a text that holds JSON. */
gboolean dialect_holds_json(const Field *field);

/* Whether a number survives being printed in this format. */
gboolean dialect_fits_digits(double value, const char *format);

/* Where an entity's object has its origin. */
Vec2 dialect_origin(const Entity *entity);
