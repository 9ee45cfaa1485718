/* The little of Godot's GDExtension interface that the add-on uses, as of Godot 4.4. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Godot's own values. A Variant has room for that of a double-precision build. */
typedef struct {
  uint64_t opaque[5];
} Variant;
typedef struct {
  void *opaque;
} String, StringName;

typedef enum {
  TYPE_NIL,
  TYPE_BOOL,
  TYPE_INT,
  TYPE_FLOAT,
  TYPE_STRING,
  TYPE_VECTOR2,
  TYPE_STRING_NAME = 21,
  TYPE_PACKED_BYTE_ARRAY = 29,
  TYPE_PACKED_VECTOR2_ARRAY = 35
} VariantType;

enum {
  LEVEL_SCENE = 2,
  METHOD_NORMAL = 1,
  METHOD_VARARG = 16,
  USAGE_NIL_IS_VARIANT = 1 << 17,
  CALL_INSTANCE_IS_NULL = 5
};

typedef struct {
  int32_t code, argument, expected;
} CallError;

typedef struct {
  VariantType type;
  const StringName *name, *class_name;
  uint32_t hint;
  const String *hint_string;
  uint32_t usage;
} PropertyInfo;

typedef struct {
  const StringName *name;
  void *data;
  void (*call)(void *data, void *instance, const Variant *const *args, int64_t count,
               Variant *result, CallError *error);
  void *pointer_call;
  uint32_t flags;
  bool has_result;
  const PropertyInfo *result;
  int32_t result_metadata;
  uint32_t argument_count;
  void *arguments, *argument_metadata;
  uint32_t default_count;
  void *defaults;
} MethodInfo;

typedef struct {
  bool is_virtual, is_abstract, is_exposed, is_runtime;
  const String *icon_path;
  void *property_and_object_hooks[11];
  void *(*create)(void *data, bool notify);
  void (*destroy)(void *data, void *instance);
  void *reload_and_virtual_hooks[4];
  void *data;
} ClassInfo;

typedef struct {
  int32_t minimum_level;
  void *data;
  void (*initialize)(void *data, int32_t level);
  void (*deinitialize)(void *data, int32_t level);
} Initialization;

typedef void (*GodotFunction)(void);
typedef GodotFunction (*GetProcAddress)(const char *name);
typedef void (*VariantMaker)(Variant *result, const void *value);
typedef void *(*VariantOpener)(const Variant *variant);
typedef void (*Destructor)(void *value);

/* Each is asked for by its name. */
#define GODOT_FUNCTIONS(X)                                                                         \
  X(VariantMaker, get_variant_from_type_constructor, VariantType type)                             \
  X(VariantOpener, variant_get_ptr_internal_getter, VariantType type)                              \
  X(Destructor, variant_get_ptr_destructor, VariantType type)                                      \
  X(VariantType, variant_get_type, const Variant *self)                                            \
  X(void, variant_construct, VariantType type, Variant *result, const Variant *const *args,        \
    int32_t count, CallError *error)                                                               \
  X(void, variant_call, const Variant *self, const StringName *method, const Variant *const *args, \
    int64_t count, Variant *result, CallError *error)                                              \
  X(void, variant_set_named, const Variant *self, const StringName *name, const Variant *value,    \
    bool *is_valid)                                                                                \
  X(void, variant_set_indexed, Variant *self, int64_t index, const Variant *value, bool *is_valid, \
    bool *is_outside)                                                                              \
  X(void, variant_new_copy, Variant *result, const Variant *source)                                \
  X(void, variant_destroy, Variant *self)                                                          \
  X(void, string_new_with_utf8_chars, String *result, const char *text)                            \
  X(void, string_name_new_with_latin1_chars, StringName *result, const char *text, bool is_static) \
  X(void *, packed_byte_array_operator_index, void *self, int64_t index)                           \
  X(void *, classdb_construct_object2, const StringName *name)                                     \
  X(void, object_set_instance, void *object, const StringName *name, void *instance)               \
  X(void, classdb_register_extension_class4, void *library, const StringName *name,                \
    const StringName *parent, const ClassInfo *info)                                               \
  X(void, classdb_register_extension_class_method, void *library, const StringName *name,          \
    const MethodInfo *info)                                                                        \
  X(void, classdb_unregister_extension_class, void *library, const StringName *name)

typedef struct {
#define DECLARE(result, name, ...) result (*name)(__VA_ARGS__);
  GODOT_FUNCTIONS(DECLARE)
#undef DECLARE
} Godot;
