/* The picture of the level, kept between frames. A pan then costs only the strips that come into
 * view, and a move of the pointer nothing. Every function but those that forget needs the GL
 * context. */
#pragma once

#include "render/canvas-view.h"

typedef struct CanvasCache CanvasCache;

CanvasCache *canvas_cache_new(void);
void canvas_cache_free(CanvasCache *self);

/* Only the way that the level is shown has changed. */
void canvas_cache_forget(CanvasCache *self);
void canvas_cache_forget_level(CanvasCache *self);
/* The entities that draw in this part of the level have changed. */
void canvas_cache_forget_region(CanvasCache *self, Box region);

/* Draws the level and its overlay into the bound framebuffer, at most half a pixel from where the
 * canvas's view has them. */
void canvas_cache_draw(CanvasCache *self, const CanvasView *canvas, int scale);
