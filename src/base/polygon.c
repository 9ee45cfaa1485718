#include "base/polygon.h"

#include "base/mem.h"

Polygon polygon_copy(Polygon polygon) {
  Polygon copy = {polygon.count ? mem_alloc(polygon.count, sizeof(Vec2)) : NULL, polygon.count};
  for (int i = 0; i < polygon.count; i++)
    copy.points[i] = polygon.points[i];
  return copy;
}

Box polygon_box(Polygon polygon) {
  Box box = box_empty();
  for (int i = 0; i < polygon.count; i++)
    box = box_include(box, polygon.points[i]);
  return box;
}

static double turn_at(Vec2 before, Vec2 corner, Vec2 after) {
  return vec2_cross(vec2_sub(corner, before), vec2_sub(after, corner));
}

double polygon_signed_area(Polygon polygon) {
  double twice = 0;
  for (int i = 1; i + 1 < polygon.count; i++)
    twice += turn_at(polygon.points[0], polygon.points[i], polygon.points[i + 1]);
  return twice / 2;
}

Vec2 polygon_centre(Polygon polygon) {
  Vec2 sum = {0, 0};
  for (int i = 0; i < polygon.count; i++)
    sum = vec2_add(sum, polygon.points[i]);
  return polygon.count ? vec2(sum.x / polygon.count, sum.y / polygon.count) : sum;
}

bool polygon_contains(Polygon polygon, Vec2 point) {
  bool inside = false;
  for (int i = 0; i < polygon.count; i++) {
    Segment edge = polygon_edge(polygon, i);
    if ((edge.a.y > point.y) != (edge.b.y > point.y) &&
        point.x < edge.a.x + (point.y - edge.a.y) / (edge.b.y - edge.a.y) * (edge.b.x - edge.a.x))
      inside = !inside;
  }
  return inside;
}

bool polygon_is_strictly_convex(Polygon polygon) {
  double winding = polygon_signed_area(polygon) > 0 ? 1 : -1;
  /* Testing every point against every edge also turns away stars. */
  for (int i = 0; i < polygon.count; i++) {
    Segment edge = polygon_edge(polygon, i);
    for (int j = 2; j < polygon.count; j++)
      if (winding * turn_at(edge.a, edge.b, polygon.points[(i + j) % polygon.count]) <= 1e-9)
        return false;
  }
  return polygon.count >= 3;
}

static bool is_ear(Polygon polygon, const int *next, int before, double winding) {
  int tip = next[before];
  int after = next[tip];
  Vec2 a = polygon.points[before];
  Vec2 b = polygon.points[tip];
  Vec2 c = polygon.points[after];
  double turn = winding * turn_at(a, b, c);
  if (turn <= 0)
    return turn == 0;
  for (int i = next[after]; i != before; i = next[i]) {
    Vec2 p = polygon.points[i];
    if (winding * turn_at(a, b, p) >= 0 && winding * turn_at(b, c, p) >= 0 &&
        winding * turn_at(c, a, p) >= 0 && !vec2_equal(p, a) && !vec2_equal(p, b) &&
        !vec2_equal(p, c))
      return false;
  }
  return true;
}

int polygon_triangulate(Polygon polygon, int *indices) {
  if (polygon.count < 3)
    return 0;
  double winding = polygon_signed_area(polygon) > 0 ? 1 : -1;
  int *next = mem_alloc(polygon.count, sizeof(int));
  for (int i = 0; i < polygon.count; i++)
    next[i] = (i + 1) % polygon.count;

  /* A polygon that crosses itself runs out of ears. From then on any corner will do. */
  bool has_ears = true;
  int before = 0;
  for (int left = polygon.count; left >= 3; left--) {
    for (int tried = 0; has_ears && !is_ear(polygon, next, before, winding); tried++) {
      before = next[before];
      has_ears = tried < left;
    }
    int tip = next[before];
    *indices++ = before;
    *indices++ = tip;
    *indices++ = next[tip];
    next[before] = next[tip];
    before = next[before];
  }
  free(next);
  return polygon.count - 2;
}
