/* The debugger's view of each thing in a patrol game. */
#pragma once

#include "play/game.h"

char *patrol_describe(const World *world, gint32 id);
