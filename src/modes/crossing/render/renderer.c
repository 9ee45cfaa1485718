/* The river crossing on the canvas. */
#include "modes/crossing/model/kinds.h"
#include "modes/crossing/scene/scene.h"
#include "render/mode-renderer.h"

static void draw_backdrop(const CanvasView *canvas, const Level *whole) {
  Colour blue = canvas->palette->blue;
  Vec2 moorings[2];
  crossing_get_moorings(whole, moorings);
  Vec2 course = crossing_course(moorings);
  painter_fill_box(canvas->painter, viewport_box(&canvas->view), colour_fade(blue, 0.16));
  painter_dashes(canvas->painter, (Segment){moorings[SIDE_START], moorings[SIDE_FAR]}, 1.5, blue);
  painter_chevron(canvas->painter, vec2_lerp(moorings[SIDE_START], moorings[SIDE_FAR], 0.5), course,
                  2, blue);
  for (Side side = SIDE_START; side <= SIDE_FAR; side++) {
    Vec2 points[HULL_POINTS];
    Polygon hull = crossing_hull(moorings[side], course,
                                 crossing_boat_size((int)crossing_rules(whole)->seats), points);
    if (side == SIDE_START)
      painter_fill(canvas->painter, hull, colour_fade(canvas->palette->brown, 0.45));
    painter_dashed_outline(canvas->painter, hull, 1.5, canvas->palette->brown);
  }
}

/* A priest is a disc and a devil a triangle. */
static void draw_forecast(const CanvasView *canvas, DrawPass pass) {
  const CrossingWorld *world = (const CrossingWorld *)canvas->forecast;
  double radius = 0.7 * real_max(PLACE_RADIUS * canvas->view.zoom, SMALLEST_ICON_PIXELS);
  for (int body = FIRST_FIGURE; pass == PASS_BODY && body < world->world.actor_count; body++) {
    Vec2 place = crossing_place(world, body, SIDE_START);
    double reach = radius / canvas->view.zoom;
    if (crossing_is_priest(world, body))
      painter_disc(canvas->painter, place, radius, canvas->palette->blue);
    else
      painter_triangle(canvas->painter, vec2_along(place, vec2(0, -1.2), reach),
                       vec2_along(place, vec2(1.04, 0.6), reach),
                       vec2_along(place, vec2(-1.04, 0.6), reach), canvas->palette->red);
  }
}

const ModeRenderer crossing_renderer = {
    .scene = &crossing_scene, .draw_forecast = draw_forecast, .draw_backdrop = draw_backdrop};
