/* Registers the class ProwlNative with Godot. */
#include "methods.h"

#include <stdlib.h>

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

typedef struct {
  Godot godot;
  void *library;
  StringName name, parent;
} Extension;

static void *create(void *data, bool notify) {
  Extension *extension = data;
  Native *native = malloc(sizeof *native);
  if (!native)
    abort();
  *native = (Native){.godot = &extension->godot};
  void *object = extension->godot.classdb_construct_object2(&extension->parent);
  extension->godot.object_set_instance(object, &extension->name, native);
  return object;
}

static void destroy(void *data, void *instance) {
  Native *native = instance;
  prowl_game_close(native->game);
  free(native);
}

static void dispatch(void *data, void *instance, const Variant *const *args, int64_t count,
                     Variant *result, CallError *error) {
  const Method *method = data;
  Native *native = instance;
  if (!native->game && !method->needs_no_game) {
    error->code = CALL_INSTANCE_IS_NULL;
    return;
  }
  /* Ours may be larger than Godot's, so Godot copies it. */
  Variant value = method->run(&(Call){native, args, count});
  native->godot->variant_new_copy(result, &value);
  native->godot->variant_destroy(&value);
}

static void initialize(void *data, int32_t level) {
  if (level != LEVEL_SCENE)
    return;
  Extension *extension = data;
  const Godot *godot = &extension->godot;
  extension->name = name_new(godot, "ProwlNative");
  extension->parent = name_new(godot, "RefCounted");
  godot->classdb_register_extension_class4(
      extension->library, &extension->name, &extension->parent,
      &(ClassInfo){.is_exposed = true, .create = create, .destroy = destroy, .data = extension});

  /* A zeroed text is an empty one. */
  const String empty = {0};
  const PropertyInfo any = {
      .name = &empty, .class_name = &empty, .hint_string = &empty, .usage = USAGE_NIL_IS_VARIANT};
  for (const Method *method = native_methods; method->name; method++) {
    StringName name = name_new(godot, method->name);
    MethodInfo info = {.name = &name,
                       .data = (void *)method,
                       .call = dispatch,
                       .flags = METHOD_NORMAL | METHOD_VARARG,
                       .has_result = true,
                       .result = &any};
    godot->classdb_register_extension_class_method(extension->library, &extension->name, &info);
    name_clear(godot, &name);
  }
}

static void deinitialize(void *data, int32_t level) {
  if (level != LEVEL_SCENE)
    return;
  Extension *extension = data;
  extension->godot.classdb_unregister_extension_class(extension->library, &extension->name);
  name_clear(&extension->godot, &extension->name);
  name_clear(&extension->godot, &extension->parent);
  free(extension);
}

EXPORTED bool prowl_godot_init(GetProcAddress find, void *library, Initialization *initialization);

bool prowl_godot_init(GetProcAddress find, void *library, Initialization *initialization) {
  Godot godot;
  bool has_all = true;
#define FIND(result, name, ...)                                                                    \
  godot.name = (result(*)(__VA_ARGS__))find(#name);                                                \
  has_all &= godot.name != NULL;
  GODOT_FUNCTIONS(FIND)
  Extension *extension = has_all ? malloc(sizeof *extension) : NULL;
  if (!extension)
    return false;
  *extension = (Extension){.godot = godot, .library = library};
  *initialization = (Initialization){LEVEL_SCENE, extension, initialize, deinitialize};
  return true;
}
