/* Names on a map, placed where they cover no other name or symbol, and if possible no line. */
#pragma once

#include "base/grid.h"
#include "exchange/export/map/sheet.h"

/* Zeroed but for `frame`, it is empty. */
typedef struct {
  Box frame; /* names stay within this */
  Grid boxes, line_boxes;
  int box_count;
  ARRAY(Segment) lines;
} Labels;

void labels_clear(Labels *labels);

void labels_keep_off_box(Labels *labels, Box box);
void labels_avoid_line(Labels *labels, Polygon line);

/* Each returns FALSE if it found no room. */
gboolean labels_add_beside(Labels *labels, Sheet *sheet, const char *text, TextStyle style,
                           Box subject);
gboolean labels_add_within(Labels *labels, Sheet *sheet, const char *text, TextStyle style,
                           Polygon outline);
