/* The level from above, as the editor shows it. */
#pragma once

#include "edit/editor.h"
#include "play/timeline.h"
#include "render/palette.h"
#include "render/pen.h"

typedef struct {
  Pen *pen;
  ProwlEditor *editor;
  Viewport view;
  const Palette *palette;
  gboolean shows_grid, shows_vision;
  const World *forecast;    /* the level running by itself, or NULL */
  const Timeline *last_run; /* or NULL */
} PlanView;

/* Draws between pen_begin() and pen_finish(). */
void plan_view_draw(const PlanView *plan);
