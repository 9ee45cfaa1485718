/* The stretch tool: a box takes hold of points across entities, and a drag then moves them. */
#include "modes/patrol/edit/joints.h"
#include "modes/patrol/edit/tools.h"

/* With more, their handles would hide the level. */
enum { MAX_HANDLES = 2000 };

typedef struct {
  int slot;
  gboolean moves_whole;
} Held;

typedef struct {
  Tool tool;
  Box box;
  ARRAY(Vec2) points; /* with the middles of fittings and the places of other things */
  ARRAY(Held) held;
  guint revision; /* of the level that those are from */
  gboolean is_moving;
  Handle handle;
  Pointer last_accepted;
  Vec2 offset; /* of the drag so far */
} StretchTool;

static guint revision_of(const StretchTool *self) {
  return prowl_document_get_revision(prowl_editor_get_document(self->tool.editor));
}

/* Any other edit makes it let go. */
static gboolean has_hold(const StretchTool *self) {
  return self->points.count && self->revision == revision_of(self);
}

static StretchTool *holding(ProwlEditor *editor) {
  StretchTool *self = (StretchTool *)prowl_editor_get_tool(editor);
  return self->tool.info->class == &stretch_tool && has_hold(self) ? self : NULL;
}

static const char *hint(const Tool *tool) {
  return has_hold((const StretchTool *)tool)
             ? _("Drag from inside the box, or press the arrow keys, to move its points")
             : _("Drag a box round the points to move");
}

/* Says whether any of them is in the box. */
static gboolean take_points(StretchTool *self, const Vec2 *points, int count) {
  int before = self->points.count;
  for (int i = 0; i < count; i++)
    if (box_contains(self->box, points[i]))
      array_push(&self->points, points[i]);
  return self->points.count > before;
}

static void take_hold(StretchTool *self, Box box) {
  ProwlEditor *editor = self->tool.editor;
  const Level *level = prowl_editor_get_level(editor);
  g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(int));
  self->box = box;
  self->revision = revision_of(self);
  self->points.count = self->held.count = 0;
  GridQuery query = prowl_editor_query(editor, box);
  for (int slot = 0; grid_next(&query, &slot);) {
    const Entity *entity = level_get(level, slot);
    gboolean is_in_wall = fitting_is_in_wall(editor, entity);
    gboolean is_point = entity->kind->shape == SHAPE_POINT;
    Vec2 middle = is_in_wall ? fitting_middle(entity) : entity->position;
    if (!reshape_may_move(editor, entity) ||
        (entity->kind->is_editor_only && !box_encloses(box, entity_frame(entity))))
      continue;
    gboolean is_taken = is_in_wall || is_point
                            ? take_points(self, &middle, 1)
                            : take_points(self, entity->points.points, entity->points.count);
    if (is_taken)
      g_array_append_val(slots, slot);
    /* A wall that only passes through may have to bend. */
    if (!is_in_wall && (is_taken || reshape_is_joined(editor, entity)))
      array_push(&self->held, (Held){slot, is_point});
  }
  prowl_editor_select(editor, (int *)slots->data, (int)slots->len);
}

static gboolean stretch(StretchTool *self, Vec2 offset) {
  ProwlEditor *editor = self->tool.editor;
  g_auto(Moves) moves = {0};
  g_autoptr(Reshape) reshape = reshape_new(editor);
  for (int i = 0; i < self->points.count; i++)
    moves_add(&moves, self->points.items[i], vec2_add(self->points.items[i], offset));
  reshape_slide(reshape, &moves);
  for (int i = 0; i < self->held.count; i++)
    if (!self->held.items[i].moves_whole)
      joints_move(editor, reshape, self->held.items[i].slot, &moves);
  if (!reshape_apply(reshape))
    return FALSE;

  Transform shift = transform_shift(offset);
  for (int i = 0; i < self->held.count; i++)
    if (self->held.items[i].moves_whole)
      entity_transform(
          prowl_document_edit(prowl_editor_get_document(editor), self->held.items[i].slot), &shift);
  self->offset = offset;
  return TRUE;
}

static Box moved_box(const StretchTool *self) {
  return (Box){vec2_add(self->box.min, self->offset), vec2_add(self->box.max, self->offset)};
}

