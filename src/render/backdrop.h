/* The picture of the level, kept between frames. A pan then costs only the strips that come into
 * view, and a move of the pointer nothing. Every function but the two that forget needs the GL
 * context. */
#pragma once

#include "render/plan-view.h"

typedef struct Backdrop Backdrop;

Backdrop *backdrop_new(void);
void backdrop_free(Backdrop *self);

void backdrop_forget(Backdrop *self);
/* The entities that draw in this part of the level have changed. */
void backdrop_forget_region(Backdrop *self, Box region);

/* Draws the level and its overlay into the bound framebuffer, at most half a pixel from where the
 * plan's view has them. */
void backdrop_draw(Backdrop *self, const PlanView *plan, int scale);
