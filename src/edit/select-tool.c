/* The select tool: picks, moves, box-selects and drags handles. */
#include "edit/floor-plan.h"
#include "edit/group.h"
#include "edit/handles.h"
#include "edit/move-set.h"
#include "edit/picking.h"

typedef enum { GRIP_NONE, GRIP_HANDLE, GRIP_ENTITY, GRIP_RESHAPING, GRIP_BOX } Grip;

typedef struct {
  Tool tool;
  Grip grip;
  gboolean is_over_handle, is_over_floor;
  Handle handle;
  Reshaping reshaping;   /* it has a hint while the pointer is on something that it would reshape */
  Pointer last_accepted; /* by either */
  int slot;              /* of the gripped entity */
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
    case HANDLE_LIGHT:
      return _("Drag to change how far it shines");
    case HANDLE_SWEEP:
      return _("Drag to change how far it swings to each side");
    }
  }
  if (self->reshaping.hint)
    return self->reshaping.hint;
  if (self->is_over_floor)
    return _("Drag to move the room and what is in it · Shift+drag selects with a box");
  if (self->grip == GRIP_ENTITY)
    return _("Shift keeps to 15° · Ctrl turns snapping off · Esc cancels");
  return _("Click or drag a box to select · Click again for what lies beneath · Shift adds");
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

static gboolean is_on_room_wall(ProwlEditor *editor, const Entity *entity, Vec2 place) {
  return floor_plan_is_room(editor, entity) && pick_is_on_line(editor, entity, place);
}

/* What a drag from here would move. Regions cover whole levels, so an unselected one gives way to
 * a room's floor or else to a box, and a selected one to whatever stands on it. */
static int find_grip(ProwlEditor *editor, const GArray *under, Vec2 place) {
  const Level *level = prowl_editor_get_level(editor);
  int top_slot = under->len ? g_array_index(under, int, 0) : NO_SLOT;
  const Entity *top = level_get(level, top_slot);
  gboolean is_wall = top && is_on_room_wall(editor, top, place);
  gboolean is_floor = top && is_region(top) && !is_wall;
  for (guint i = 0; i < under->len; i++) {
    int slot = g_array_index(under, int, i);
    const Entity *entity = level_get(level, slot);
    if (selection_has(prowl_editor_get_selection(editor), slot) &&
        (is_floor || !is_region(entity) || (is_wall && is_on_room_wall(editor, entity, place))))
      return slot;
  }
  for (guint i = 0; is_floor && i < under->len; i++)
    if (floor_plan_is_room(editor, level_get(level, g_array_index(under, int, i))))
      return g_array_index(under, int, i);
  return is_floor ? NO_SLOT : top_slot;
}

/* Works out what a drag from here would do. */
static Grip aim(SelectTool *self, const Pointer *pointer) {
  ProwlEditor *editor = self->tool.editor;
  const FloorPlan *plan = floor_plan_of(editor);
  self->reshaping = (Reshaping){0};
  self->is_over_floor = FALSE;
  self->is_over_handle = handles_find(editor, pointer->place, &self->handle);
  if (self->is_over_handle && plan && pointer->control)
    plan->detach_handle(&self->handle);
  if (self->is_over_handle)
    return GRIP_HANDLE;

  g_autoptr(GArray) under = pick_all(editor, pointer->place, NULL);
  self->slot = find_grip(editor, under, pointer->place);
  const Entity *entity = level_get(prowl_editor_get_level(editor), self->slot);
  if (!entity || (pointer->shift && !selection_has(prowl_editor_get_selection(editor), self->slot)))
    return GRIP_BOX;
  if (plan && plan->grip(editor, self->slot, pointer, &self->reshaping))
    return GRIP_RESHAPING;
  self->anchor = nearest_point(entity, pointer->place);
  self->is_over_floor = floor_plan_is_room(editor, entity);
  return self->is_over_floor && pointer->shift ? GRIP_BOX : GRIP_ENTITY;
}

static void hover(Tool *tool, const Pointer *pointer) {
  if (aim((SelectTool *)tool, pointer) == GRIP_HANDLE)
    return;
  int slot = pick_first(tool->editor, pointer->place, NULL);
  const Entity *entity = level_get(prowl_editor_get_level(tool->editor), slot);
  if (entity && (!is_region(entity) || is_on_room_wall(tool->editor, entity, pointer->place)))
    prowl_editor_get_sketch(tool->editor)->hovered_slot = slot;
}

static gboolean select_gripped(SelectTool *self) {
  if (selection_has(prowl_editor_get_selection(self->tool.editor), self->slot))
    return FALSE;
  group_pick(self->tool.editor, self->slot);
  return TRUE;
}

