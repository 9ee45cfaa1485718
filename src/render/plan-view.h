/* The level from above, as the editor shows it. */
#pragma once

#include "edit/editor.h"
#include "play/timeline.h"
#include "render/palette.h"
#include "render/pen.h"

typedef struct ReviewMarks ReviewMarks;

typedef struct {
  Pen *pen;
  ProwlEditor *editor;
  Viewport view;
  const Palette *palette;
  gboolean shows_grid, shows_vision;
  const World *forecast;    /* the level running by itself, or NULL */
  const Timeline *last_run; /* or NULL */
  gboolean is_overview;     /* so much is in view that a mode should draw only the barest marks */
  const ReviewMarks *marks; /* or NULL */
} PlanView;

/* How far beyond its extent an entity may draw in an overview. */
#define OVERVIEW_OVERHANG_PIXELS 4.0

/* Whether the view calls for an overview. */
gboolean plan_view_is_crowded(const PlanView *plan);

/* These draw between pen_begin() and pen_finish(). The level's picture owes nothing to the
 * selection or the tool, which are in the overlay. */
void plan_view_draw_level(const PlanView *plan);
void plan_view_draw_overlay(const PlanView *plan);
