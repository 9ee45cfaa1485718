#include "draw/painter.h"

#include "base/angle.h"

#define CHEVRON_PIXELS 6.0

void painter_line(Painter2D *painter, Segment line, double width, Colour colour) {
  painter_outline(painter, (Polygon){(Vec2[]){line.a, line.b}, 2}, FALSE, width, colour);
}

void painter_dashes(Painter2D *painter, Segment line, double width, Colour colour) {
  painter->class->stroke(painter, (Polygon){(Vec2[]){line.a, line.b}, 2},
                         (LineStyle){.width = width, .colour = colour, .is_dashed = TRUE});
}

void painter_outline(Painter2D *painter, Polygon outline, gboolean is_closed, double width,
                     Colour colour) {
  if (outline.count)
    painter->class->stroke(painter, outline,
                           (LineStyle){.width = width, .colour = colour, .is_closed = is_closed});
}

void painter_dashed_outline(Painter2D *painter, Polygon outline, double width, Colour colour) {
  if (outline.count)
    painter->class->stroke(
        painter, outline,
        (LineStyle){.width = width, .colour = colour, .is_closed = TRUE, .is_dashed = TRUE});
}

void painter_chevron(Painter2D *painter, Vec2 tip, Vec2 direction, double width, Colour colour) {
  Vec2 back = vec2_scale(vec2_unit(direction), -CHEVRON_PIXELS / painter->zoom);
  Vec2 points[] = {vec2_add(tip, vec2_rotate(back, angle_direction(-38))), tip,
                   vec2_add(tip, vec2_rotate(back, angle_direction(38)))};
  painter_outline(painter, (Polygon){points, 3}, FALSE, width, colour);
}

void painter_disc(Painter2D *painter, Vec2 centre, double radius, Colour colour) {
  painter->class->circle(painter, centre, radius, 0, colour);
}

void painter_ring(Painter2D *painter, Vec2 centre, double radius, double width, Colour colour) {
  painter->class->circle(painter, centre, radius, width, colour);
}

void painter_triangle(Painter2D *painter, Vec2 a, Vec2 b, Vec2 c, Colour colour) {
  painter_fill(painter, (Polygon){(Vec2[]){a, b, c}, 3}, colour);
}

void painter_fill(Painter2D *painter, Polygon polygon, Colour colour) {
  if (polygon.count >= 3)
    painter->class->fill(painter, polygon, colour);
}

void painter_fill_box(Painter2D *painter, Box box, Colour colour) {
  Vec2 corners[4];
  box_corners(box, corners);
  if (box_is_empty(box))
    return;
  painter_triangle(painter, corners[0], corners[1], corners[2], colour);
  painter_triangle(painter, corners[0], corners[2], corners[3], colour);
}

void painter_hatch(Painter2D *painter, Polygon polygon, double degrees, Colour colour) {
  if (polygon.count >= 3)
    painter->class->hatch(painter, polygon, angle_direction(degrees), colour);
}
