/* The parts of the river crossing's 3D view. */
#pragma once

#include "modes/crossing/sim/crossing.h"
#include "scene/hud.h"
#include "scene/mode-scene.h"

extern const ModeScene crossing_scene;
extern const ModeHud crossing_hud;

/* The water is at zero. The banks and the boat's deck are level with each other. */
#define LAND_HEIGHT 0.4

/* river.c */
void crossing_build_banks(const World *world, Scene *scenery);
void crossing_build_water(const Moment *moment, Scene *frame);

/* figures.c */
void crossing_build_cast(const Moment *moment, Scene *frame);

enum { HULL_POINTS = 8 };

/* scene.c: a boat's outline, from half its length and half its width. */
Polygon crossing_hull(Vec2 centre, Vec2 course, Vec2 size, Vec2 points[HULL_POINTS]);
