#include "edit/handles.h"

#include "edit/floor-plan.h"
#include "edit/move-set.h"
#include "edit/picking.h"

#define GRAB_PIXELS 8.0
#define SHORTEST_INSERT_EDGE_PIXELS 48.0

void handles_add_outline(GArray *handles, Polygon outline, const OutlineHandles *def,
                         double pixel) {
  for (int i = 0; i < outline.count; i++) {
    Handle corner = {HANDLE_CORNER, outline.points[i], outline.points[i], i, def->drag, def->remove,
                     NO_SLOT};
    g_array_append_val(handles, corner);
  }
  for (int i = 0; def->can_grow && i < outline.count - !def->is_closed; i++) {
    Segment edge = polygon_edge(outline, i);
    Vec2 middle = vec2_lerp(edge.a, edge.b, 0.5);
    Handle insert = {HANDLE_INSERT, middle, middle, i + 1, def->drag, NULL, NO_SLOT};
    if (vec2_distance(edge.a, edge.b) >= SHORTEST_INSERT_EDGE_PIXELS * pixel)
      g_array_append_val(handles, insert);
  }
}

void handle_reshape(ProwlEditor *editor, const Handle *handle, const Pointer *pointer,
                    Polygon *outline, gboolean is_closed) {
  int index = handle->index;
  if (handle->role == HANDLE_INSERT) {
    Vec2 *points = mem_alloc(outline->count + 1, sizeof(Vec2));
    for (int i = 0; i < outline->count; i++)
      points[i + (i >= index)] = outline->points[i];
    free(outline->points);
    *outline = (Polygon){points, outline->count + 1};
  }
  Vec2 neighbour = outline->points[index > 0 ? index - 1 : MIN(1, outline->count - 1)];
  outline->points[index] = pointer->shift ? snap_next_point(editor, neighbour, pointer)
                                          : snap_dragged_point(editor, pointer);

  Sketch *sketch = prowl_editor_get_sketch(editor);
  if (is_closed || index > 0)
    sketch_measure(sketch, polygon_edge(*outline, (index + outline->count - 1) % outline->count));
  if (is_closed || index + 1 < outline->count)
    sketch_measure(sketch, polygon_edge(*outline, index));
}

void handle_remove_point(const Handle *handle, Polygon *outline) {
  Vec2 *point = &outline->points[handle->index];
  memmove(point, point + 1, (--outline->count - handle->index) * sizeof(Vec2));
}

static Entity *edit(ProwlEditor *editor, int slot) {
  return prowl_document_edit(prowl_editor_get_document(editor), slot);
}

static gboolean drag_point(ProwlEditor *editor, const Handle *handle, const Pointer *pointer) {
  Entity *entity = edit(editor, handle->slot);
  handle_reshape(editor, handle, pointer, &entity->points, entity->kind->shape != SHAPE_LINE);
  /* What no tool would draw can't be made by dragging either. */
  if (entity->kind->shape == SHAPE_POLYGON)
    return polygon_signed_area(entity->points) != 0;
  return entity->kind->shape != SHAPE_LINE || vec2_length(box_size(entity_frame(entity))) > 0;
}

static void remove_point(ProwlEditor *editor, const Handle *handle) {
  handle_remove_point(handle, &edit(editor, handle->slot)->points);
}

static gboolean drag_turn(ProwlEditor *editor, const Handle *handle, const Pointer *pointer) {
  Vec2 pivot = box_centre(prowl_editor_get_selection_frame(editor));
  double from = angle_of(vec2_sub(handle->anchor, pivot));
  double to = snap_angle(angle_of(vec2_sub(pointer->place, pivot)), pointer);
  Transform turn = transform_turn(pivot, tidy(to - from));
  move_set_transform(editor, &turn);
  sketch_measure_angle(prowl_editor_get_sketch(editor), pointer->place,
                       angle_wrap(handle->index ? to : to - from));
  return TRUE;
}

static void add_turn_handle(GArray *handles, ProwlEditor *editor, const Entity *only,
                            double pixel) {
  Box frame = prowl_editor_get_selection_frame(editor);
  double standoff = HANDLE_STANDOFF_PIXELS * pixel;
  gboolean is_point = vec2_equal(frame.min, frame.max);
  Vec2 place = vec2(box_centre(frame).x, frame.max.y + 1.5 * standoff);
  if (is_point && !(only && record_type_find(&only->kind->type, "heading")))
    return;
  if (is_point)
    place = vec2_along(only->position, angle_direction(only->heading),
                       entity_icon_radius(only) + standoff);
  Handle handle = {HANDLE_TURN, place, place, is_point, drag_turn, NULL, NO_SLOT};
  g_array_append_val(handles, handle);
}

