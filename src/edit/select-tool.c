/* The select tool: picks, moves, box-selects and drags handles. */
#include "edit/group.h"
#include "edit/handles.h"
#include "edit/picking.h"

typedef enum { GRIP_NONE, GRIP_HANDLE, GRIP_ENTITY, GRIP_BOX } Grip;

typedef struct {
  Tool tool;
  Grip grip;
  gboolean is_over_handle;
  Handle handle;
  Pointer last_accepted; /* by the handle */
  Vec2 anchor;           /* the point of the gripped entity that snaps */
  gboolean selected_on_press;
} SelectTool;

static const char *hint(const Tool *tool) {
  const SelectTool *self = (const SelectTool *)tool;
  if (self->is_over_handle) {
    switch (self->handle.role) {
    case HANDLE_CORNER:
      return self->handle.remove
                 ? _("Drag to move the point, double-click to remove it · Shift keeps to 15°")
                 : _("Drag to move the point · Shift keeps to 15°");
    case HANDLE_INSERT:
      return _("Drag to add a point");
    case HANDLE_SIZE:
      return _("Drag to resize");
    case HANDLE_TURN:
      return _("Drag to turn in steps of 15° · Ctrl turns freely");
    case HANDLE_RADIUS:
      return _("Drag to change how far it senses");
    }
  }
  if (self->grip == GRIP_ENTITY)
    return _("Shift keeps to 15° · Ctrl turns snapping off · Esc cancels");
  return _("Click or drag a box to select · Click again for what lies beneath · Shift adds");
}

static void hover(Tool *tool, const Pointer *pointer) {
  SelectTool *self = (SelectTool *)tool;
  self->is_over_handle = handles_find(tool->editor, pointer->place, &self->handle);
  if (self->is_over_handle)
    return;
  int slot = pick_first(tool->editor, pointer->place, NULL);
  const Entity *entity = level_get(prowl_editor_get_level(tool->editor), slot);
  if (entity && (entity->kind->is_solid || entity->kind->shape == SHAPE_POINT))
    prowl_editor_get_sketch(tool->editor)->hovered_slot = slot;
}

static Vec2 nearest_point(const Entity *entity, Vec2 place) {
  Vec2 nearest = entity->kind->shape == SHAPE_POINT ? entity->position : entity->points.points[0];
  for (int i = 0; i < entity->points.count; i++)
    if (vec2_distance(entity->points.points[i], place) < vec2_distance(nearest, place))
      nearest = entity->points.points[i];
  return nearest;
}

static gboolean is_region(const Entity *entity) {
  return !entity->kind->is_solid && entity->kind->shape == SHAPE_POLYGON;
}

/* What a drag from here would move. Regions cover whole levels, so an unselected one gives way to
 * a box, and a selected one to whatever stands on it. */
static int find_grip(ProwlEditor *editor, const GArray *under) {
  const Level *level = prowl_editor_get_level(editor);
  int top = under->len && !is_region(level_get(level, g_array_index(under, int, 0)))
                ? g_array_index(under, int, 0)
                : NO_SLOT;
  for (guint i = 0; i < under->len; i++) {
    int slot = g_array_index(under, int, i);
    if (selection_has(prowl_editor_get_selection(editor), slot) &&
        (top == NO_SLOT || !is_region(level_get(level, slot))))
      return slot;
  }
  return top;
}

static void press(Tool *tool, const Pointer *pointer) {
  SelectTool *self = (SelectTool *)tool;
  ProwlEditor *editor = tool->editor;
  self->selected_on_press = FALSE;
  self->is_over_handle = handles_find(editor, pointer->place, &self->handle);
  if (self->is_over_handle) {
    self->grip = GRIP_HANDLE;
    self->last_accepted = (Pointer){.place = {NAN, NAN}};
    return;
  }

  g_autoptr(GArray) under = pick_all(editor, pointer->place, NULL);
  int slot = find_grip(editor, under);
  gboolean is_selected = selection_has(prowl_editor_get_selection(editor), slot);
  self->grip = slot == NO_SLOT || (pointer->shift && !is_selected) ? GRIP_BOX : GRIP_ENTITY;
  if (self->grip == GRIP_BOX)
    return;
  self->anchor = nearest_point(level_get(prowl_editor_get_level(editor), slot), pointer->place);
  self->selected_on_press = !is_selected;
  if (!is_selected)
    group_pick(editor, slot);
}

