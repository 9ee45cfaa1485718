/* Between C's values and Godot's. A Variant that is returned is the caller's. */
#pragma once

#include "godot.h"

#include <prowl/prowl.h>

StringName name_new(const Godot *godot, const char *text);
void name_clear(const Godot *godot, StringName *name);

Variant variant_from_flag(const Godot *godot, bool flag);
Variant variant_from_int(const Godot *godot, int64_t whole);
Variant variant_from_real(const Godot *godot, double real);
Variant variant_from_text(const Godot *godot, const char *text);
Variant variant_from_point(const Godot *godot, ProwlVec2 point);
Variant variant_from_points(const Godot *godot, const ProwlVec2 *points, int count);

/* Of a bool, an int or a float. Anything else is 0. */
double variant_number(const Godot *godot, const Variant *variant);

typedef struct {
  void *data;
  size_t size;
} Bytes;

/* A PackedByteArray's own, to read or to write. Anything else has none. */
Bytes variant_bytes(const Godot *godot, const Variant *variant);

/* Sets an object's property, and takes the value. */
void variant_give(const Godot *godot, const Variant *object, const char *property, Variant value);
