/* Which part of a level a canvas shows. Screen points are in logical pixels, with y down. */
#pragma once

#include "base/box.h"

typedef struct {
  Vec2 centre;
  double zoom; /* pixels per metre */
  Vec2 size;
} Viewport;

static inline Vec2 viewport_to_screen(const Viewport *view, Vec2 place) {
  return vec2(view->size.x / 2 + (place.x - view->centre.x) * view->zoom,
              view->size.y / 2 - (place.y - view->centre.y) * view->zoom);
}

static inline Vec2 viewport_to_level(const Viewport *view, Vec2 point) {
  return vec2(view->centre.x + (point.x - view->size.x / 2) / view->zoom,
              view->centre.y - (point.y - view->size.y / 2) / view->zoom);
}

static inline Box viewport_box(const Viewport *view) {
  return box_between(viewport_to_level(view, vec2(0, 0)), viewport_to_level(view, view->size));
}

/* Moves the picture by some pixels. */
void viewport_pan(Viewport *view, Vec2 pixels);
/* What is at the screen point stays there. */
void viewport_zoom_about(Viewport *view, Vec2 point, double factor);
void viewport_fit(Viewport *view, Box box);
