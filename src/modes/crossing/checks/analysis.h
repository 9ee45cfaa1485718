/* The river crossing's part in analysis. */
#pragma once

#include "analysis/analysis.h"

extern const Analysis crossing_analysis;
