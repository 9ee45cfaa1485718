#include "modes/patrol/edit/fitting-drag.h"

#include "edit/picking.h"
#include "modes/patrol/edit/fittings.h"

#define NARROWEST 0.1

static Entity *edit(ProwlEditor *editor, int slot) {
  return prowl_document_edit(prowl_editor_get_document(editor), slot);
}

static Entity *move_to(ProwlEditor *editor, int slot, WallSpot spot, double span) {
  Entity *fitting = edit(editor, slot);
  gboolean is_door = fitting->kind == &door_kind;
  fitting_put(fitting, spot, span,
              is_door ? segment_direction(polygon_edge(fitting->points, 0)) : vec2(0, 0));
  return fitting;
}

static void slide_to(ProwlEditor *editor, int slot, WallSpot spot, Vec2 wanted) {
  const Entity *before = level_get(prowl_editor_get_level(editor), slot);
  double span = fitting_span(before, spot.wall);
  WallSpot old = {0};
  /* A door that lay on a drawn wall without cutting it was put there on purpose. */
  gboolean was_on_drawn = fitting_find_spot(editor, before, &old) && wall_is_drawn_at(editor, old);
  spot = wall_fit(editor, spot, wanted, span);
  Entity *fitting = move_to(editor, slot, spot, span);
  if (fitting->kind == &door_kind && !was_on_drawn && wall_is_drawn_at(editor, spot))
    ((DoorEntity *)fitting)->cuts_walls = TRUE;
}

gboolean fitting_slide(ProwlEditor *editor, const Handle *handle, const Pointer *pointer) {
  const Entity *fitting = level_get(prowl_editor_get_level(editor), handle->slot);
  WallSpot spot;
  gboolean is_in_wall = fitting_find_spot(editor, fitting, &spot);
  if (is_in_wall)
    spot = wall_spot_on_edge(spot.wall, spot.edge, pointer->place);
  /* A door that stands between drawn walls has no gap of its own to make in them. */
  gboolean suits_any =
      is_in_wall || fitting->kind != &door_kind || ((const DoorEntity *)fitting)->cuts_walls;
  gboolean is_near = wall_find_near(editor, pointer->place, suits_any ? NULL : &room_kind, &spot);
  if (is_in_wall && !is_near)
    spot = wall_spot_nearest(spot.wall, pointer->place);
  if ((is_in_wall || is_near) && !pointer->control) {
    Pointer on_wall = {.place = spot.place};
    slide_to(editor, handle->slot, spot, snap_to_walls(editor, &on_wall, TRUE));
    return TRUE;
  }

  /* A door snaps by an end, which is what meets a wall's. */
  Vec2 point = fitting->kind == &door_kind ? fitting->points.points[0] : fitting->position;
  Pointer moved = *pointer;
  moved.place = vec2_add(point, vec2_sub(pointer->place, handle->anchor));
  Vec2 target =
      pointer->shift ? snap_next_point(editor, point, &moved) : snap_dragged_point(editor, &moved);
  Transform shift = transform_shift(vec2_sub(target, point));
  entity_transform(edit(editor, handle->slot), &shift);
  return TRUE;
}

gboolean fitting_nudge(ProwlEditor *editor, int slot, Vec2 offset) {
  WallSpot spot;
  prowl_editor_cancel(editor);
  if (!fitting_find_spot(editor, level_get(prowl_editor_get_level(editor), slot), &spot))
    return FALSE;
  Vec2 wanted = vec2_add(spot.place, offset);
  prowl_editor_begin(editor, _("Nudge"));
  if (fabs(vec2_dot(offset, wall_spot_direction(spot))) > ON_LINE)
    slide_to(editor, slot, wall_spot_nearest(spot.wall, wanted), wanted);
  prowl_document_commit(prowl_editor_get_document(editor));
  return TRUE;
}

/* The other end stays, and the clear width goes by the grid's steps. */
static gboolean drag_end(ProwlEditor *editor, const Handle *handle, const Pointer *pointer) {
  const Entity *before = level_get(prowl_editor_get_level(editor), handle->slot);
  WallSpot spot;
  Segment gap;
  if (!fitting_find_spot(editor, before, &spot) || !fitting_find_gap(editor, before, &gap))
    return FALSE;
  Vec2 fixed = handle->index ? gap.a : gap.b;
  Vec2 reach = vec2_sub(wall_spot_nearest(spot.wall, pointer->place).place, fixed);
  double thickness = spot.wall->thickness;
  double width = snap_length(editor, vec2_length(reach) - thickness, pointer);
  if (width < NARROWEST || width > record_type_find(&opening_kind.type, "width")->max ||
      vec2_dot(reach, vec2_sub(handle->anchor, fixed)) <= 0)
    return FALSE;

  spot = wall_spot_nearest(spot.wall, vec2_along(fixed, vec2_unit(reach), (width + thickness) / 2));
  Segment ends = wall_gap_ends(spot, width);
  if (vec2_distance(ends.a, ends.b) < width + thickness - DOOR_TOLERANCE)
    return FALSE;
  Entity *fitting = move_to(editor, handle->slot, spot, width + thickness);
  if (fitting->kind == &opening_kind)
    ((OpeningEntity *)fitting)->width = width;
  Vec2 along = segment_direction(ends);
  sketch_measure(prowl_editor_get_sketch(editor),
                 (Segment){vec2_along(spot.place, along, -width / 2),
                           vec2_along(spot.place, along, width / 2)});
  return fitting_is_in_wall(editor, fitting); /* a door can span only so much of a curve */
}

void fitting_set_handles(ProwlEditor *editor, int slot, GArray *handles) {
  Segment gap;
  if (!fitting_find_gap(editor, level_get(prowl_editor_get_level(editor), slot), &gap))
    return;
  g_array_set_size(handles, 0);
  for (int i = 0; i < 2; i++) {
    Vec2 end = i ? gap.b : gap.a;
    Handle handle = {HANDLE_SIZE, end, end, i, drag_end, NULL, slot};
    g_array_append_val(handles, handle);
  }
}
