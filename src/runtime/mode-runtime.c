#include "runtime/mode-runtime.h"

#define DECLARE(name) extern const ModeRuntime name##_runtime;
PROWL_MODES(DECLARE)

#define ROW(name) {#name, &name##_runtime},
static const struct {
  const char *name;
  const ModeRuntime *runtime;
} modes[] = {PROWL_MODES(ROW)};

const ModeRuntime *mode_runtime_find(const char *mode) {
  for (int i = 0; i < COUNT_OF(modes); i++)
    if (strcmp(modes[i].name, mode) == 0)
      return modes[i].runtime;
  return NULL;
}
