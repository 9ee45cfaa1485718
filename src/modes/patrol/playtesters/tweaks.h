/* The small changes that tuning may make to a guard or a camera. */
#pragma once

#include "analysis/difficulty/playtesting.h"

void tweaks_list(const Level *level, int slot, int steps, GArray *tweaks);
