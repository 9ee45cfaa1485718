/* The level running by itself, to show where everything will be at a given second. */
#pragma once

#include "play/timeline.h"

/* A timeline of the level as it is now, with nobody playing. */
Timeline *forecast_new(const Level *level);

const World *forecast_at(Timeline *forecast, double seconds);
