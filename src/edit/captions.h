/* Lays out the text on the canvas. A label never covers another, a figure or a handle, nor a name
 * a doorway or a solid: one that finds no free place is left out until the designer zooms in. */
#pragma once

#include "edit/editor.h"
#include "sim/world.h"

/* Names, notes and what the selection's links do are the labels. A measure belongs to the gesture
 * in hand. */
typedef enum { CAPTION_MEASURE, CAPTION_NAME, CAPTION_NOTE, CAPTION_LINK } CaptionStyle;

typedef struct {
  char *text;
  CaptionStyle style;
  Box box;
} Caption;

typedef struct {
  Box view;
  gboolean shows_labels;
  const World *forecast; /* whose actors must stay in sight too, or NULL */
  const GArray *marks;   /* Box: whatever else must, or NULL */
  /* A text's size in pixels. */
  Vec2 (*measure)(const char *text, CaptionStyle style, gpointer data);
  gpointer data;
} CaptionRequest;

GArray *captions_lay_out(ProwlEditor *editor, const CaptionRequest *request);
