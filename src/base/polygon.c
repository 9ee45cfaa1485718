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

/* The crossing number: a ray to the east leaves the polygon once more than it enters. */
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

typedef struct {
  int next; /* CLIPPED once it is gone */
  bool
      is_no_ear; /* when it was last tried; in a simple polygon only a new neighbour changes that */
} Corner;

/* The outline that is left while ears are clipped from it. */
typedef struct {
  const Vec2 *points;
  double winding;
  Corner *corners;
  /* The corners that don't stick out. If any corner lies in a triangle, one of these does. */
  int *dents;
  int dent_count;
} Ring;

enum { CLIPPED = -1, MAX_FRESH_STARTS = 8 };

static Ring ring_new(Polygon polygon) {
  Ring ring = {.points = polygon.points,
               .winding = polygon_signed_area(polygon) > 0 ? 1 : -1,
               .corners = mem_alloc(polygon.count, sizeof(Corner)),
               .dents = mem_alloc(polygon.count, sizeof(int))};
  for (int i = 0; i < polygon.count; i++) {
    ring.corners[i].next = (i + 1) % polygon.count;
    Segment edge = polygon_edge(polygon, i);
    if (ring.winding * turn_at(edge.a, edge.b, polygon.points[(i + 2) % polygon.count]) <= 0)
      ring.dents[ring.dent_count++] = ring.corners[i].next;
  }
  return ring;
}

static bool is_ear(const Ring *ring, int before) {
  int tip = ring->corners[before].next;
  Vec2 a = ring->points[before];
  Vec2 b = ring->points[tip];
  Vec2 c = ring->points[ring->corners[tip].next];
  double winding = ring->winding;
  double turn = winding * turn_at(a, b, c);
  if (turn <= 0)
    return turn == 0;
  Box box = box_include(box_between(a, b), c);
  for (int i = 0; i < ring->dent_count; i++) {
    Vec2 p = ring->points[ring->dents[i]];
    if (box_contains(box, p) && ring->corners[ring->dents[i]].next != CLIPPED &&
        winding * turn_at(a, b, p) >= 0 && winding * turn_at(b, c, p) >= 0 &&
        winding * turn_at(c, a, p) >= 0 && !vec2_equal(p, a) && !vec2_equal(p, b) &&
        !vec2_equal(p, c))
      return false;
  }
  return true;
}

/* Moves `before` on to the corner before an ear, or once round. */
static bool find_ear(Ring *ring, int *before, int left, bool starts_afresh) {
  for (int tried = 0; tried < left; tried++) {
    Corner *tip = &ring->corners[ring->corners[*before].next];
    if ((starts_afresh || !tip->is_no_ear) && is_ear(ring, *before))
      return true;
    tip->is_no_ear = true;
    *before = ring->corners[*before].next;
  }
  return false;
}

/* Ear clipping. It is quadratic at worst, but needs no new points and takes any winding, and only
 * the few reflex corners have to be tested against each ear. */
int polygon_triangulate(Polygon polygon, int *indices) {
  if (polygon.count < 3)
    return 0;
  Ring ring = ring_new(polygon);
  /* A polygon that touches itself may need its corners tried again. One that crosses itself runs
   * out of ears, and from then on any corner will do. */
  bool has_ears = true;
  for (int left = polygon.count, before = 0, fresh_starts = 0; left >= 3; left--) {
    has_ears =
        has_ears && (find_ear(&ring, &before, left, false) ||
                     (fresh_starts++ < MAX_FRESH_STARTS && find_ear(&ring, &before, left, true)));
    int tip = ring.corners[before].next;
    int after = ring.corners[tip].next;
    *indices++ = before;
    *indices++ = tip;
    *indices++ = after;
    ring.corners[tip].next = CLIPPED;
    ring.corners[before] = (Corner){after, false};
    ring.corners[after].is_no_ear = false;
    before = after;
  }
  free(ring.corners);
  free(ring.dents);
  return polygon.count - 2;
}
