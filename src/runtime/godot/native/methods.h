/* The methods of ProwlNative: libprowl's functions, which prowl_game.gd gives their types. */
#pragma once

#include "variant.h"

typedef struct {
  const Godot *godot;
  ProwlGame *game; /* NULL until one is opened */
} Native;

typedef struct {
  Native *native;
  const Variant *const *args;
  int64_t count;
} Call;

typedef struct {
  const char *name;
  Variant (*run)(const Call *call);
  bool needs_no_game;
} Method;

/* The last has no name. */
extern const Method native_methods[];
