/* A small drawing of something that stands at a place. Its points are in units of its radius, with
 * x along its heading. It is true to size, unless that would be too small to see. */
#pragma once

#include "draw/painter.h"

#define SMALLEST_ICON_PIXELS 6.0

typedef struct {
  Painter2D *painter;
  Vec2 centre, axis;
  double radius; /* in pixels */
} Icon;

Icon icon_at(Painter2D *painter, Vec2 centre, double radius, double heading);

void icon_shape(const Icon *icon, const Vec2 *points, int count, Colour colour);
void icon_line(const Icon *icon, Vec2 from, Vec2 to, double width, Colour colour);
/* A disc, if `width` is zero. */
void icon_circle(const Icon *icon, Vec2 centre, double radius, double width, Colour colour);
