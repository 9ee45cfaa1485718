/* The parts of the disk shoot's renderer. In 3D the field stands on the x axis, facing south. */
#pragma once

#include "modes/disks/sim/disks.h"
#include "render/mode-renderer.h"

/* The y of the field that is level with the ground. */
static inline double disks_ground_level(const DisksWorld *self) {
  return self->def.field.box.min.y;
}

/* renderer.c */
Colour disks_colour(DiskColour colour);
/* Stands at a place in the field, with x and y as they are there and z towards the camera. */
Joint disks_joint_at(const DisksWorld *self, Vec2 place);

/* canvas.c */
void disks_draw_fans(const CanvasView *canvas, const Level *whole);
void disks_draw_forecast(const CanvasView *canvas, DrawPass pass);

/* range.c */
void disks_build_range(const Level *level, const World *world, Scene *scenery);
void disks_build_landscape(const Moment *moment, Scene *frame);

/* targets.c */
void disks_build_targets(const Moment *moment, Scene *frame);
void disks_add_callouts(const Moment *moment, GArray *callouts);
