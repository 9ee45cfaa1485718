/* Moving, turning and mirroring, with results that stay short in a file. */
#pragma once

#include <glib.h>

#include "base/angle.h"

/* Maps a point p to shift + p.x * x_axis + p.y * y_axis. */
typedef struct {
  Vec2 x_axis, y_axis, shift;
} Transform;

/* Edges that are nearer than this lie along each other. Coordinates are rounded to a millionth. */
#define ON_LINE 1e-5

/* Rounds to a millionth, so that 0.1 + 0.2 is saved as 0.3. */
static inline double tidy(double value) {
  return round(value * 1e6) / 1e6 + 0.0;
}
static inline Vec2 tidy_point(Vec2 point) {
  return vec2(tidy(point.x), tidy(point.y));
}

static inline Vec2 transform_vector(const Transform *transform, Vec2 vector) {
  return vec2_along(vec2_scale(transform->x_axis, vector.x), transform->y_axis, vector.y);
}

static inline Vec2 transform_point(const Transform *transform, Vec2 point) {
  return tidy_point(vec2_add(transform->shift, transform_vector(transform, point)));
}

static inline double transform_heading(const Transform *transform, double heading) {
  return tidy(angle_of(transform_vector(transform, angle_direction(heading))));
}

static inline gboolean transform_only_shifts(const Transform *transform) {
  return vec2_equal(transform->x_axis, vec2(1, 0)) && vec2_equal(transform->y_axis, vec2(0, 1));
}

static inline gboolean transform_mirrors(const Transform *transform) {
  return vec2_cross(transform->x_axis, transform->y_axis) < 0;
}

static inline Transform transform_shift(Vec2 shift) {
  return (Transform){.x_axis = {1, 0}, .y_axis = {0, 1}, .shift = shift};
}

static inline Transform transform_about(Vec2 pivot, Vec2 x_axis, Vec2 y_axis) {
  Transform transform = {.x_axis = x_axis, .y_axis = y_axis};
  transform.shift = vec2_sub(pivot, transform_vector(&transform, pivot));
  return transform;
}

static inline Transform transform_turn(Vec2 pivot, double degrees) {
  return transform_about(pivot, angle_direction(degrees), vec2_left(angle_direction(degrees)));
}

/* A negative factor mirrors. */
static inline Transform transform_scale(Vec2 pivot, double x, double y) {
  return transform_about(pivot, vec2(x, 0), vec2(0, y));
}
