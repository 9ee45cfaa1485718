#include "edit/viewport.h"

#include "model/limits.h"

#define MIN_ZOOM 0.002
#define MAX_ZOOM 1000.0
#define MAX_FITTED_ZOOM 60.0
#define FIT_MARGIN_PIXELS 32.0

void viewport_pan(Viewport *view, Vec2 pixels) {
  view->centre =
      vec2(real_clamp(view->centre.x - pixels.x / view->zoom, -LIMIT_COORDINATE, LIMIT_COORDINATE),
           real_clamp(view->centre.y + pixels.y / view->zoom, -LIMIT_COORDINATE, LIMIT_COORDINATE));
}

void viewport_zoom_about(Viewport *view, Vec2 point, double factor) {
  Vec2 place = viewport_to_level(view, point);
  view->zoom = real_clamp(view->zoom * factor, MIN_ZOOM, MAX_ZOOM);
  viewport_pan(view, vec2_sub(point, viewport_to_screen(view, place)));
}

void viewport_fit(Viewport *view, Box box) {
  Vec2 room = {real_max(view->size.x - 2 * FIT_MARGIN_PIXELS, 1),
               real_max(view->size.y - 2 * FIT_MARGIN_PIXELS, 1)};
  Vec2 size = box_size(box_grow(box, 0.01));
  view->centre = box_centre(box);
  view->zoom = real_clamp(real_min(room.x / size.x, room.y / size.y), MIN_ZOOM, MAX_FITTED_ZOOM);
}
