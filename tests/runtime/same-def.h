#pragma once

#include "model/mode.h"
#include "sim/world.h"

/* Compares two worlds' definitions byte for byte, so that it covers members that it doesn't name.
 */
void assert_same_def(const Mode *mode, const World *a, const World *b);
