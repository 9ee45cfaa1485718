/* A mode's part inside the page: what it paints, and what its pointer and keys aim at.
 *
 * This is compiled only to WebAssembly. */
#pragma once

#include "base/polygon.h"
#include "sim/action.h"

typedef uint32_t Colour; /* 0xRRGGBBAA */

typedef struct {
  Box visible;
  double blend; /* how far the picture is from the last tick's start to its end */
  Aim aim;
} Picture;

/* Each is shown only while it isn't NAN. */
typedef struct {
  double throws_left, alarm_ticks;
} Gauges;

/* A mode's NAME_view. */
typedef struct {
  /* The part of the level to fit into the window. */
  Box (*frame)(const World *world, double blend);
  void (*paint)(const World *world, const Picture *picture);
  /* Gives the values and the ends of the Game's counters, as x and y. */
  void (*count)(const World *world, Vec2 *counters);
  /* The rest are optional, as the Game's are. */
  int (*clock)(const World *world);
  Gauges (*gauges)(const World *world);
  /* Where a throw by key goes. */
  Vec2 (*ahead)(const World *world);
  Aim (*point)(const World *world, Vec2 place);
  Aim (*steer)(const World *world, Aim aim, Vec2 held, Vec2 pressed, double seconds);
} View;

/* web/painter.js has these. Lengths are in metres. */
void paint_fill(const Vec2 *points, int count, Colour colour);
void paint_line(const Vec2 *points, int count, double width, Colour colour);
void paint_disc(double x, double y, double radius, Colour colour);
void paint_ring(double x, double y, double radius, Colour colour);
/* Paints nothing if the entity has no name. */
void paint_name(double x, double y, int32_t id);
void paint_points(double x, double y, int points, Colour colour);

static inline bool picture_shows(const Picture *picture, Box box, double margin) {
  return box_overlaps(picture->visible, box_grow(box, margin));
}
static inline bool picture_shows_point(const Picture *picture, Vec2 place, double margin) {
  return picture_shows(picture, box_around(place, 0), margin);
}

static inline Vec2 body_shown_at(const Body *body, double blend) {
  return vec2_lerp(body->previous, body->position, blend);
}

static inline Colour colour_faded(Colour colour, double opacity) {
  return (colour & 0xffffff00U) | (Colour)(255 * real_clamp(opacity, 0, 1));
}

static inline void paint_box(Box box, Colour colour) {
  Vec2 corners[4];
  box_corners(box, corners);
  paint_fill(corners, 4, colour);
}

/* Fills an outline that is drawn round the origin, facing east. */
static inline void paint_shape(const Vec2 *outline, int count, Vec2 place, Vec2 facing, Vec2 scale,
                               Colour colour) {
  Vec2 points[12];
  for (int i = 0; i < count && i < COUNT_OF(points); i++)
    points[i] =
        vec2_add(place, vec2_rotate(vec2(outline[i].x * scale.x, outline[i].y * scale.y), facing));
  paint_fill(points, count < COUNT_OF(points) ? count : COUNT_OF(points), colour);
}
