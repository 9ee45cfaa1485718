/* What the page's tests play natively. */
#pragma once

#include "play/replay-check.h"

World *build_world(const Level *level, const Replay *replay);
/* It is dark, and has throws, a message, a low wall, and a switch for a point by the player. */
Level *stealth_level(void);
