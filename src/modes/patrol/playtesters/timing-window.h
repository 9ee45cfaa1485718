/* The tightest timing in a level, as its winners met it. */
#pragma once

#include "analysis/difficulty/report.h"

/* Each of a few winners has a tightest moment. This is the median one. */
TimingWindow timing_window_find(const DifficultyReport *report, GCancellable *cancellable);
