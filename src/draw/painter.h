/* Draws flat shapes in the order given: on the canvas with GL, and on a map with Cairo. Like
 * Box2D's debug draw, a back end supplies a few primitives, and everything else is made of them.
 *
 * Places are in metres. Widths and radii are in logical pixels. */
#pragma once

#include <glib.h>

#include "scene/colour.h"
#include "sim/cone.h"

#define DASH_LENGTH 6.0
#define DASH_PERIOD 11.0
#define STRIPE_PERIOD 8.0

typedef struct Painter2D Painter2D;

typedef struct {
  double width;
  Colour colour;
  gboolean is_closed, is_dashed;
} LineStyle;

typedef struct {
  void (*stroke)(Painter2D *painter, Polygon line, LineStyle style);
  /* A disc, if `width` is zero. */
  void (*circle)(Painter2D *painter, Vec2 centre, double radius, double width, Colour colour);
  void (*fill)(Painter2D *painter, Polygon polygon, Colour colour);
  /* Stripes, which follow each other in the direction `across` on the screen. */
  void (*hatch)(Painter2D *painter, Polygon polygon, Vec2 across, Colour colour);
  void (*cone)(Painter2D *painter, const Cone *cone, Colour fill, Colour edge);
} PainterClass;

/* The first member of a back end's struct. */
struct Painter2D {
  const PainterClass *class;
  double zoom;    /* logical pixels to a metre */
  double opacity; /* fades everything drawn from now on */
};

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
