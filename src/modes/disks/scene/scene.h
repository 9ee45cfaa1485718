/* The parts of the disk shoot's 3D view. In 3D the field stands on the x axis, facing south. */
#pragma once

#include "modes/disks/sim/disks.h"
#include "scene/hud.h"
#include "scene/mode-scene.h"

extern const ModeScene disks_scene;
extern const ModeHud disks_hud;

/* The y of the field that is level with the ground. */
static inline double disks_ground_level(const DisksWorld *self) {
  return self->def.field.box.min.y;
}

/* scene.c */
Colour disks_colour(DiskColour colour);
/* Stands at a place in the field, with x and y as they are there and z towards the camera. */
Joint disks_joint_at(const DisksWorld *self, Vec2 place);

/* range.c */
void disks_build_range(const World *world, Scene *scenery);
void disks_build_landscape(const Moment *moment, Scene *frame);

/* targets.c */
void disks_build_targets(const Moment *moment, Scene *frame);
void disks_add_callouts(const Moment *moment, Callouts *callouts);
