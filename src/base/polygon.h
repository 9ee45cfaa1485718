/* Polygons in either winding, convex or not. */
#pragma once

#include "base/segment.h"

/* A list of points that is a polygon or a polyline. It doesn't say who owns the points. */
typedef struct {
  Vec2 *points;
  int count;
} Polygon;

/* Edge i runs from point i to the next; the last one closes the polygon. */
static inline Segment polygon_edge(Polygon polygon, int i) {
  return (Segment){polygon.points[i], polygon.points[i + 1 < polygon.count ? i + 1 : 0]};
}

/* A copy whose points are released with free(). */
Polygon polygon_copy(Polygon polygon);

Box polygon_box(Polygon polygon);

/* Positive when counter-clockwise. */
double polygon_signed_area(Polygon polygon);

/* The mean of the corners. */
Vec2 polygon_centre(Polygon polygon);

/* The west and south edges are inside, so a point is in exactly one of two neighbours. */
bool polygon_contains(Polygon polygon, Vec2 point);

/* Every corner turns the same way, and the outline goes round once. */
bool polygon_is_strictly_convex(Polygon polygon);

/* Writes three point indices for each of count - 2 triangles, and returns that count. */
int polygon_triangulate(Polygon polygon, int *indices);
