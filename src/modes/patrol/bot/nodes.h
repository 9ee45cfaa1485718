/* Chooses the places of a roadmap. */
#pragma once

#include "modes/patrol/bot/roadmap.h"

/* Sets the roadmap's spacing, reach, places and grid. */
void places_lay_out(Roadmap *roadmap, Effort *effort);
