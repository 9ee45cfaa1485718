/* duplicate-id and dangling-reference. */
#pragma once

#include "analysis/problem.h"

void validate_ids(CheckContext *context);
void validate_links(CheckContext *context);