static void show(StretchTool *self) {
  Sketch *sketch = prowl_editor_get_sketch(self->tool.editor);
  if (!has_hold(self))
    return;
  sketch->marquee = moved_box(self);
  sketch->holds_work = TRUE;
}

/* It keeps hold of the same points, and not of what the box has come to cover. */
static void commit(StretchTool *self) {
  for (int i = 0; i < self->points.count; i++)
    self->points.items[i] = tidy_point(vec2_add(self->points.items[i], self->offset));
  self->box = moved_box(self);
  self->offset = vec2(0, 0);
  prowl_document_commit(prowl_editor_get_document(self->tool.editor));
  self->revision = revision_of(self);
  show(self);
}

/* It goes by whole steps, since the points that it would snap to are its own. */
static gboolean drag_points(ProwlEditor *editor, const Handle *handle, const Pointer *pointer) {
  Vec2 offset = pointer->shift ? snap_next_point(editor, vec2(0, 0), pointer)
                               : vec2(snap_length(editor, pointer->place.x, pointer),
                                      snap_length(editor, pointer->place.y, pointer));
  sketch_measure(prowl_editor_get_sketch(editor),
                 (Segment){handle->place, vec2_add(handle->place, offset)});
  return holding(editor) && stretch(holding(editor), offset);
}

static void hover(Tool *tool, const Pointer *pointer) {
  show((StretchTool *)tool);
}

static void press(Tool *tool, const Pointer *pointer) {
  StretchTool *self = (StretchTool *)tool;
  self->is_moving = has_hold(self) && box_contains(self->box, pointer->place);
  self->handle = (Handle){.place = pointer->place, .drag = drag_points};
  self->last_accepted = (Pointer){.place = {NAN, NAN}};
  if (!self->is_moving)
    self->points.count = 0;
  show(self);
}

static void drag(Tool *tool, const Pointer *start, const Pointer *pointer) {
  StretchTool *self = (StretchTool *)tool;
  if (!self->is_moving) {
    prowl_editor_get_sketch(tool->editor)->marquee = box_between(start->place, pointer->place);
    return;
  }
  Pointer moved = *pointer;
  moved.place = vec2_sub(pointer->place, start->place);
  self->offset = vec2(0, 0);
  handle_drag(tool->editor, &self->handle, _("Stretch"), &moved, &self->last_accepted);
  show(self);
}

static void drop(Tool *tool, const Pointer *start, const Pointer *pointer) {
  StretchTool *self = (StretchTool *)tool;
  if (self->is_moving)
    commit(self);
  else
    take_hold(self, box_between(start->place, pointer->place));
}

static void click(Tool *tool, const Pointer *pointer) {
  if (!((StretchTool *)tool)->is_moving)
    prowl_editor_select(tool->editor, NULL, 0);
}

static gboolean cancel(Tool *tool) {
  StretchTool *self = (StretchTool *)tool;
  gboolean was_holding = has_hold(self);
  self->points.count = 0;
  self->offset = vec2(0, 0);
  return was_holding;
}

static void clear(Tool *tool) {
  array_free(&((StretchTool *)tool)->points);
  array_free(&((StretchTool *)tool)->held);
}

const ToolClass stretch_tool = {.size = sizeof(StretchTool),
                                .hint = hint,
                                .hover = hover,
                                .press = press,
                                .click = click,
                                .drag = drag,
                                .drop = drop,
                                .cancel = cancel,
                                .clear = clear};

void stretch_add_handles(ProwlEditor *editor, GArray *handles) {
  const StretchTool *self = holding(editor);
  for (int i = 0; self && self->points.count <= MAX_HANDLES && i < self->points.count; i++) {
    Vec2 place = vec2_add(self->points.items[i], self->offset);
    Handle handle = {HANDLE_CORNER, place, place, i, NULL, NULL, NO_SLOT};
    g_array_append_val(handles, handle);
  }
}

gboolean stretch_nudge(ProwlEditor *editor, Vec2 offset) {
  StretchTool *self = holding(editor);
  if (!self || prowl_editor_is_pressed(editor))
    return self != NULL;
  prowl_document_begin(prowl_editor_get_document(editor), _("Stretch"));
  stretch(self, offset);
  commit(self);
  return TRUE;
}
