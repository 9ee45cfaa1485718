/* The validators that apply to every mode. */
#pragma once

#include "analysis/problem.h"

void validate_ids(CheckContext *context);
void validate_links(CheckContext *context);
void validate_members(CheckContext *context);
void validate_bounds(CheckContext *context);
void validate_outlines(CheckContext *context);
