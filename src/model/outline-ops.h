/* Boolean operations on outlines, which may be concave and wind either way.
 *
 * Each gives an array of Polygon that frees their points: the largest first, counter-clockwise
 * round a part and clockwise round a hole, with no corner in the middle of a straight edge. It is
 * NULL for more than MAX_OUTLINE_EDGES in all, or if they cut each other into many times as many
 * pieces. */
#pragma once

#include <glib.h>

#include "base/polygon.h"

enum { MAX_OUTLINE_EDGES = 4000 };

GArray *outline_union(const Polygon *outlines, int count);
GArray *outline_difference(Polygon outline, Polygon taken);
GArray *outline_intersection(Polygon first, Polygon second);

/* The parts on both sides of the endless line through `cut`. */
GArray *outline_split(Polygon outline, Segment cut);

static inline Polygon outline_at(const GArray *outlines, guint index) {
  return g_array_index(outlines, Polygon, index);
}

gboolean outlines_have_hole(const GArray *outlines);
