/* Axis-aligned rectangles. */
#pragma once

#include "base/vec2.h"

typedef struct {
  Vec2 min, max;
} Box;

static inline Box box_empty(void) {
  return (Box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
}
static inline bool box_is_empty(Box box) {
  return box.min.x > box.max.x || box.min.y > box.max.y;
}

static inline Box box_union(Box a, Box b) {
  return (Box){{real_min(a.min.x, b.min.x), real_min(a.min.y, b.min.y)},
               {real_max(a.max.x, b.max.x), real_max(a.max.y, b.max.y)}};
}
static inline Box box_intersection(Box a, Box b) {
  return (Box){{real_max(a.min.x, b.min.x), real_max(a.min.y, b.min.y)},
               {real_min(a.max.x, b.max.x), real_min(a.max.y, b.max.y)}};
}
static inline Box box_include(Box box, Vec2 point) {
  return box_union(box, (Box){point, point});
}
static inline Box box_between(Vec2 a, Vec2 b) {
  return box_include((Box){a, a}, b);
}
static inline Box box_grow(Box box, double margin) {
  return (Box){{box.min.x - margin, box.min.y - margin}, {box.max.x + margin, box.max.y + margin}};
}
static inline Box box_around(Vec2 centre, double radius) {
  return box_grow((Box){centre, centre}, radius);
}
static inline Vec2 box_size(Box box) {
  return vec2_sub(box.max, box.min);
}
static inline Vec2 box_centre(Box box) {
  return vec2_lerp(box.min, box.max, 0.5);
}

/* With && the processor would have to guess at each of the four tests. */
static inline bool box_overlaps(Box a, Box b) {
  return (a.min.x <= b.max.x) & (b.min.x <= a.max.x) & (a.min.y <= b.max.y) & (b.min.y <= a.max.y);
}
static inline bool box_contains(Box box, Vec2 point) {
  return box_overlaps(box, (Box){point, point});
}
static inline bool box_encloses(Box outer, Box inner) {
  return box_contains(outer, inner.min) && box_contains(outer, inner.max);
}

/* Counter-clockwise from the south-west corner. */
static inline void box_corners(Box box, Vec2 corners[4]) {
  corners[0] = box.min;
  corners[1] = vec2(box.max.x, box.min.y);
  corners[2] = box.max;
  corners[3] = vec2(box.min.x, box.max.y);
}
