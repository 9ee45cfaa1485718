/* Line segments, and capsules: everything within a radius of a segment. */
#pragma once

#include "base/box.h"

/* Overlap smaller than this counts as touching, so that sliding along a wall is no collision. */
#define TOUCH_TOLERANCE 1e-7

typedef struct {
  Vec2 a, b;
} Segment;

static inline Box segment_box(Segment segment) {
  return box_between(segment.a, segment.b);
}

Vec2 segment_closest_point(Segment segment, Vec2 point);
double segment_point_distance(Segment segment, Vec2 point);

/* Whether they cross. An end on the other's line counts as right of it, so a chain of segments
 * that passes through that line is counted once. */
bool segment_crosses(Segment first, Segment second);

/* The shortest segment from `first` to `second`. */
Segment segment_bridge(Segment first, Segment second);
double segment_distance(Segment first, Segment second);

/* The share of `path`, from 0 to 1, that a point covers before it comes within `radius` of
 * `obstacle`. A point that starts too close may leave but not come closer. */
double segment_sweep(Segment path, Segment obstacle, double radius);

/* Cuts a segment to a box. False when nothing is left. */
bool segment_clip(Segment *segment, Box box);

static inline bool segment_meets_box(Segment segment, Box box) {
  return box_overlaps(segment_box(segment), box) && segment_clip(&segment, box);
}
