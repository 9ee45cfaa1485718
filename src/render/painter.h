/* Draws smooth flat shapes in the order given, in one draw call.
 *
 * Places are in metres and widths in logical pixels. They become device pixels here, in double
 * precision, so a level stays sharp at any zoom and any distance from the origin. */
#pragma once

#include "base/polygon.h"
#include "edit/viewport.h"
#include "render/colour.h"

typedef struct Painter2D Painter2D;

/* These two need the GL context. */
Painter2D *painter_new(GError **error);
void painter_free(Painter2D *painter);

void painter_begin(Painter2D *painter, const Viewport *view, int scale);
/* Draws into the bound framebuffer. */
void painter_finish(Painter2D *painter, Colour background);
/* The same into a part of it, whose lower left corner is given in device pixels. With no
 * background it draws over what is there. */
void painter_finish_at(Painter2D *painter, Vec2 corner, const Colour *background);

/* Fades everything drawn from now on. */
void painter_set_opacity(Painter2D *painter, double opacity);
/* Multiplies the opacity of lines, discs and rings. */
void painter_set_boldness(Painter2D *painter, double boldness);

void painter_line(Painter2D *painter, Segment line, double width, Colour colour);
void painter_dashes(Painter2D *painter, Segment line, double width, Colour colour);
void painter_outline(Painter2D *painter, Polygon outline, gboolean is_closed, double width,
                     Colour colour);
void painter_dashed_outline(Painter2D *painter, Polygon outline, double width, Colour colour);
/* An open arrowhead whose tip is at `tip`. */
void painter_chevron(Painter2D *painter, Vec2 tip, Vec2 direction, double width, Colour colour);

void painter_disc(Painter2D *painter, Vec2 centre, double radius, Colour colour);
void painter_ring(Painter2D *painter, Vec2 centre, double radius, double width, Colour colour);

void painter_triangle(Painter2D *painter, Vec2 a, Vec2 b, Vec2 c, Colour colour);
void painter_fill(Painter2D *painter, Polygon polygon, Colour colour);
void painter_fill_box(Painter2D *painter, Box box, Colour colour);
/* Stripes, square to the direction at `degrees`. */
void painter_hatch(Painter2D *painter, Polygon polygon, double degrees, Colour colour);
