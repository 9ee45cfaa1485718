#include "modes/patrol/sim/random-route.h"

#include "base/box.h"

enum { SIDES = 4 };

/* Where on a side its point may fall, as shares of the side. No point comes near a corner of the
 * rectangle, which is what keeps the route strictly convex. */
typedef struct {
  double low, high;
} Stretch;

static const Stretch middle = {0.25, 0.75};
static const Stretch early = {0.12, 0.35};
static const Stretch late = {0.65, 0.88};

int random_route_draw(const RandomRouteDef *def, Rng *rng, Vec2 corners[ROUTE_MAX_SIDES]) {
  int sides = rng_int(rng, def->min_sides, def->max_sides);
  double width = rng_real(rng, def->min_size, def->max_size);
  double height = rng_real(rng, def->min_size, def->max_size);
  Vec2 rectangle[SIDES];
  box_corners((Box){{0, 0}, {width, height}}, rectangle);
  int skipped = sides == 3 ? rng_int(rng, 1, SIDES - 1) : -1;
  int doubled = sides == 5 ? rng_int(rng, 0, SIDES - 1) : -1;

  int count = 0;
  for (int side = 0; side < SIDES; side++) {
    int next = (side + 1) % SIDES;
    /* A triangle's corners lean towards the empty side, or it could be a sliver. */
    Stretch stretches[2] = {middle, late};
    if (next == skipped)
      stretches[0] = late;
    else if (side == doubled || (side + SIDES - 1) % SIDES == skipped)
      stretches[0] = early;
    int points = 1 + (side == doubled) - (side == skipped);
    for (int i = 0; i < points; i++)
      corners[count++] = vec2_lerp(rectangle[side], rectangle[next],
                                   rng_real(rng, stretches[i].low, stretches[i].high));
  }

  Vec2 start = corners[0];
  for (int i = 0; i < count; i++)
    corners[i] = vec2(round((corners[i].x - start.x) * 100) / 100,
                      round((corners[i].y - start.y) * 100) / 100);
  return count;
}
