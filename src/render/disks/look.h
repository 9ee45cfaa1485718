/* The parts of the disk shoot's look. In 3D the field stands on the x axis, facing south. */
#pragma once

#include "render/look.h"
#include "sim/disks/disks.h"

/* The y of the field that is level with the ground. */
static inline double disks_ground_level(const DisksWorld *self) {
  return self->plan.field.box.min.y;
}

/* look.c */
Colour disks_colour(DiskColour colour);
/* Stands at a place in the field, with x and y as they are there and z towards the camera. */
Joint disks_joint_at(const DisksWorld *self, Vec2 place);

/* plan.c */
void disks_draw_fans(const PlanView *plan, const Level *whole);
void disks_draw_entity(const PlanView *plan, const Entity *entity, PlanPass pass);
void disks_draw_forecast(const PlanView *plan, PlanPass pass);

/* range.c */
void disks_build_range(const World *world, Scene *scenery);
void disks_build_landscape(const Moment *moment, Scene *frame);

/* targets.c */
void disks_build_targets(const Moment *moment, Scene *frame);
void disks_add_callouts(const Moment *moment, GArray *callouts);
