/* Carries a game in progress over to a world built from an edited level. Things are matched by
 * id; whatever is new starts afresh. */
#pragma once

#include "modes/patrol/sim/state.h"

void patrol_adopt(World *world, const World *earlier);
