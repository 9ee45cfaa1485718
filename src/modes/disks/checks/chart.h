/* The chart of difficulty by round. */
#pragma once

#include "analysis/analysis.h"

Diagram *disks_chart_difficulty(const Level *level, GCancellable *cancellable);
