/* Lays out the text on the canvas. A caption never covers another, a doorway, a solid or a
 * figure: one that finds no free place is left out until the designer zooms in. */
#pragma once

#include "edit/editor.h"

typedef enum { CAPTION_MEASURE, CAPTION_NAME, CAPTION_NOTE } CaptionStyle;

typedef struct {
  char *text;
  CaptionStyle style;
  Box box;
} Caption;

/* A text's size in pixels. */
typedef Vec2 (*MeasureTextFunc)(const char *text, CaptionStyle style, gpointer data);

GArray *captions_lay_out(ProwlEditor *editor, Box view, MeasureTextFunc measure, gpointer data);
