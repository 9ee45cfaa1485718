/* A prefab is a part of a level, and is not held to what a whole one needs. */
#pragma once

#include "analysis/analysis.h"

/* As analysis_check_cancellable(), without the problems that its surroundings could solve. */
GArray *analysis_check_prefab(const Level *prefab, GCancellable *cancellable);
