/* in-the-water, aground and spare-mooring. */
#pragma once

#include "analysis/problem.h"

void crossing_check_layout(CheckContext *context);
