/* Checks of what entities inherit. */
#pragma once

#include "analysis/problem.h"

/* Types and prefabs that can't be found, and properties that don't fit their type's fields. */
void validate_types(CheckContext *context);
