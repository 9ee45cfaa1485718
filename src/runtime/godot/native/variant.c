#include "variant.h"

StringName name_new(const Godot *godot, const char *text) {
  StringName name;
  godot->string_name_new_with_latin1_chars(&name, text, false);
  return name;
}

void name_clear(const Godot *godot, StringName *name) {
  godot->variant_get_ptr_destructor(TYPE_STRING_NAME)(name);
}

static Variant wrap(const Godot *godot, VariantType type, const void *value) {
  Variant variant = {0};
  godot->get_variant_from_type_constructor(type)(&variant, value);
  return variant;
}

Variant variant_from_flag(const Godot *godot, bool flag) {
  return wrap(godot, TYPE_BOOL, &flag);
}

Variant variant_from_int(const Godot *godot, int64_t whole) {
  return wrap(godot, TYPE_INT, &whole);
}

Variant variant_from_real(const Godot *godot, double real) {
  return wrap(godot, TYPE_FLOAT, &real);
}

Variant variant_from_text(const Godot *godot, const char *text) {
  String string;
  godot->string_new_with_utf8_chars(&string, text);
  Variant variant = wrap(godot, TYPE_STRING, &string);
  godot->variant_get_ptr_destructor(TYPE_STRING)(&string);
  return variant;
}

/* Through the constructor, which knows how wide this build's reals are. Numbers and vectors own
 * nothing, so they need no destroying. */
Variant variant_from_point(const Godot *godot, ProwlVec2 point) {
  Variant x = variant_from_real(godot, point.x);
  Variant y = variant_from_real(godot, point.y);
  Variant vector = {0};
  godot->variant_construct(TYPE_VECTOR2, &vector, (const Variant *[]){&x, &y}, 2, &(CallError){0});
  return vector;
}

/* For a method that takes one argument or none, and gives a number. */
static double call(const Godot *godot, const Variant *self, const char *method,
                   const Variant *argument) {
  StringName name = name_new(godot, method);
  Variant result = {0};
  godot->variant_call(self, &name, &argument, argument ? 1 : 0, &result, &(CallError){0});
  name_clear(godot, &name);
  return variant_number(godot, &result);
}

Variant variant_from_points(const Godot *godot, const ProwlVec2 *points, int count) {
  Variant array = {0};
  Variant size = variant_from_int(godot, count);
  godot->variant_construct(TYPE_PACKED_VECTOR2_ARRAY, &array, NULL, 0, &(CallError){0});
  call(godot, &array, "resize", &size);
  for (int i = 0; i < count; i++) {
    Variant point = variant_from_point(godot, points[i]);
    godot->variant_set_indexed(&array, i, &point, &(bool){false}, &(bool){false});
  }
  return array;
}

double variant_number(const Godot *godot, const Variant *variant) {
  VariantType type = godot->variant_get_type(variant);
  if (type < TYPE_BOOL || type > TYPE_FLOAT)
    return 0;
  const void *value = godot->variant_get_ptr_internal_getter(type)(variant);
  if (type == TYPE_BOOL)
    return *(const bool *)value;
  return type == TYPE_INT ? (double)*(const int64_t *)value : *(const double *)value;
}

Bytes variant_bytes(const Godot *godot, const Variant *variant) {
  if (godot->variant_get_type(variant) != TYPE_PACKED_BYTE_ARRAY)
    return (Bytes){0};
  size_t size = (size_t)call(godot, variant, "size", NULL);
  void *array = godot->variant_get_ptr_internal_getter(TYPE_PACKED_BYTE_ARRAY)(variant);
  return (Bytes){size ? godot->packed_byte_array_operator_index(array, 0) : NULL, size};
}

void variant_give(const Godot *godot, const Variant *object, const char *property, Variant value) {
  StringName name = name_new(godot, property);
  godot->variant_set_named(object, &name, &value, &(bool){false});
  name_clear(godot, &name);
  godot->variant_destroy(&value);
}
