/* Draws a line or a polygon, point by point. A drag gives a single stroke or a rectangle. */
#include "edit/picking.h"

#define TYPED_CLOSING_DISTANCE 0.005

typedef struct {
  Tool tool;
  ARRAY(Vec2) points;
} OutlineTool;

static gboolean is_polygon(const Tool *tool) {
  return tool->info->kind->shape == SHAPE_POLYGON;
}

static const char *hint(const Tool *tool) {
  if (((const OutlineTool *)tool)->points.count)
    return _(
        "Click the next point, or type a length · Enter or a double click finishes · Backspace "
        "takes one back · Shift keeps to 15°");
  return is_polygon(tool) ? _("Drag a rectangle, or click out the corners · Type 10x8 on the way "
                              "for an exact size")
                          : _("Click out the points, or drag a single stroke");
}

static void show(Tool *tool, const Vec2 *points, int count) {
  Entity *entity = tool_new_entity(tool);
  entity_set_points(entity, points, count);
  if (tool->info->prepare)
    tool->info->prepare(tool, entity);
  g_ptr_array_add(prowl_editor_get_sketch(tool->editor)->ghosts, entity);
}

static Vec2 next_point(OutlineTool *self, const Pointer *pointer) {
  ProwlEditor *editor = self->tool.editor;
  if (self->points.count == 0)
    return snap_point(editor, pointer);
  Vec2 first = self->points.items[0];
  double reach = pointer->is_exact ? TYPED_CLOSING_DISTANCE
                                   : 2 * PICK_PIXELS * prowl_editor_get_options(editor)->pixel;
  if (self->points.count >= 3 && vec2_distance(first, pointer->place) < reach)
    return first;
  return snap_next_point(editor, self->points.items[self->points.count - 1], pointer);
}

static void hover(Tool *tool, const Pointer *pointer) {
  OutlineTool *self = (OutlineTool *)tool;
  Sketch *sketch = prowl_editor_get_sketch(tool->editor);
  Vec2 next = next_point(self, pointer);
  sketch_mark_snap(sketch, next);
  if (self->points.count == 0)
    return;
  array_push(&self->points, next);
  show(tool, self->points.items, self->points.count--);
  sketch_measure(sketch, (Segment){self->points.items[self->points.count - 1], next});
  sketch->holds_work = TRUE;
}

static void add(Tool *tool, const Vec2 *points, int count) {
  sketch_reset(prowl_editor_get_sketch(tool->editor));
  if (is_polygon(tool) ? polygon_signed_area((Polygon){(Vec2 *)points, count}) == 0 : count < 2)
    return;
  show(tool, points, count);
  tool_add_ghosts(tool);
}

static void finish(OutlineTool *self) {
  int count = self->points.count;
  self->points.count = 0;
  add(&self->tool, self->points.items, count);
}

static void click(Tool *tool, const Pointer *pointer) {
  OutlineTool *self = (OutlineTool *)tool;
  Vec2 point = next_point(self, pointer);
  int count = self->points.count;
  gboolean repeats = count > 0 && vec2_equal(point, self->points.items[count - 1]);
  gboolean closes = count >= 3 && vec2_equal(point, self->points.items[0]);
  if (!repeats && !pointer->is_double && !(closes && is_polygon(tool)))
    array_push(&self->points, point);
  if (closes || ((repeats || pointer->is_double) && count > 1) ||
      self->points.count == LIMIT_POINTS)
    finish(self);
}

/* The points of a drag: a rectangle's four, or a stroke's two. */
static int dragged_points(Tool *tool, const Pointer *start, const Pointer *pointer,
                          Vec2 points[4]) {
  Sketch *sketch = prowl_editor_get_sketch(tool->editor);
  points[0] = snap_point(tool->editor, start);
  if (is_polygon(tool)) {
    Box box = box_between(points[0], snap_point(tool->editor, pointer));
    box_corners(box, points);
    sketch_measure_box(sketch, box);
    return 4;
  }
  points[1] = snap_next_point(tool->editor, points[0], pointer);
  sketch_measure(sketch, (Segment){points[0], points[1]});
  return vec2_equal(points[0], points[1]) ? 1 : 2;
}

static void drag(Tool *tool, const Pointer *start, const Pointer *pointer) {
  Vec2 points[4];
  if (((OutlineTool *)tool)->points.count)
    hover(tool, pointer);
  else
    show(tool, points, dragged_points(tool, start, pointer, points));
}

static void drop(Tool *tool, const Pointer *start, const Pointer *pointer) {
  Vec2 points[4];
  if (((OutlineTool *)tool)->points.count)
    click(tool, pointer);
  else
    add(tool, points, dragged_points(tool, start, pointer, points));
}

static gboolean key(Tool *tool, ToolKey pressed) {
  OutlineTool *self = (OutlineTool *)tool;
  Sketch *sketch = prowl_editor_get_sketch(tool->editor);
  if (self->points.count == 0)
    return FALSE;
  if (pressed == TOOL_KEY_FINISH) {
    finish(self);
    return TRUE;
  }
  Pointer pointer = {.place = sketch->snap};
  self->points.count--;
  sketch_reset(sketch);
  hover(tool, &pointer);
  return TRUE;
}

static gboolean cancel(Tool *tool) {
  OutlineTool *self = (OutlineTool *)tool;
  gboolean was_drawing = self->points.count > 0;
  self->points.count = 0;
  return was_drawing;
}

static void clear(Tool *tool) {
  array_free(&((OutlineTool *)tool)->points);
}

static TypedMeaning typed_from(const Tool *tool, const Pointer *held, Vec2 *from) {
  const OutlineTool *self = (const OutlineTool *)tool;
  if (self->points.count) {
    *from = self->points.items[self->points.count - 1];
    return is_polygon(tool) && self->points.count == 1 ? TYPED_FIRST_EDGE : TYPED_EDGE;
  }
  if (!held)
    return TYPED_NOTHING;
  *from = snap_point(tool->editor, held);
  return is_polygon(tool) ? TYPED_BOX : TYPED_EDGE;
}

const ToolClass outline_tool = {
    sizeof(OutlineTool),     hint, hover, NULL, click, drag, drop, key, cancel, clear,
    .typed_from = typed_from};