/* A click on a floor may be meant for a region that lies on it, so the room waits for a drag. */
static void press(Tool *tool, const Pointer *pointer) {
  SelectTool *self = (SelectTool *)tool;
  self->grip = aim(self, pointer);
  self->last_accepted = (Pointer){.place = {NAN, NAN}};
  self->selected_on_press = self->grip != GRIP_HANDLE && self->grip != GRIP_BOX &&
                            !self->is_over_floor && select_gripped(self);
  /* Its group may have come with it. */
  if (self->grip == GRIP_RESHAPING && selection_count(prowl_editor_get_selection(tool->editor)) > 1)
    self->grip = aim(self, pointer);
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

static void drag_selection(SelectTool *self, const Pointer *start, const Pointer *pointer) {
  ProwlEditor *editor = self->tool.editor;
  const Level *level = prowl_editor_get_level(editor);
  select_gripped(self);
  ProwlDocument *document = drag_start_afresh(editor, _("Move"));
  Vec2 target = pointer->shift ? snap_next_point(editor, self->anchor, pointer)
                : floor_plan_has_walls(editor, level_get(level, self->slot)->kind)
                    ? snap_to_walls(editor, pointer, TRUE)
                    : snap_dragged_point(editor, pointer);
  Transform shift = transform_shift(vec2_sub(target, self->anchor));
  const Selection *moving = &move_set_of_selection(editor)->slots;
  if (floor_plan_of(editor) && !start->control)
    floor_plan_of(editor)->pull_joints(editor, moving, shift.shift);
  SELECTION_FOR_EACH (slot, moving) {
    g_autoptr(Entity) before = entity_ref(level_get(level, slot));
    entity_transform(prowl_document_edit(document, slot), &shift);
    if (before->kind->mount && selection_count(moving) == 1 && !pointer->control && !pointer->shift)
      before->kind->mount(editor, prowl_document_edit(document, slot), pointer->place);
    if (before->kind->dropped && selection_has(prowl_editor_get_selection(editor), slot))
      before->kind->dropped(editor, slot, before);
  }
  prowl_document_preview(document);
}

static Pointer moved_from(Vec2 anchor, const Pointer *start, const Pointer *pointer) {
  Pointer moved = *pointer;
  moved.place = vec2_add(anchor, vec2_sub(pointer->place, start->place));
  return moved;
}

static void drag(Tool *tool, const Pointer *start, const Pointer *pointer) {
  static const char *const step_names[] = {
      [HANDLE_CORNER] = N_("Move Point"),
      [HANDLE_INSERT] = N_("Add Point"),
      [HANDLE_SIZE] = N_("Resize"),
      [HANDLE_TURN] = N_("Rotate"),
      [HANDLE_RADIUS] = N_("Change Sense Radius"),
      [HANDLE_LIGHT] = N_("Change Radius"),
      [HANDLE_SWEEP] = N_("Change Sweep"),
  };
  SelectTool *self = (SelectTool *)tool;
  if (self->grip == GRIP_HANDLE) {
    Pointer moved = moved_from(self->handle.anchor, start, pointer);
    handle_drag(tool->editor, &self->handle, _(step_names[self->handle.role]), &moved,
                &self->last_accepted);
  } else if (self->grip == GRIP_RESHAPING) {
    Pointer moved = moved_from(self->reshaping.handle.anchor, start, pointer);
    handle_drag(tool->editor, &self->reshaping.handle, self->reshaping.step_name, &moved,
                &self->last_accepted);
  } else if (self->grip == GRIP_ENTITY) {
    Pointer moved = moved_from(self->anchor, start, pointer);
    self->is_over_floor = FALSE;
    drag_selection(self, start, &moved);
  } else {
    prowl_editor_get_sketch(tool->editor)->marquee = box_between(start->place, pointer->place);
  }
}

static void drop(Tool *tool, const Pointer *start, const Pointer *pointer) {
  SelectTool *self = (SelectTool *)tool;
  Grip grip = self->grip;
  self->grip = GRIP_NONE;
  if (grip == GRIP_ENTITY || (grip == GRIP_HANDLE && self->handle.role == HANDLE_TURN))
    move_set_commit(tool->editor);
  else if (grip != GRIP_BOX)
    prowl_document_commit(prowl_editor_get_document(tool->editor));
  if (grip != GRIP_BOX)
    return;
  g_autoptr(GArray) slots = pick_within(tool->editor, box_between(start->place, pointer->place));
  group_expand(tool->editor, slots);
  const GArray *selected = prowl_editor_get_selection(tool->editor)->slots;
  if (start->shift)
    g_array_prepend_vals(slots, selected->data, selected->len);
  prowl_editor_select(tool->editor, (int *)slots->data, (int)slots->len);
}

static gboolean cancel(Tool *tool) {
  SelectTool *self = (SelectTool *)tool;
  self->grip = GRIP_NONE;
  self->is_over_handle = self->is_over_floor = FALSE;
  self->reshaping.hint = NULL;
  return FALSE;
}

const ToolClass select_tool = {sizeof(SelectTool), hint, hover, press, click, drag, drop,
                               .cancel = cancel};
