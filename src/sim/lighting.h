/* Which places are lit. A place is lit or unlit, with nothing between, and shadows are hard. */
#pragma once

#include "sim/collision.h"

typedef struct {
  Vec2 position;
  double radius;
} Lamp;

/* In a zeroed one, everything is lit. */
typedef struct {
  bool is_all_dark;
  ARRAY(Polygon) dark_areas;
  ARRAY(Lamp) lamps;
  Grid area_grid, lamp_grid;
  const bool *lamps_on; /* NULL if they all are */
} Lighting;

void lighting_clear(Lighting *lighting);
/* Whatever is asked of it from now on is charged to this, which may be NULL. */
void lighting_set_budget(Lighting *lighting, WorkBudget *budget);
void lighting_add_dark_area(Lighting *lighting, Polygon outline);
void lighting_add_lamp(Lighting *lighting, Lamp lamp);

static inline bool lighting_has_dark(const Lighting *lighting) {
  return lighting->is_all_dark || lighting->dark_areas.count > 0;
}
static inline bool lighting_lamp_is_on(const Lighting *lighting, int lamp) {
  return !lighting->lamps_on || lighting->lamps_on[lamp];
}

/* Whether a place needs a lamp to be lit. */
bool lighting_is_dark(const Lighting *lighting, Vec2 place);
/* Whether a lamp would light it, were it on. */
bool lamp_reaches(Lamp lamp, const CollisionWorld *collision, Vec2 place);
bool lighting_is_lit(const Lighting *lighting, const CollisionWorld *collision, Vec2 place);
