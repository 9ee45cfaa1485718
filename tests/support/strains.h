/* Levels that strain the analysis by their size or by being degenerate. */
#pragma once

#include "support/tiles.h"

typedef struct {
  const char *name;
  /* Makes about `size` entities, or points of one outline. */
  Level *(*make)(int size);
  const char *error; /* the code of every error that it has, or NULL if it has none */
  SolveResult result;
} Strain;

enum { STRAIN_COUNT = 14 };

extern const Strain strains[STRAIN_COUNT];
