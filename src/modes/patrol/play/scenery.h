/* The parts of a patrol level that never move: floors, walls, blocks and cover. They come from the
 * level, since the simulation knows nothing of looks. */
#pragma once

#include "play/game.h"

void patrol_build_scenery(const Level *level, const World *world, Scene *scenery);
