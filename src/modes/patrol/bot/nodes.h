/* Chooses the nodes of a roadmap. */
#pragma once

#include "modes/patrol/bot/roadmap.h"
#include "modes/patrol/bot/search-monitor.h"

/* Sets the roadmap's spacing, longest edge, nodes and grid. */
void nodes_lay_out(Roadmap *roadmap, SearchMonitor *monitor);
