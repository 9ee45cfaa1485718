#include "modes/patrol/playtesters/sightlines.h"

#include "base/angle.h"

/* In metres, so that a watcher can walk a little before its solids are gathered again. */
#define SLACK 1.5

double sightlines_cosine(const Sight *sight) {
  return sight->field_of_view < 360 ? angle_direction(sight->field_of_view / 2).x : ALL_ROUND;
}

static void gather(Sightlines *self, const CollisionWorld *collision, Box reach) {
  self->reach = reach;
  self->solids.count = 0;
  GridQuery query = grid_query(&collision->solid_grid, reach);
  for (int i = 0; grid_next(&query, &i);) {
    const Solid *solid = &collision->solids.items[i];
    array_push(&self->solids,
               (NearSolid){box_grow(segment_box(solid->line), solid->radius), solid});
  }
}

bool sightlines_reach(Sightlines *self, const Sight *sight, const CollisionWorld *collision,
                      Vec2 place) {
  Segment ray = {sight->eye, place};
  Box box = box_grow(segment_box(ray), RAY_RADIUS);
  if (!box_contains(self->reach, box.min) || !box_contains(self->reach, box.max))
    gather(self, collision, box_around(sight->eye, sight->range + SLACK));
  for (int i = 0; i < self->solids.count; i++) {
    NearSolid near = self->solids.items[i];
    const Solid *solid = near.solid;
    if (box_overlaps(near.box, box) && solid->mask & sight_mask(sight) &&
        (solid->gate == NO_GATE || !collision->gates_open[solid->gate]) &&
        segment_sweep(ray, solid->line, RAY_RADIUS + solid->radius) < 1) {
      /* What stopped this ray is likely to stop the next. */
      self->solids.items[i] = self->solids.items[0];
      self->solids.items[0] = near;
      return false;
    }
  }
  return sight_is_exposed(sight, collision, place);
}
