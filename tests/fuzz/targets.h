/* What each fuzzer does with an input. A target aborts if the input shows a fault. */
#pragma once

#include <glib.h>

typedef struct {
  const char *name;
  /* FALSE if the input was refused, as most are. */
  gboolean (*run)(GBytes *input);
  /* An array of GBytes: the project's own files, each of which `run` accepts. */
  GPtrArray *(*list_seeds)(void);
  gboolean is_binary; /* so it is mutated as bytes, and not as JSON or XML */
} FuzzTarget;

/* NULL past the last one. */
const FuzzTarget *fuzz_target_at(int index);
const FuzzTarget *fuzz_target_find(const char *name);
