/* What the checks add to the canvas: a mark at each problem, and shadings of the ground. */
#pragma once

#include "analysis/difficulty/report.h"
#include "analysis/problem.h"
#include "analysis/shading.h"
#include "analysis/solver.h"
#include "render/canvas-view.h"

/* Any member may be NULL. */
struct ProblemMarks {
  const GArray *problems;
  const Level *checked; /* the level that the problems were found in */
  const Shading *unreachable, *exposure;
  const Solution *proof;
  const Shading *heat_map;
  Heat heat;          /* what it shows */
  const char *cohort; /* and of which players */
};

void problem_marks_draw_shadings(const CanvasView *canvas);
void problem_marks_draw_problems(const CanvasView *canvas);

/* Box: the ground that each mark in view covers. */
GArray *problem_marks_list_boxes(const ProblemMarks *marks, ProwlEditor *editor,
                                 const Viewport *view);

/* The problems whose marks are under a point of the screen, borrowed. */
GPtrArray *problem_marks_at(const ProblemMarks *marks, ProwlEditor *editor, const Viewport *view,
                            Vec2 point);

Colour unreachable_colour(const Palette *palette);
/* For a share of the time above 0, up to 1. */
Colour exposure_colour(const Palette *palette, double share);
/* For a value of a heat map above 0, up to 1. */
Colour heat_colour(const Palette *palette, Heat heat, double value);
