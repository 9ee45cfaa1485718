/* The disk shoot's part in analysis. */
#pragma once

#include "analysis/analysis.h"

extern const Analysis disks_analysis;