static gboolean drag_bounds(ProwlEditor *editor, const Handle *handle, const Pointer *pointer) {
  Box *bounds = &((Settings *)edit(editor, SETTINGS_SLOT))->bounds;
  Vec2 corners[4];
  box_corners(*bounds, corners);
  *bounds = box_between(corners[(handle->index + 2) % 4], snap_point(editor, pointer));
  sketch_measure_box(prowl_editor_get_sketch(editor), *bounds);
  return box_size(*bounds).x > 0 && box_size(*bounds).y > 0;
}

static void add_bounds_handles(GArray *handles, Box bounds, double pixel) {
  Vec2 corners[4];
  Vec2 grips[4];
  box_corners(bounds, corners);
  box_corners(box_grow(bounds, HANDLE_STANDOFF_PIXELS * 0.7 * pixel), grips);
  for (int i = 0; !box_is_empty(bounds) && i < 4; i++) {
    Handle handle = {HANDLE_SIZE, grips[i], corners[i], i, drag_bounds, NULL, SETTINGS_SLOT};
    g_array_append_val(handles, handle);
  }
}

static void add_point_handles(GArray *handles, const Entity *entity, double pixel) {
  const Field *field = record_type_find(&entity->kind->type, "points");
  if (!field)
    return;
  gboolean is_closed = entity->kind->shape != SHAPE_LINE;
  gboolean can_shrink = entity->points.count > MAX(field->min, is_closed ? 3 : 2);
  OutlineHandles def = {is_closed, entity->points.count < field->max, drag_point,
                        can_shrink ? remove_point : NULL};
  handles_add_outline(handles, entity->points, &def, pixel);
}

static void add_selection_handles(GArray *handles, ProwlEditor *editor) {
  const Level *level = prowl_editor_get_level(editor);
  const Selection *selection = prowl_editor_get_selection(editor);
  double pixel = prowl_editor_get_options(editor)->pixel;
  if (selection_count(selection) == 0) {
    add_bounds_handles(handles, level_settings(level)->bounds, pixel);
    return;
  }

  const Entity *only =
      selection_count(selection) == 1 ? level_get(level, selection_at(selection, 0)) : NULL;
  if (only) {
    add_point_handles(handles, only, pixel);
    if (only->kind->add_handles)
      only->kind->add_handles(handles, only, level, pixel);
    for (guint i = 0; i < handles->len; i++)
      g_array_index(handles, Handle, i).slot = selection_at(selection, 0);
  }
  add_turn_handle(handles, editor, only, pixel);
}

GArray *handles_list(ProwlEditor *editor) {
  GArray *handles = g_array_new(FALSE, FALSE, sizeof(Handle));
  if (prowl_editor_get_tool(editor)->info->class == &select_tool)
    add_selection_handles(handles, editor);
  if (floor_plan_of(editor))
    floor_plan_of(editor)->complete_handles(editor, handles);
  return handles;
}

gboolean handles_find(ProwlEditor *editor, Vec2 place, Handle *found) {
  g_autoptr(GArray) handles = handles_list(editor);
  double reach = GRAB_PIXELS * prowl_editor_get_options(editor)->pixel;
  double nearest = reach;
  for (guint i = 0; i < handles->len; i++) {
    const Handle *handle = &g_array_index(handles, Handle, i);
    if (vec2_distance(handle->place, place) < nearest) {
      nearest = vec2_distance(handle->place, place);
      *found = *handle;
    }
  }
  return nearest < reach;
}

ProwlDocument *drag_start_afresh(ProwlEditor *editor, const char *step_name) {
  ProwlDocument *document = prowl_editor_get_document(editor);
  if (prowl_document_is_editing(document)) {
    prowl_document_revert(document);
    prowl_document_preview(document); /* so that the index finds things where they are */
  } else {
    prowl_document_begin(document, step_name);
  }
  return document;
}

void handle_drag(ProwlEditor *editor, const Handle *handle, const char *step_name,
                 const Pointer *pointer, Pointer *last_accepted) {
  ProwlDocument *document = drag_start_afresh(editor, step_name);
  if (handle->drag(editor, handle, pointer)) {
    *last_accepted = *pointer;
  } else {
    prowl_document_revert(document);
    sketch_reset(prowl_editor_get_sketch(editor));
    if (!isnan(last_accepted->place.x))
      handle->drag(editor, handle, last_accepted);
  }
  prowl_document_preview(document);
}
