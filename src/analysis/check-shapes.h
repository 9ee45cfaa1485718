/* out-of-bounds and self-crossing. */
#pragma once

#include "analysis/problem.h"

void validate_bounds(CheckContext *context);
void validate_outlines(CheckContext *context);
