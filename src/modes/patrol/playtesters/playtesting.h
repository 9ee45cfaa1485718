/* The patrol game's part in estimating difficulty. */
#pragma once

#include "analysis/difficulty/playtesting.h"

extern const Playtesting patrol_playtesting;
