/* The parts of the patrol mode's renderer. */
#pragma once

#include "modes/patrol/sim/patrol.h"
#include "render/mode-renderer.h"

#define WALL_HEIGHT 1.3

/* canvas.c */
void patrol_draw_forecast(const CanvasView *canvas, DrawPass pass);
void patrol_draw_future_lighting(const CanvasView *canvas);

/* scenery.c */
void patrol_build_scenery(const Level *level, const World *world, Scene *scenery);

/* props.c */
void patrol_build_props(const Moment *moment, Scene *frame);

/* figures.c */
void patrol_build_cast(const Moment *moment, Scene *frame);

/* overlays.c */
void patrol_build_overlays(const Moment *moment, Scene *frame);
