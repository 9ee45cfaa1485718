#include "draw/icon.h"

#include "base/angle.h"

enum { MAX_POINTS = 16 };

Icon icon_at(Painter2D *painter, Vec2 centre, double radius, double heading) {
  double pixels = real_max(radius * painter->zoom, SMALLEST_ICON_PIXELS);
  return (Icon){.painter = painter,
                .centre = centre,
                .axis = vec2_scale(angle_direction(heading), pixels / painter->zoom),
                .radius = pixels};
}

static Vec2 place_of(const Icon *icon, Vec2 point) {
  return vec2_add(icon->centre, vec2_rotate(point, icon->axis));
}

void icon_shape(const Icon *icon, const Vec2 *points, int count, Colour colour) {
  g_assert(count <= MAX_POINTS);
  Vec2 places[MAX_POINTS];
  for (int i = 0; i < count; i++)
    places[i] = place_of(icon, points[i]);
  painter_fill(icon->painter, (Polygon){places, count}, colour);
  /* On the canvas only lines have smooth edges. */
  painter_outline(icon->painter, (Polygon){places, count}, TRUE, 1, colour);
}

void icon_line(const Icon *icon, Vec2 from, Vec2 to, double width, Colour colour) {
  painter_line(icon->painter, (Segment){place_of(icon, from), place_of(icon, to)},
               width * icon->radius, colour);
}

void icon_circle(const Icon *icon, Vec2 centre, double radius, double width, Colour colour) {
  painter_ring(icon->painter, place_of(icon, centre), radius * icon->radius, width * icon->radius,
               colour);
}
