/* The parts of the river crossing's look. */
#pragma once

#include "render/look.h"
#include "sim/crossing/crossing.h"

/* The water is at zero. The banks and the boat's deck are level with each other. */
#define LAND_HEIGHT 0.4

/* plan.c */
void crossing_draw_backdrop(const PlanView *plan, const Level *whole);
void crossing_draw_entity(const PlanView *plan, const Entity *entity, PlanPass pass);
void crossing_draw_forecast(const PlanView *plan, PlanPass pass);

/* river.c */
void crossing_build_banks(const World *world, Scene *scenery);
void crossing_build_water(const Moment *moment, Scene *frame);

/* cast.c */
void crossing_build_cast(const Moment *moment, Scene *frame);

enum { HULL_POINTS = 8 };

/* look.c: a boat's outline, from half its length and half its width. */
Polygon crossing_hull(Vec2 centre, Vec2 course, Vec2 size, Vec2 points[HULL_POINTS]);
