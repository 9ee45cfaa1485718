/* The validators that apply to every mode. */
#pragma once

#include "analysis/problem.h"

void validate_ids(Review *review);
void validate_links(Review *review);
void validate_members(Review *review);
void validate_bounds(Review *review);
void validate_outlines(Review *review);
