/* What the checks add to the canvas: a mark at each problem, and shadings of the ground. */
#pragma once

#include "analysis/problem.h"
#include "analysis/shading.h"
#include "render/plan-view.h"

/* Any member may be NULL. */
struct ReviewMarks {
  const GArray *problems;
  const Level *checked; /* the level that the problems were found in */
  const Shading *unreachable, *exposure;
};

void review_marks_draw_shadings(const PlanView *plan);
void review_marks_draw_problems(const PlanView *plan);

/* Box: the ground that each mark in view covers. */
GArray *review_marks_list_boxes(const ReviewMarks *marks, ProwlEditor *editor,
                                const Viewport *view);

/* The problems whose marks are under a point of the screen, borrowed. */
GPtrArray *review_marks_at(const ReviewMarks *marks, ProwlEditor *editor, const Viewport *view,
                           Vec2 point);

Colour unreachable_colour(const Palette *palette);
/* For a share of the time above 0, up to 1. */
Colour exposure_colour(const Palette *palette, double share);
