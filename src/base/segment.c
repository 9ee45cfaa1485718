#include "base/segment.h"

Vec2 segment_closest_point(Segment segment, Vec2 point) {
  Vec2 span = vec2_sub(segment.b, segment.a);
  double along = vec2_dot(vec2_sub(point, segment.a), span);
  double length_squared = vec2_dot(span, span);
  if (along <= 0)
    return segment.a;
  if (along >= length_squared)
    return segment.b;
  return vec2_along(segment.a, span, along / length_squared);
}

double segment_point_distance(Segment segment, Vec2 point) {
  return vec2_distance(point, segment_closest_point(segment, point));
}

static double side_of(Segment line, Vec2 point) {
  return vec2_cross(vec2_sub(line.b, line.a), vec2_sub(point, line.a));
}

bool segment_crosses(Segment first, Segment second) {
  /* The boxes settle nearly collinear pairs, whose sides are rounding noise. */
  return (side_of(first, second.a) > 0) != (side_of(first, second.b) > 0) &&
         (side_of(second, first.a) > 0) != (side_of(second, first.b) > 0) &&
         box_overlaps(segment_box(first), segment_box(second));
}

Segment segment_bridge(Segment first, Segment second) {
  if (segment_crosses(first, second)) {
    double from = side_of(second, first.a);
    Vec2 crossing = vec2_lerp(first.a, first.b, from / (from - side_of(second, first.b)));
    return (Segment){crossing, crossing};
  }
  const Segment candidates[] = {
      {first.a, segment_closest_point(second, first.a)},
      {first.b, segment_closest_point(second, first.b)},
      {segment_closest_point(first, second.a), second.a},
      {segment_closest_point(first, second.b), second.b},
  };
  int best = 0;
  double shortest = INFINITY;
  for (int i = 0; i < 4; i++) {
    Vec2 span = vec2_sub(candidates[i].b, candidates[i].a);
    if (vec2_dot(span, span) < shortest) {
      shortest = vec2_dot(span, span);
      best = i;
    }
  }
  return candidates[best];
}

double segment_distance(Segment first, Segment second) {
  Segment bridge = segment_bridge(first, second);
  return vec2_distance(bridge.a, bridge.b);
}

static double sweep_circle(Segment path, Vec2 centre, double radius) {
  Vec2 motion = vec2_sub(path.b, path.a);
  double length = vec2_length(motion);
  Vec2 to_centre = vec2_sub(centre, path.a);
  double ahead = vec2_dot(to_centre, motion) / length;
  double aside = vec2_cross(to_centre, motion) / length;
  if (ahead <= 0 || fabs(aside) > radius)
    return 1;
  return (ahead - sqrt(radius * radius - aside * aside)) / length;
}

static double sweep_flank(Segment path, Segment obstacle, double radius) {
  Vec2 span = vec2_sub(obstacle.b, obstacle.a);
  Vec2 normal = vec2_unit(vec2_left(span));
  double height = vec2_dot(vec2_sub(path.a, obstacle.a), normal);
  double descent = vec2_dot(vec2_sub(path.a, path.b), normal);
  if (height * descent <= 0 || fabs(height) < radius - TOUCH_TOLERANCE)
    return 1;
  double share = (fabs(height) - radius) / fabs(descent);
  double along =
      vec2_dot(vec2_sub(vec2_lerp(path.a, path.b, real_max(share, 0)), obstacle.a), span);
  return along >= 0 && along <= vec2_dot(span, span) ? share : 1;
}

/* A ray against a capsule: the segment grown by the radius is two circles and two flanks. Solving
 * for the moment of contact, and not stepping, is what keeps a fast circle from tunnelling. */
double segment_sweep(Segment path, Segment obstacle, double radius) {
  double nearest = segment_distance(path, obstacle);
  if (nearest >= radius - TOUCH_TOLERANCE)
    return 1;

  Vec2 away = vec2_sub(path.a, segment_closest_point(obstacle, path.a));
  if (vec2_length(away) <= radius)
    return vec2_dot(away, vec2_sub(path.b, path.a)) < -1e-12 ? 0 : 1;

  double ends =
      real_min(sweep_circle(path, obstacle.a, radius), sweep_circle(path, obstacle.b, radius));
  return real_clamp(real_min(ends, sweep_flank(path, obstacle, radius)), 0, 1);
}

static void clip_axis(double start, double span, double low, double high, double range[2]) {
  if (span == 0) {
    if (start < low || start > high)
      range[1] = -1;
    return;
  }
  double first = (low - start) / span;
  double second = (high - start) / span;
  range[0] = real_max(range[0], real_min(first, second));
  range[1] = real_min(range[1], real_max(first, second));
}

/* The slab method: each axis narrows the range of the segment that lies within the box. */
bool segment_clip(Segment *segment, Box box) {
  Vec2 span = vec2_sub(segment->b, segment->a);
  double range[2] = {0, 1};
  clip_axis(segment->a.x, span.x, box.min.x, box.max.x, range);
  clip_axis(segment->a.y, span.y, box.min.y, box.max.y, range);
  if (range[0] > range[1])
    return false;
  *segment =
      (Segment){vec2_along(segment->a, span, range[0]), vec2_along(segment->a, span, range[1])};
  return true;
}
