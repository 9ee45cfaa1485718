/* The ground that a watcher senses, as shapes to draw. It agrees with sight_senses() to within
 * 2 cm, or a thousandth of the range if that is more. Where over six lamps shine into a cone in the
 * dark, that is a fiftieth of the range, and a pool or a shadow under 8° or a thirtieth of it
 * across may be missed. */
#pragma once

#include "sim/sight.h"

typedef struct {
  Vec2 corners[3];
} Triangle;

/* The same ground twice over. It may be in several parts, and have holes. */
typedef struct {
  ARRAY(Triangle) triangles;
  ARRAY(Polygon) outlines; /* counter-clockwise round a part, and clockwise round a hole */
} Cone;

Cone cone_new(const Sight *sight, const CollisionWorld *collision);
/* The ground that a lamp shines on, when it is on. */
Cone cone_of_lamp(Lamp lamp, const CollisionWorld *collision);
void cone_clear(Cone *cone);
