#include "modes/patrol/model/guard-drawing.h"

#include "modes/patrol/model/route.h"

void guard_draw_icon(const Icon *icon, const Palette *palette, gboolean is_asleep) {
  static const Vec2 shield[] = {{1.25, 0}, {0.25, 0.9}, {-0.85, 0.9}, {-0.85, -0.9}, {0.25, -0.9}};
  icon_shape(icon, shield, COUNT_OF(shield), palette->red);
  if (is_asleep)
    icon_line(icon, vec2(0, -0.4), vec2(0, 0.4), 0.25, palette->paper);
  else
    icon_circle(icon, vec2(0, 0), 0.34, 0, palette->paper);
}

static void draw_stops(const Drawing *drawing, const Route *route, Polygon corners) {
  for (int i = 0; route->type == ROUTE_PATH && i < route->stops.count && i < corners.count; i++) {
    const Stop *stop = (Stop *)route->stops.items + i;
    if (stop->wait > 0)
      painter_ring(drawing->painter, corners.points[i], 6, 1.5, drawing->palette->red);
    if (stop->wait > 0 && !isnan(stop->facing))
      painter_chevron(
          drawing->painter,
          vec2_along(corners.points[i], angle_direction(stop->facing), 15 / drawing->painter->zoom),
          angle_direction(stop->facing), 2, drawing->palette->orange);
  }
}

static void draw_route(const Drawing *drawing, const GuardEntity *guard) {
  const Route *route = &guard->route;
  Polygon corners = guard_route_corners(guard, level_settings(drawing->level)->seed);
  Colour colour = drawing->palette->red;
  for (int i = 0; corners.count > 1 && i < corners.count - !route_is_closed(route); i++) {
    Segment edge = polygon_edge(corners, i);
    if (drawing_add_leg(drawing, edge, colour, route->type == ROUTE_RANDOM) &&
        !route_is_closed(route))
      painter_chevron(drawing->painter, vec2_lerp(edge.a, edge.b, 0.26), vec2_sub(edge.a, edge.b),
                      2, colour);
  }
  draw_stops(drawing, route, corners);
  free(corners.points);
}

static void draw_sweep(const Drawing *drawing, const GuardEntity *guard) {
  enum { PIECES = 16 };
  Vec2 arc[PIECES + 1];
  double radius = guard->entity.radius + 14 / drawing->painter->zoom;
  for (int i = 0; i <= PIECES; i++)
    arc[i] = vec2_along(
        guard->entity.position,
        angle_direction(guard->entity.heading + guard->route.sweep * ((double)i / PIECES - 0.5)),
        radius);
  painter_outline(drawing->painter, (Polygon){arc, PIECES + 1}, FALSE, 1.5, drawing->palette->red);
  painter_chevron(drawing->painter, arc[0], vec2_sub(arc[0], arc[2]), 1.5, drawing->palette->red);
  painter_chevron(drawing->painter, arc[PIECES], vec2_sub(arc[PIECES], arc[PIECES - 2]), 1.5,
                  drawing->palette->red);
}

static void draw_hearing(const Drawing *drawing, const GuardEntity *guard) {
  double radius = guard->params.hearing_radius;
  if (!drawing->shows_senses || drawing->shows_future ||
      radius * drawing->painter->zoom < SMALLEST_DETAIL_PIXELS)
    return;
  for (int degrees = 0; degrees < 360; degrees += 5)
    painter_disc(drawing->painter,
                 vec2_along(guard->entity.position, angle_direction(degrees), radius), 1,
                 colour_fade(drawing->palette->orange, 0.6));
}

void guard_draw(const Drawing *drawing, const Entity *entity, DrawPass pass) {
  const GuardEntity *guard = (const GuardEntity *)entity;
  Icon icon = drawing_icon(drawing, entity);
  if (pass == PASS_GROUND) {
    draw_hearing(drawing, guard);
  } else if (pass == PASS_ROUTES) {
    if (guard->route.type == ROUTE_NONE && guard->route.sweep > 0)
      draw_sweep(drawing, guard);
    draw_route(drawing, guard);
  } else if (drawing->shows_future) {
    icon_circle(&icon, vec2(0, 0), 0.7, 1.5 / icon.radius, drawing->palette->red);
  } else {
    guard_draw_icon(&icon, drawing->palette, guard->asleep);
  }
}
