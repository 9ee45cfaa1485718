/* Random levels and inputs that use every stealth rule. */
#pragma once

#include "support/levels.h"

/* A room 20 m square, with no way to win. */
Level *test_random_heist(GRand *rand);
/* The input of the tick after `before`. It is mostly the same, and unseen while a guard is near. */
Input test_random_heist_input(GRand *rand, const PatrolWorld *patrol, Input before);
