/* The painter of the canvas: smooth shapes, in one draw call.
 *
 * Every line, disc and ring is a quad whose shader measures the distance to a capsule (a signed
 * distance field), so edges are smooth without multisampling. Places become device pixels here, in
 * double precision, so a level stays sharp at any zoom and any distance from the origin. */
#pragma once

#include "draw/painter.h"
#include "edit/viewport.h"

/* These two need the GL context. */
Painter2D *gl_painter_new(GError **error);
void gl_painter_free(Painter2D *painter);

/* `boldness` multiplies the opacity of lines, discs and rings. */
void gl_painter_begin(Painter2D *painter, const Viewport *view, int scale, double boldness);
/* Draws into the bound framebuffer, from a lower left corner in device pixels. With no background
 * it draws over what is there. */
void gl_painter_finish(Painter2D *painter, Vec2 corner, const Colour *background);
