/* Names on a map, placed where they cover no other name, symbol or wall, and if possible no line.
 */
#pragma once

#include "base/grid.h"
#include "formats/map-image/sheet.h"

typedef struct {
  Segment segment;
  double radius;
} Stroke;

typedef struct {
  Grid boxes;
  ARRAY(Stroke) items;
} Strokes;

/* Zeroed but for `frame`, it is empty. */
typedef struct {
  Box frame; /* names stay within this */
  Grid boxes;
  int box_count;
  Strokes lines, walls;
} Labels;

void labels_clear(Labels *labels);

void labels_keep_off_box(Labels *labels, Box box);
/* A wall, or the outline of something solid. */
void labels_keep_off_line(Labels *labels, Polygon line, double width);
void labels_avoid_line(Labels *labels, Polygon line);

/* Each returns FALSE if it found no room. */
gboolean labels_add_beside(Labels *labels, Sheet *sheet, const char *text, TextStyle style,
                           Box subject);
gboolean labels_add_within(Labels *labels, Sheet *sheet, const char *text, TextStyle style,
                           Polygon outline, gboolean is_solid);
