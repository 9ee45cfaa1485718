/* Angles in degrees, counter-clockwise from east. */
#pragma once

#include "base/vec2.h"

#define RADIANS_PER_DEGREE 0.017453292519943295

/* The unit vector of an angle: the same bits on every platform, and exact at right angles. */
Vec2 angle_direction(double degrees);

/* The same angle in (-180, 180]. */
double angle_wrap(double degrees);

/* Uses libm, whose last bit varies by platform: for the editor and drawing, never for a tick. */
static inline double angle_of(Vec2 direction) {
  return atan2(direction.y, direction.x) / RADIANS_PER_DEGREE;
}