static void click(Tool *tool, const Pointer *pointer) {
  SelectTool *self = (SelectTool *)tool;
  ProwlEditor *editor = tool->editor;
  Grip grip = self->grip;
  self->grip = GRIP_NONE;
  if (grip == GRIP_HANDLE && pointer->is_double && self->handle.remove) {
    prowl_editor_begin(editor, _("Remove Point"));
    self->handle.remove(editor, &self->handle);
    prowl_document_commit(prowl_editor_get_document(editor));
  }
  if ((grip == GRIP_HANDLE && self->handle.role != HANDLE_INSERT) || self->selected_on_press)
    return;

  g_autoptr(GArray) under = pick_all(editor, pointer->place, NULL);
  const Selection *selection = prowl_editor_get_selection(editor);
  guint next = 0;
  for (guint i = 0; selection_count(selection) == 1 && i < under->len; i++)
    if (g_array_index(under, int, i) == selection_at(selection, 0))
      next = (i + 1) % under->len;
  if (!pointer->shift)
    group_pick(editor, under->len ? g_array_index(under, int, next) : NO_SLOT);
  else if (under->len)
    group_toggle(editor, g_array_index(under, int, 0));
}

/* Each motion starts again from the original, so that no error builds up. */
static ProwlDocument *start_afresh(ProwlEditor *editor, const char *name) {
  ProwlDocument *document = prowl_editor_get_document(editor);
  if (prowl_document_is_editing(document))
    prowl_document_revert(document);
  else
    prowl_document_begin(document, name);
  return document;
}

static void drag_handle(SelectTool *self, Pointer pointer) {
  static const char *const names[] = {
      [HANDLE_CORNER] = N_("Move Point"),
      [HANDLE_INSERT] = N_("Add Point"),
      [HANDLE_SIZE] = N_("Resize"),
      [HANDLE_TURN] = N_("Rotate"),
      [HANDLE_RADIUS] = N_("Change Sense Radius"),
  };
  ProwlEditor *editor = self->tool.editor;
  ProwlDocument *document = start_afresh(editor, _(names[self->handle.role]));
  if (self->handle.drag(editor, &self->handle, &pointer)) {
    self->last_accepted = pointer;
  } else {
    prowl_document_revert(document);
    sketch_reset(prowl_editor_get_sketch(editor));
    if (!isnan(self->last_accepted.place.x))
      self->handle.drag(editor, &self->handle, &self->last_accepted);
  }
  prowl_document_preview(document);
}

static void drag_selection(SelectTool *self, const Pointer *pointer) {
  ProwlEditor *editor = self->tool.editor;
  ProwlDocument *document = start_afresh(editor, _("Move"));
  Vec2 target = pointer->shift ? snap_next_point(editor, self->anchor, pointer)
                               : snap_dragged_point(editor, pointer);
  Transform shift = transform_shift(vec2_sub(target, self->anchor));
  SELECTION_FOR_EACH (slot, prowl_editor_get_selection(editor)) {
    g_autoptr(Entity) before = entity_ref(level_get(prowl_editor_get_level(editor), slot));
    entity_transform(prowl_document_edit(document, slot), &shift);
    if (before->kind->dropped)
      before->kind->dropped(editor, slot, before);
  }
  prowl_document_preview(document);
}

static void drag(Tool *tool, const Pointer *start, const Pointer *pointer) {
  SelectTool *self = (SelectTool *)tool;
  Pointer moved = *pointer;
  moved.place = vec2_add(self->grip == GRIP_HANDLE ? self->handle.anchor : self->anchor,
                         vec2_sub(pointer->place, start->place));
  if (self->grip == GRIP_HANDLE)
    drag_handle(self, moved);
  else if (self->grip == GRIP_ENTITY)
    drag_selection(self, &moved);
  else
    prowl_editor_get_sketch(tool->editor)->marquee = box_between(start->place, pointer->place);
}

static void drop(Tool *tool, const Pointer *start, const Pointer *pointer) {
  SelectTool *self = (SelectTool *)tool;
  Grip grip = self->grip;
  self->grip = GRIP_NONE;
  if (grip != GRIP_BOX) {
    prowl_document_commit(prowl_editor_get_document(tool->editor));
    return;
  }
  g_autoptr(GArray) slots = pick_within(tool->editor, box_between(start->place, pointer->place));
  group_expand(tool->editor, slots);
  const GArray *selected = prowl_editor_get_selection(tool->editor)->slots;
  if (start->shift)
    g_array_prepend_vals(slots, selected->data, selected->len);
  prowl_editor_select(tool->editor, (int *)slots->data, (int)slots->len);
}

static gboolean cancel(Tool *tool) {
  ((SelectTool *)tool)->grip = GRIP_NONE;
  ((SelectTool *)tool)->is_over_handle = FALSE;
  return FALSE;
}

const ToolClass select_tool = {sizeof(SelectTool), hint, hover, press, click, drag, drop,
                               .cancel = cancel};
