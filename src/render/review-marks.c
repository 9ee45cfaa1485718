#include "render/review-marks.h"

/* Few enough that neighbouring cells merge into runs, and that the eye can tell them apart. */
enum { BANDS = 10 };

/* In pixels. A mark stands off its place, so that what is wrong stays in sight. */
#define MARK_RADIUS 8.0
#define MARK_OFFSET 13.0

Colour unreachable_colour(const Palette *palette) {
  return colour_fade(palette->purple, 0.3);
}

static guint8 mix(guint8 from, guint8 to, double share) {
  return (guint8)(from + (to - from) * share);
}

Colour exposure_colour(const Palette *palette, double share) {
  Colour cool = palette->gold;
  Colour hot = palette->red;
  /* A patrol passes any one place only now and then, so the low shares get most of the scale. */
  double heat = sqrt(share);
  return (Colour){mix(cool.red, hot.red, heat), mix(cool.green, hot.green, heat),
                  mix(cool.blue, hot.blue, heat), mix(0x10, 0xb8, heat)};
}

static int band_at(const Shading *shading, int column, int row) {
  return (int)ceilf(sqrtf(*shading_at(shading, column, row)) * BANDS);
}

static void draw_shading(const PlanView *plan, const Shading *shading,
                         const Colour inks[BANDS + 1]) {
  Box seen = viewport_box(&plan->view);
  int low[2];
  int high[2];
  shading_locate(shading, seen.min, &low[0], &low[1]);
  shading_locate(shading, seen.max, &high[0], &high[1]);
  for (int row = low[1]; row <= high[1]; row++)
    for (int start = low[0], end = start; start <= high[0]; start = end) {
      int band = band_at(shading, start, row);
      while (end <= high[0] && band_at(shading, end, row) == band)
        end++;
      if (band > 0)
        pen_fill_box(plan->pen,
                     (Box){vec2_along(shading->origin, vec2(start, row), shading->cell),
                           vec2_along(shading->origin, vec2(end, row + 1), shading->cell)},
                     inks[band]);
    }
}

void review_marks_draw_shadings(const PlanView *plan) {
  Colour heats[BANDS + 1];
  for (int band = 0; band <= BANDS; band++)
    heats[band] = exposure_colour(plan->palette, (double)(band * band) / (BANDS * BANDS));
  if (plan->marks->exposure)
    draw_shading(plan, plan->marks->exposure, heats);
  if (plan->marks->unreachable)
    draw_shading(plan, plan->marks->unreachable,
                 (Colour[BANDS + 1]){[BANDS] = unreachable_colour(plan->palette)});
}

/* Where on the screen a problem's mark is. One whose entity has been touched since has none. */
static gboolean locate(const ReviewMarks *marks, ProwlEditor *editor, const Viewport *view,
                       const Problem *problem, Vec2 *point) {
  *point = vec2_add(viewport_to_screen(view, problem->place), vec2(MARK_OFFSET, -MARK_OFFSET));
  if (isnan(problem->place.x) ||
      !box_contains(box_grow((Box){{0, 0}, view->size}, MARK_RADIUS), *point))
    return FALSE;
  const Entity *entity = level_get(marks->checked, problem->slot);
  return entity && entity == level_get(prowl_editor_get_level(editor), problem->slot) &&
         (problem->slot == SETTINGS_SLOT ||
          !prowl_editor_has_filter(editor, entity->kind, FILTER_HIDDEN));
}

static Vec2 beside(const PlanView *plan, Vec2 point, double right, double down) {
  return viewport_to_level(&plan->view, vec2_add(point, vec2(right, down)));
}

/* The two differ in shape as well as in colour. */
static void draw_mark(const PlanView *plan, Vec2 point, Severity severity) {
  Pen *pen = plan->pen;
  Colour paper = plan->palette->paper;
  if (severity == SEVERITY_ERROR) {
    pen_disc(pen, beside(plan, point, 0, 0), MARK_RADIUS + 1.5, paper);
    pen_disc(pen, beside(plan, point, 0, 0), MARK_RADIUS, plan->palette->red);
    pen_line(pen, (Segment){beside(plan, point, -3.5, 0), beside(plan, point, 3.5, 0)}, 2, paper);
    return;
  }
  Polygon sign = {
      (Vec2[]){beside(plan, point, 0, -7), beside(plan, point, -7, 6), beside(plan, point, 7, 6)},
      3};
  pen_outline(pen, sign, TRUE, 6, paper);
  pen_fill(pen, sign, plan->palette->gold);
  pen_outline(pen, sign, TRUE, 3, plan->palette->gold);
  pen_line(pen, (Segment){beside(plan, point, 0, -3), beside(plan, point, 0, 1)}, 2, paper);
  pen_disc(pen, beside(plan, point, 0, 4.5), 1.2, paper);
}

void review_marks_draw_problems(const PlanView *plan) {
  const GArray *problems = plan->marks->problems;
  if (!problems || problems->len == 0)
    return;
  /* One mark to a cell bounds the work in a crowd. Errors are listed first, and so take them. */
  double cell = 2 * MARK_RADIUS;
  gsize columns = (gsize)(plan->view.size.x / cell) + 3;
  g_autofree guint8 *is_taken = g_malloc0_n(columns, (gsize)(plan->view.size.y / cell) + 3);
  for (guint i = 0; i < problems->len; i++) {
    const Problem *problem = &g_array_index(problems, Problem, i);
    Vec2 point = {0, 0};
    if (!locate(plan->marks, plan->editor, &plan->view, problem, &point))
      continue;
    gsize index = (gsize)(point.y / cell + 1) * columns + (gsize)(point.x / cell + 1);
    if (!is_taken[index])
      draw_mark(plan, point, problem->severity);
    is_taken[index] = TRUE;
  }
}

GArray *review_marks_list_boxes(const ReviewMarks *marks, ProwlEditor *editor,
                                const Viewport *view) {
  GArray *boxes = g_array_new(FALSE, FALSE, sizeof(Box));
  for (guint i = 0; marks->problems && i < marks->problems->len; i++) {
    Vec2 centre = {0, 0};
    if (!locate(marks, editor, view, &g_array_index(marks->problems, Problem, i), &centre))
      continue;
    Box box = box_around(viewport_to_level(view, centre), MARK_RADIUS / view->zoom);
    g_array_append_val(boxes, box);
  }
  return boxes;
}

GPtrArray *review_marks_at(const ReviewMarks *marks, ProwlEditor *editor, const Viewport *view,
                           Vec2 point) {
  GPtrArray *found = g_ptr_array_new();
  for (guint i = 0; marks->problems && i < marks->problems->len; i++) {
    Problem *problem = &g_array_index(marks->problems, Problem, i);
    Vec2 centre = {0, 0};
    if (locate(marks, editor, view, problem, &centre) &&
        vec2_distance(centre, point) <= MARK_RADIUS + 2)
      g_ptr_array_add(found, problem);
  }
  return found;
}
