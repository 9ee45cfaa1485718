/* What a tool shows of work that is not yet in the level. */
#pragma once

#include "model/entity.h"

typedef struct {
  Vec2 place;
  char *text;
} Measure;

typedef struct {
  GPtrArray *ghosts; /* Entity */
  GArray *measures;
  GArray *tape; /* Vec2: a line that is being measured */
  Box marquee;
  gboolean has_cut;
  Segment cut; /* a stretch of wall that would go */
  double cut_thickness;
  gboolean has_snap;
  Vec2 snap; /* where a click would land */
  int hovered_slot;
  gboolean holds_work; /* it stays when the pointer leaves the canvas */
} Sketch;

void sketch_init(Sketch *sketch);
void sketch_clear(Sketch *sketch);
void sketch_reset(Sketch *sketch);
gboolean sketch_is_blank(const Sketch *sketch);

void sketch_mark_snap(Sketch *sketch, Vec2 place);
void sketch_measure(Sketch *sketch, Segment segment);
void sketch_measure_box(Sketch *sketch, Box box);
void sketch_measure_angle(Sketch *sketch, Vec2 place, double degrees);
