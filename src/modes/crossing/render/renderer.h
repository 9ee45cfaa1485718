/* The parts of the river crossing's renderer. */
#pragma once

#include "modes/crossing/sim/crossing.h"
#include "render/mode-renderer.h"

/* The water is at zero. The banks and the boat's deck are level with each other. */
#define LAND_HEIGHT 0.4

/* canvas.c */
void crossing_draw_backdrop(const CanvasView *canvas, const Level *whole);
void crossing_draw_forecast(const CanvasView *canvas, DrawPass pass);

/* river.c */
void crossing_build_banks(const Level *level, const World *world, Scene *scenery);
void crossing_build_water(const Moment *moment, Scene *frame);

/* figures.c */
void crossing_build_cast(const Moment *moment, Scene *frame);

enum { HULL_POINTS = 8 };

/* renderer.c: a boat's outline, from half its length and half its width. */
Polygon crossing_hull(Vec2 centre, Vec2 course, Vec2 size, Vec2 points[HULL_POINTS]);
