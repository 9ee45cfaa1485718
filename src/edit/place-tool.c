/* Places an entity with a click. A drag also aims it, or gives it an outline if it may have one. */
#include "edit/instance.h"
#include "edit/picking.h"

static gboolean has_field(const Tool *tool, const char *name) {
  return record_type_find(&tool->info->kind->type, name) != NULL;
}

static const char *hint(const Tool *tool) {
  if (has_field(tool, "points"))
    return _("Click to place a point, or drag to mark a rectangle");
  return has_field(tool, "heading") ? _("Click to place · Drag to set the way it faces")
                                    : _("Click to place");
}

static void drag(Tool *tool, const Pointer *start, const Pointer *pointer) {
  Sketch *sketch = prowl_editor_get_sketch(tool->editor);
  const Level *level = prowl_editor_get_level(tool->editor);
  const Kind *kind = tool->info->kind;
  const Entity *existing =
      kind->is_unique ? level_get(level, level_next(level, kind, SETTINGS_SLOT)) : NULL;
  Entity *entity = existing ? entity_copy(existing) : tool_new_entity(tool);
  if (existing && tool_get_type(tool))
    instance_take_type(entity, tool_get_type(tool));
  entity->position = snap_point(tool->editor, start);
  if (kind->mount && !start->control)
    kind->mount(tool->editor, entity, start->place);

  Box box = box_between(entity->position, snap_point(tool->editor, pointer));
  if (has_field(tool, "points") && box_size(box).x > 0 && box_size(box).y > 0) {
    Vec2 corners[4];
    box_corners(box, corners);
    entity_set_points(entity, corners, 4);
    entity->position = tidy_point(box_centre(box));
    sketch_measure_box(sketch, box);
  } else if (start != pointer && has_field(tool, "heading")) {
    entity->heading = snap_angle(angle_of(vec2_sub(pointer->place, entity->position)), pointer);
    sketch_measure_angle(sketch, pointer->place, entity->heading);
  }
  if (tool->info->prepare)
    tool->info->prepare(tool, entity);
  g_ptr_array_add(sketch->ghosts, entity);
}

static void drop(Tool *tool, const Pointer *start, const Pointer *pointer) {
  drag(tool, start, pointer);
  tool_add_ghosts(tool);
  if (!has_field(tool, "text"))
    return;
  /* The click that ends the typing must not place another. */
  ProwlEditor *editor = tool->editor;
  prowl_editor_rest_tool(editor);
  g_signal_emit_by_name(editor, "text-wanted");
}

static void hover(Tool *tool, const Pointer *pointer) {
  drag(tool, pointer, pointer);
}

/* The second click of a double click would only stack a twin on the first. */
static void click(Tool *tool, const Pointer *pointer) {
  if (!pointer->is_double)
    drop(tool, pointer, pointer);
}

const ToolClass place_tool = {sizeof(Tool),   hint,         hover,
                              .click = click, .drag = drag, .drop = drop};
