/* A guard's lap time, which can be typed to get the speed or the waits for it. */
#pragma once

#include "edit/editing.h"

extern const DerivedValue lap_time_value;
