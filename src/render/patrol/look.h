/* The parts of the patrol mode's look. */
#pragma once

#include "render/look.h"
#include "sim/patrol/patrol.h"

#define WALL_HEIGHT 1.3

/* plan.c */
void patrol_draw_entity(const PlanView *plan, const Entity *entity, PlanPass pass);
void patrol_draw_forecast(const PlanView *plan, PlanPass pass);

/* scenery.c */
void patrol_build_scenery(const World *world, Scene *scenery);

/* props.c */
void patrol_build_props(const Moment *moment, Scene *frame);

/* cast.c */
void patrol_build_cast(const Moment *moment, Scene *frame);

/* overlays.c */
void patrol_build_overlays(const Moment *moment, Scene *frame);
