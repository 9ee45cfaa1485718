/* Draws smooth flat shapes in the order given, in one draw call.
 *
 * Places are in metres and widths in logical pixels. They become device pixels here, in double
 * precision, so a level stays sharp at any zoom and any distance from the origin. */
#pragma once

#include "base/polygon.h"
#include "edit/viewport.h"
#include "render/colour.h"

typedef struct Pen Pen;

/* These two need the GL context. */
Pen *pen_new(GError **error);
void pen_free(Pen *pen);

void pen_begin(Pen *pen, const Viewport *view, int scale);
/* Draws into the bound framebuffer. */
void pen_finish(Pen *pen, Colour background);
/* The same into a part of it, whose lower left corner is given in device pixels. With no
 * background it draws over what is there. */
void pen_finish_at(Pen *pen, Vec2 corner, const Colour *background);

/* Fades everything drawn from now on. */
void pen_set_opacity(Pen *pen, double opacity);
/* Multiplies the opacity of lines, discs and rings. */
void pen_set_boldness(Pen *pen, double boldness);

void pen_line(Pen *pen, Segment line, double width, Colour colour);
void pen_dashes(Pen *pen, Segment line, double width, Colour colour);
void pen_outline(Pen *pen, Polygon outline, gboolean is_closed, double width, Colour colour);
void pen_dashed_outline(Pen *pen, Polygon outline, double width, Colour colour);
/* An open arrowhead whose tip is at `tip`. */
void pen_chevron(Pen *pen, Vec2 tip, Vec2 direction, double width, Colour colour);

void pen_disc(Pen *pen, Vec2 centre, double radius, Colour colour);
void pen_ring(Pen *pen, Vec2 centre, double radius, double width, Colour colour);

void pen_triangle(Pen *pen, Vec2 a, Vec2 b, Vec2 c, Colour colour);
void pen_fill(Pen *pen, Polygon polygon, Colour colour);
void pen_fill_box(Pen *pen, Box box, Colour colour);
/* Stripes, square to the direction at `degrees`. */
void pen_hatch(Pen *pen, Polygon polygon, double degrees, Colour colour);
