/* Lays a roadmap over a world. */
#pragma once

#include "modes/patrol/bot/roadmap.h"
#include "modes/patrol/bot/search-monitor.h"

/* Left incomplete if the search is stopped meanwhile. The world must outlive it. */
Roadmap *roadmap_new(const PatrolWorld *patrol, SearchMonitor *monitor);
