/* Carries a definition and its inputs to a program that has only libc. Structs travel as bytes, so
 * a new number in the definition needs nothing here; both ends must lay them out alike, as x86-64
 * and aarch64 do. */
#pragma once

#include <stdio.h>

#include "modes/patrol/sim/def.h"

typedef struct {
  PatrolDef def;
  Input *inputs;
  int input_count;
} Script;

void script_write(Script *script, FILE *file);

/* Everything comes from malloc(). Exits if the file is short. */
Script script_read(FILE *file);
