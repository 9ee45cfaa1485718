/* Finds ways that no wait will open, since a watcher who never moves is in them. */
#pragma once

#include "modes/patrol/bot/distance-field.h"

/* Whether every way that the distance field knows, from the player to the sources, would be seen or
 * caught by a sentry or a camera that doesn't sweep. */
bool blockade_bars_way(const DistanceField *distance_field, const NodeList *sources,
                       SearchMonitor *monitor);
