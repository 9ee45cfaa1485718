/* Merging cells and rectangles into few simple polygons. */
#pragma once

#include <glib.h>

#include "base/polygon.h"

/* Far below LIMIT_POINTS, since drawing and hit tests take longer with each corner. */
enum { OUTLINE_MAX_CORNERS = 1000 };

/* The cells of a row from `start` up to, and not including, `end`. */
typedef struct {
  int row, start, end;
} Run;

/* The outline is in columns and rows, and is lent. FALSE stops the tracing. */
typedef gboolean (*OutlineFunc)(Polygon outline, gpointer data);

/* The outlines cover exactly the cells in `runs`, which may come in any order and overlap. None
 * has a hole, or touches itself. */
void outlines_trace(GArray *runs, OutlineFunc visit, gpointer data);

/* Joins the boxes in an array that share a whole side. */
void boxes_merge(GArray *boxes);
