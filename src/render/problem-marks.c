#include "render/problem-marks.h"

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

/* One hue for each map, so that it is read by strength alone. */
Colour heat_colour(const Palette *palette, Heat heat, double value) {
  const Colour hues[] = {[HEAT_WALKING] = palette->blue,
                         [HEAT_WAITING] = palette->green,
                         [HEAT_SPOTTED] = palette->purple,
                         [HEAT_CAUGHT] = palette->red,
                         [HEAT_UNVISITED] = palette->ink};
  double strength = heat == HEAT_UNVISITED ? 0.22 : 0.08 + 0.8 * value;
  return colour_fade(hues[heat], real_min(strength * palette->boldness, 1));
}

static int band_at(const Shading *shading, int column, int row) {
  return (int)ceilf(sqrtf(*shading_at(shading, column, row)) * BANDS);
}

static void draw_shading(const CanvasView *canvas, const Shading *shading,
                         const Colour inks[BANDS + 1]) {
  Box seen = viewport_box(&canvas->view);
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
        painter_fill_box(canvas->painter,
                         (Box){vec2_along(shading->origin, vec2(start, row), shading->cell),
                               vec2_along(shading->origin, vec2(end, row + 1), shading->cell)},
                         inks[band]);
    }
}

void problem_marks_draw_shadings(const CanvasView *canvas) {
  Colour heats[BANDS + 1];
  for (int band = 0; band <= BANDS; band++)
    heats[band] = exposure_colour(canvas->palette, (double)(band * band) / (BANDS * BANDS));
  if (canvas->marks->exposure)
    draw_shading(canvas, canvas->marks->exposure, heats);
  if (canvas->marks->unreachable)
    draw_shading(canvas, canvas->marks->unreachable,
                 (Colour[BANDS + 1]){[BANDS] = unreachable_colour(canvas->palette)});
  if (!canvas->marks->heat_map)
    return;
  for (int band = 0; band <= BANDS; band++)
    heats[band] =
        heat_colour(canvas->palette, canvas->marks->heat, (double)(band * band) / (BANDS * BANDS));
  draw_shading(canvas, canvas->marks->heat_map, heats);
}

/* Where on the screen a problem's mark is. One whose entity has been touched since has none. */
static gboolean locate(const ProblemMarks *marks, ProwlEditor *editor, const Viewport *view,
                       const Problem *problem, Vec2 *point) {
  *point = vec2_add(viewport_to_screen(view, problem->place), vec2(MARK_OFFSET, -MARK_OFFSET));
  if (isnan(problem->place.x) ||
      !box_contains(box_grow((Box){{0, 0}, view->size}, MARK_RADIUS), *point))
    return FALSE;
  const Entity *entity = level_get(marks->checked, problem->slot);
  return entity && entity == level_get(prowl_editor_get_level(editor), problem->slot) &&
         (problem->slot == SETTINGS_SLOT || !prowl_editor_is_hidden(editor, entity));
}

static Vec2 beside(const CanvasView *canvas, Vec2 point, double right, double down) {
  return viewport_to_level(&canvas->view, vec2_add(point, vec2(right, down)));
}

/* The two differ in shape as well as in colour. */
static void draw_mark(const CanvasView *canvas, Vec2 point, Severity severity) {
  Painter2D *painter = canvas->painter;
  Colour paper = canvas->palette->paper;
  if (severity == SEVERITY_ERROR) {
    painter_disc(painter, beside(canvas, point, 0, 0), MARK_RADIUS + 1.5, paper);
    painter_disc(painter, beside(canvas, point, 0, 0), MARK_RADIUS, canvas->palette->red);
    painter_line(painter, (Segment){beside(canvas, point, -3.5, 0), beside(canvas, point, 3.5, 0)},
                 2, paper);
    return;
  }
  Polygon sign = {(Vec2[]){beside(canvas, point, 0, -7), beside(canvas, point, -7, 6),
                           beside(canvas, point, 7, 6)},
                  3};
  painter_outline(painter, sign, TRUE, 6, paper);
  painter_fill(painter, sign, canvas->palette->gold);
  painter_outline(painter, sign, TRUE, 3, canvas->palette->gold);
  painter_line(painter, (Segment){beside(canvas, point, 0, -3), beside(canvas, point, 0, 1)}, 2,
               paper);
  painter_disc(painter, beside(canvas, point, 0, 4.5), 1.2, paper);
}

void problem_marks_draw_problems(const CanvasView *canvas) {
  const GArray *problems = canvas->marks->problems;
  if (!problems || problems->len == 0)
    return;
  /* One mark to a cell bounds the work in a crowd. Errors are listed first, and so take them. */
  double cell = 2 * MARK_RADIUS;
  gsize columns = (gsize)(canvas->view.size.x / cell) + 3;
  g_autofree guint8 *is_taken = g_malloc0_n(columns, (gsize)(canvas->view.size.y / cell) + 3);
  for (guint i = 0; i < problems->len; i++) {
    const Problem *problem = &g_array_index(problems, Problem, i);
    Vec2 point = {0, 0};
    if (!locate(canvas->marks, canvas->editor, &canvas->view, problem, &point))
      continue;
    gsize index = (gsize)(point.y / cell + 1) * columns + (gsize)(point.x / cell + 1);
    if (!is_taken[index])
      draw_mark(canvas, point, problem->severity);
    is_taken[index] = TRUE;
  }
}

GArray *problem_marks_list_boxes(const ProblemMarks *marks, ProwlEditor *editor,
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

GPtrArray *problem_marks_at(const ProblemMarks *marks, ProwlEditor *editor, const Viewport *view,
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
