/* Gives each trigger that names a tag the list of what has it. Triggers share those lists, so the
 * definition grows with the level, and not with triggers times targets. */
#pragma once

#include "modes/patrol/model/kinds.h"

/* The definition was built from the settings and then these entities, and its links are resolved.
 */
void tags_resolve(PatrolDef *def, const Entity *settings, const GPtrArray *entities);
