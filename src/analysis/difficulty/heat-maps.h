/* Where a report's runs went. */
#pragma once

#include "analysis/difficulty/report.h"

/* Makes every map. HEAT_UNVISITED is 1 wherever nobody came near, floor or not. */
void heat_maps_draw(DifficultyReport *report);
