#include "modes/patrol/model/watcher-drawing.h"

enum { ARC_PIECES = 48 };

void camera_draw_icon(const Drawing *drawing, const Icon *icon, const Entity *camera,
                      gboolean is_on) {
  static const Vec2 body[] = {{-0.7, -0.62}, {0.55, -0.62}, {0.55, -0.25}, {1.3, -0.65},
                              {1.3, 0.65},   {0.55, 0.25},  {0.55, 0.62},  {-0.7, 0.62}};
  const Palette *palette = drawing->palette;
  Colour colour = drawing_colour_or(drawing, camera, palette->red);
  icon_shape(icon, body, COUNT_OF(body), is_on ? colour : palette->paper);
  if (is_on)
    icon_circle(icon, vec2(-0.08, 0), 0.26, 0, palette->paper);
  for (int i = 0; !is_on && i < COUNT_OF(body); i++)
    icon_line(icon, body[i], body[(i + 1) % COUNT_OF(body)], 1.5 / icon->radius, colour);
}

static void trace_arc(Vec2 *arc, const Entity *watcher, double degrees, double radius) {
  for (int i = 0; i <= ARC_PIECES; i++)
    arc[i] = vec2_along(
        watcher->position,
        angle_direction(watcher->heading + degrees * ((double)i / ARC_PIECES - 0.5)), radius);
}

void watcher_draw_sweep(const Drawing *drawing, const Entity *watcher, double sweep) {
  Painter2D *painter = drawing->painter;
  Colour colour = drawing_colour(drawing, watcher);
  Vec2 arc[ARC_PIECES + 1];
  if (sweep <= 0)
    return;
  trace_arc(arc, watcher, sweep, entity_icon_radius(watcher) + 14 / painter->zoom);
  painter_outline(painter, (Polygon){arc, ARC_PIECES + 1}, FALSE, 1.5, colour);
  painter_chevron(painter, arc[0], vec2_sub(arc[0], arc[6]), 1.5, colour);
  painter_chevron(painter, arc[ARC_PIECES], vec2_sub(arc[ARC_PIECES], arc[ARC_PIECES - 6]), 1.5,
                  colour);
}

void watcher_draw_swept(const Drawing *drawing, const Entity *watcher, double sweep,
                        double field_of_view, double range) {
  Vec2 sector[ARC_PIECES + 2];
  double degrees = real_min(sweep + field_of_view, 360);
  if (sweep <= 0 || !drawing->shows_senses)
    return;
  trace_arc(sector, watcher, degrees, range);
  sector[ARC_PIECES + 1] = watcher->position;
  painter_dashed_outline(drawing->painter, (Polygon){sector, ARC_PIECES + (degrees < 360 ? 2 : 0)},
                         1, colour_fade(drawing->palette->orange, 0.55));
}
