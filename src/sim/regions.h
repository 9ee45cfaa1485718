/* Whether a circle can get from one place to another, decided by geometry and not on a grid.
 *
 * Grown by the circle's radius, the solids overlap in chains. Two free places are cut off from
 * each other exactly when a closed chain runs between them, that is, when the straight line
 * between them crosses that chain an odd number of times. Each independent closed chain gets a
 * random 64-bit mark, and each link the XOR of the marks of the chains through it. The XOR of
 * the links that a line crosses is then zero only when every chain is crossed evenly. */
#pragma once

#include "sim/collision.h"

typedef struct Regions Regions;

/* Gates count as they stand now. The collision world must outlive the result, which is NULL if its
 * budget runs out. */
MUST_CHECK Regions *regions_new(const CollisionWorld *collision, double radius, CollisionMask mask);
void regions_free(Regions *regions);

/* Takes in gates that have opened or shut, and numbers the regions afresh. False if the budget
 * runs out, and then it can only be freed. */
MUST_CHECK bool regions_update(Regions *regions);

/* Places that connect, and only those, have the same number. The circle must fit at the place. */
uint64_t regions_at(Regions *regions, Vec2 place);

static inline bool regions_connect(Regions *regions, Vec2 from, Vec2 to) {
  return regions_at(regions, from) == regions_at(regions, to);
}
