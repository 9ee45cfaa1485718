/* Measures a drag or a line of clicked points, in metres and in the player's seconds. */
#include "edit/aids.h"
#include "edit/picking.h"

typedef struct {
  Tool tool;
  ARRAY(Vec2) points;
  gboolean is_finished; /* the line stays in view until the next is begun */
} MeasureTool;

static gboolean is_measuring(const MeasureTool *self) {
  return self->points.count > 0 && !self->is_finished;
}

static const char *hint(const Tool *tool) {
  return is_measuring((const MeasureTool *)tool)
             ? _("Click the next point · Enter or a double click finishes · Backspace takes one "
                 "back · Shift keeps to 15°")
             : _("Drag, or click out a way, to measure it");
}

static char *describe(ProwlEditor *editor, double metres) {
  const Editing *editing = prowl_editor_get_editing(editor);
  double walking = 0;
  double sprinting = 0;
  GString *text = g_string_new(NULL);
  g_string_printf(text, _("%g m"), round(metres * 100) / 100);
  if (editing->get_speeds)
    editing->get_speeds(prowl_editor_get_level(editor), &walking, &sprinting);
  if (walking > 0)
    g_string_append_printf(g_string_append(text, " · "), _("%.1f s walking"), metres / walking);
  if (sprinting > 0)
    g_string_append_printf(g_string_append(text, " · "), _("%.1f s sprinting"), metres / sprinting);
  return g_string_free(text, FALSE);
}

/* `next` may be NULL. */
static void show(MeasureTool *self, const Vec2 *next) {
  Sketch *sketch = prowl_editor_get_sketch(self->tool.editor);
  g_array_append_vals(sketch->tape, self->points.items, self->points.count);
  g_array_append_vals(sketch->tape, next, next != NULL);
  Polygon line = {(Vec2 *)sketch->tape->data, (int)sketch->tape->len};
  double metres = 0;
  for (int i = 1; i < line.count; i++)
    metres += vec2_distance(line.points[i - 1], line.points[i]);
  if (metres > 0) {
    Measure total = {line.points[line.count - 1], describe(self->tool.editor, metres)};
    g_array_append_val(sketch->measures, total);
  }
  sketch->holds_work = line.count > 0;
}

static Vec2 next_point(const MeasureTool *self, const Pointer *pointer) {
  return is_measuring(self) ? snap_next_point(self->tool.editor,
                                              self->points.items[self->points.count - 1], pointer)
                            : snap_point(self->tool.editor, pointer);
}

static void hover(Tool *tool, const Pointer *pointer) {
  MeasureTool *self = (MeasureTool *)tool;
  Vec2 next = next_point(self, pointer);
  sketch_mark_snap(prowl_editor_get_sketch(tool->editor), next);
  show(self, is_measuring(self) ? &next : NULL);
}

static void click(Tool *tool, const Pointer *pointer) {
  MeasureTool *self = (MeasureTool *)tool;
  Vec2 point = next_point(self, pointer);
  if (!is_measuring(self))
    self->points.count = 0;
  int count = self->points.count;
  self->is_finished =
      count > 0 && (pointer->is_double || vec2_equal(point, self->points.items[count - 1]));
  if (!self->is_finished)
    array_push(&self->points, point);
}

static void drag(Tool *tool, const Pointer *start, const Pointer *pointer) {
  MeasureTool *self = (MeasureTool *)tool;
  if (!is_measuring(self))
    click(tool, start);
  hover(tool, pointer);
}

/* A drag that began the line also ends it. */
static void drop(Tool *tool, const Pointer *start, const Pointer *pointer) {
  MeasureTool *self = (MeasureTool *)tool;
  gboolean is_stroke =
      self->points.count == 1 && vec2_equal(self->points.items[0], snap_point(tool->editor, start));
  click(tool, pointer);
  self->is_finished |= is_stroke;
}

static gboolean key(Tool *tool, ToolKey pressed) {
  MeasureTool *self = (MeasureTool *)tool;
  Sketch *sketch = prowl_editor_get_sketch(tool->editor);
  Pointer pointer = {.place = sketch->snap};
  if (!is_measuring(self))
    return FALSE;
  if (pressed == TOOL_KEY_FINISH)
    self->is_finished = TRUE;
  else
    self->points.count--;
  sketch_reset(sketch);
  hover(tool, &pointer);
  return TRUE;
}

static gboolean cancel(Tool *tool) {
  MeasureTool *self = (MeasureTool *)tool;
  gboolean had_line = self->points.count > 0;
  self->points.count = 0;
  return had_line;
}

static void clear(Tool *tool) {
  array_free(&((MeasureTool *)tool)->points);
}

const ToolClass measure_tool = {sizeof(MeasureTool), hint,         hover,      .click = click,
                                .drag = drag,        .drop = drop, .key = key, .cancel = cancel,
                                .clear = clear};
