/* A small chart, as marks in a unit square with y down. It knows nothing of how it is drawn. */
#pragma once

#include <glib.h>

#include "base/vec2.h"

typedef enum { INK_FAINT, INK_PLAIN, INK_ACCENT, INK_GOOD, INK_BAD } Ink;

typedef enum {
  MARK_LINE, /* from `from` to `to` */
  MARK_BAR,  /* between those two corners */
  MARK_DOT,  /* the rest are at `from` */
  MARK_RING,
  MARK_TEXT,
} MarkShape;

typedef struct {
  MarkShape shape;
  Ink ink;
  Vec2 from, to;
  char *text;
} Mark;

typedef struct {
  const char *title; /* translated and static, as is the key */
  const char *key;   /* how to read it */
  char *summary;
  Ink summary_ink;
  int rows;      /* how many lines of text it is tall */
  GArray *marks; /* Mark, from the lowest to the topmost */
} Diagram;

Diagram *diagram_new(const char *title, const char *key);
void diagram_free(Diagram *diagram);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Diagram, diagram_free)

/* Takes over the mark's text. */
void diagram_add(Diagram *diagram, Mark mark);
