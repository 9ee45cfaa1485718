#include "modes/patrol/model/guard-drawing.h"

#include "draw/look-shapes.h"
#include "modes/patrol/model/route.h"
#include "modes/patrol/model/watcher-drawing.h"

void guard_draw_icon(const Drawing *drawing, const Icon *icon, const Entity *guard,
                     gboolean is_asleep) {
  static const Vec2 shield[] = {{1.25, 0}, {0.25, 0.9}, {-0.85, 0.9}, {-0.85, -0.9}, {0.25, -0.9}};
  const Palette *palette = drawing->palette;
  icon_shape(icon, shield, COUNT_OF(shield), drawing_colour_or(drawing, guard, palette->red));
  if (is_asleep)
    icon_line(icon, vec2(0, -0.4), vec2(0, 0.4), 0.25, palette->paper);
  else
    outfit_draw_badge(icon, entity_look(guard).outfit, palette->paper);
}

static void draw_stops(const Drawing *drawing, const Route *route, Polygon corners, Colour colour) {
  for (int i = 0; route->type == ROUTE_PATH && i < route->stops.count && i < corners.count; i++) {
    const Stop *stop = (Stop *)route->stops.items + i;
    if (stop->wait > 0)
      painter_ring(drawing->painter, corners.points[i], 6, 1.5, colour);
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
  Colour colour = drawing_colour(drawing, &guard->entity);
  for (int i = 0; corners.count > 1 && i < corners.count - !route_is_closed(route); i++) {
    Segment edge = polygon_edge(corners, i);
    if (drawing_add_leg(drawing, edge, colour, route->type == ROUTE_RANDOM) &&
        !route_is_closed(route))
      painter_chevron(drawing->painter, vec2_lerp(edge.a, edge.b, 0.26), vec2_sub(edge.a, edge.b),
                      2, colour);
  }
  draw_stops(drawing, route, corners, colour);
  free(corners.points);
}

static void draw_hearing(const Drawing *drawing, const GuardEntity *guard, Vec2 centre) {
  double radius = guard->params.hearing_radius;
  if (!drawing->shows_senses || drawing->shows_future ||
      radius * drawing->painter->zoom < SMALLEST_DETAIL_PIXELS)
    return;
  for (int degrees = 0; degrees < 360; degrees += 5)
    painter_disc(drawing->painter, vec2_along(centre, angle_direction(degrees), radius), 1,
                 colour_fade(drawing->palette->orange, 0.6));
}

static double sweep_of(const GuardEntity *guard) {
  return guard->route.type == ROUTE_NONE ? guard->route.sweep : 0;
}

/* A ring marks where its route begins, whenever the guard itself is elsewhere. */
static void draw_body(const Drawing *drawing, const GuardEntity *guard, Stance start) {
  Icon home = drawing_icon(drawing, &guard->entity);
  Icon icon = icon_at(drawing->painter, start.position, guard->entity.radius, start.heading);
  if (drawing->shows_future || !vec2_equal(start.position, guard->entity.position))
    icon_circle(&home, vec2(0, 0), 0.7, 1.5 / home.radius, drawing_colour(drawing, &guard->entity));
  if (!drawing->shows_future)
    guard_draw_icon(drawing, &icon, &guard->entity, guard->asleep);
}

void guard_draw(const Drawing *drawing, const Entity *entity, DrawPass pass) {
  const GuardEntity *guard = (const GuardEntity *)entity;
  if (pass == PASS_ROUTES) {
    watcher_draw_sweep(drawing, entity, sweep_of(guard));
    draw_route(drawing, guard);
  } else if (pass == PASS_BODY) {
    draw_body(drawing, guard, guard_stance(entity, drawing->level));
  }
}

/* Its hearing is a ring of dots, and its shout one of short rays. */
void guard_draw_selected(const Drawing *drawing, const Entity *entity) {
  const GuardEntity *guard = (const GuardEntity *)entity;
  Vec2 centre = guard_stance(entity, drawing->level).position;
  double radius = guard->params.shout_radius;
  double pixel = 1 / drawing->painter->zoom;
  draw_hearing(drawing, guard, centre);
  watcher_draw_swept(drawing, entity, sweep_of(guard), guard->params.field_of_view,
                     guard->params.sense_radius);
  for (int degrees = 0; radius >= SMALLEST_DETAIL_PIXELS * pixel && degrees < 360; degrees += 10)
    painter_line(drawing->painter,
                 (Segment){vec2_along(centre, angle_direction(degrees), radius - 6 * pixel),
                           vec2_along(centre, angle_direction(degrees), radius)},
                 1.5, colour_fade(drawing->palette->red, 0.7));
}
