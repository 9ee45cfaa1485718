/* A sheet to draw on, measured in pixels with y down. Paths are built with Cairo, and become either
 * a picture or the elements of an SVG file. Cairo's own SVG surface is no use here: it turns text
 * into outlines, and numbers its elements differently each time. */
#pragma once

#include <pango/pangocairo.h>

#include "base/polygon.h"

#define INK_COLOUR 0x241f31
#define FAINT_INK_COLOUR 0x5e5c64
#define PAPER_COLOUR 0xffffff

typedef struct {
  cairo_t *cairo;
  GString *svg; /* NULL for a picture */
  PangoLayout *layout;
  gboolean lacks_glyphs; /* some text in the picture had no font */
} Sheet;

typedef struct {
  guint32 colour;
  double opacity;
  double width; /* of a line; 0 fills the path */
  double dash;  /* 0 for none */
} Paint;

typedef struct {
  double size;
  guint32 colour;
  gboolean is_bold;
} TextStyle;

void sheet_init(Sheet *sheet, Vec2 size, gboolean is_svg);
void sheet_clear(Sheet *sheet);

/* These add to the path. */
void sheet_trace(Sheet *sheet, Polygon points, gboolean is_closed);
void sheet_trace_line(Sheet *sheet, Vec2 from, Vec2 to);
void sheet_trace_box(Sheet *sheet, Box box, double corner_radius);
void sheet_trace_circle(Sheet *sheet, Vec2 centre, double radius);

/* Both use up the path. */
void sheet_paint(Sheet *sheet, Paint paint);
void sheet_fill_and_edge(Sheet *sheet, Paint fill, Paint edge);

/* Text is one line, cut short with an ellipsis if it is wider than `room`. To be freed. */
char *sheet_fit_text(Sheet *sheet, const char *text, TextStyle style, double room, double *width);

/* `place` is half way up the text, and `along` of the way from its left: 0, 0.5 or 1. */
void sheet_text(Sheet *sheet, const char *text, TextStyle style, Vec2 place, double along);

/* In an SVG file, what is drawn between these is one group, and shows `title` when pointed at. */
void sheet_begin_group(Sheet *sheet, const char *class, const char *title);
void sheet_end_group(Sheet *sheet);

GBytes *sheet_finish(Sheet *sheet, GError **error);
