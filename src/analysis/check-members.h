/* unknown-member. */
#pragma once

#include "analysis/problem.h"

void validate_members(CheckContext *context);
