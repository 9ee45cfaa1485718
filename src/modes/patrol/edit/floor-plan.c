/* What the Select tool's grips and handles do to rooms, walls, openings and doors. */
#include "modes/patrol/edit/contents.h"
#include "modes/patrol/edit/fitting-drag.h"
#include "modes/patrol/edit/joints.h"
#include "modes/patrol/edit/tools.h"
#include "modes/patrol/edit/wall-drag.h"

static gboolean has_walls(const Kind *kind) {
  return kind == &room_kind || kind == &wall_kind;
}

static double distance_to_gap(ProwlEditor *editor, const Entity *entity, Vec2 place) {
  WallSpot spot;
  if (entity->kind == &door_kind)
    return segment_point_distance(polygon_edge(entity->points, 0), place) - entity->thickness / 2;
  if (entity->kind != &opening_kind || !fitting_find_spot(editor, entity, &spot))
    return INFINITY;
  /* It may go on into the next room's wall. */
  Polygon gap = gap_around(spot, ((const OpeningEntity *)entity)->width, TRUE);
  double nearest = INFINITY;
  for (int i = 0; i + 1 < gap.count; i++)
    nearest = real_min(nearest, segment_point_distance(polygon_edge(gap, i), place));
  /* Past its ends the wall is meant, however near. */
  Segment ends = {gap.points[0], gap.points[gap.count - 1]};
  free(gap.points);
  double share = vec2_dot(vec2_sub(place, ends.a), segment_direction(ends));
  return share >= 0 && share <= vec2_distance(ends.a, ends.b) ? nearest - spot.wall->thickness / 2
                                                              : INFINITY;
}

static int only_selected(ProwlEditor *editor) {
  const Selection *selection = prowl_editor_get_selection(editor);
  return selection_count(selection) == 1 ? selection_at(selection, 0) : NO_SLOT;
}

/* The middle of a room's wall is where one takes hold of it, so the handle stands off inside. */
static Vec2 insert_place(const Entity *room, const Handle *handle, double pixel) {
  Vec2 left = vec2_left(segment_direction(polygon_edge(room->points, handle->index - 1)));
  double standoff = room->thickness / 2 + 0.8 * HANDLE_STANDOFF_PIXELS * pixel;
  return vec2_along(handle->anchor, left,
                    polygon_signed_area(room->points) > 0 ? standoff : -standoff);
}

static void complete_handles(ProwlEditor *editor, GArray *handles) {
  int slot = only_selected(editor);
  const Entity *entity = level_get(prowl_editor_get_level(editor), slot);
  if (prowl_editor_get_tool(editor)->info->class != &select_tool) {
    stretch_add_handles(editor, handles);
    return;
  }
  if (entity && entity_is_fitting(entity))
    fitting_set_handles(editor, slot, handles);
  for (guint i = 0; entity && entity_has_walls(entity) && i < handles->len; i++) {
    Handle *handle = &g_array_index(handles, Handle, i);
    if (handle->role != HANDLE_CORNER && handle->role != HANDLE_INSERT)
      continue;
    handle->drag = joints_drag_corner;
    if (handle->remove)
      handle->remove = joints_remove_corner;
    if (handle->role == HANDLE_INSERT && entity->kind == &room_kind)
      handle->place = insert_place(entity, handle, prowl_editor_get_options(editor)->pixel);
  }
}

static void detach_handle(Handle *handle) {
  if (handle->drag == joints_drag_corner)
    handle->drag = joints_drag_corner_alone;
}

static gboolean grip(ProwlEditor *editor, int slot, const Pointer *press, Reshaping *reshaping) {
  const Entity *entity = level_get(prowl_editor_get_level(editor), slot);
  const Selection *selection = prowl_editor_get_selection(editor);
  gboolean is_among_others = selection_has(selection, slot) && selection_count(selection) > 1;
  if (entity_is_fitting(entity) && !is_among_others) {
    *reshaping = (Reshaping){
        .handle = {.anchor = fitting_middle(entity), .drag = fitting_slide, .slot = slot},
        .step_name = _("Move"),
        .hint = _("Drag along the wall, or onto another · Ctrl moves it freely")};
    return TRUE;
  }
  if (entity->kind == &room_kind ? !pick_is_on_line(editor, entity, press->place)
                                 : entity->kind != &wall_kind || is_among_others ||
                                       press->control || !wall_is_joined(editor, slot))
    return FALSE;
  WallSpot spot = wall_spot_nearest(entity, press->place);
  Segment edge = wall_spot_edge(spot);
  gboolean is_nearer_start = vec2_distance(edge.a, spot.place) < vec2_distance(edge.b, spot.place);
  *reshaping = (Reshaping){.handle = {.anchor = is_nearer_start ? edge.a : edge.b,
                                      .index = spot.edge,
                                      .drag = press->control ? wall_drag_alone : wall_drag,
                                      .slot = slot},
                           .step_name = _("Move Wall"),
                           .hint = _("Drag to move the wall · Start with Ctrl held to detach it")};
  return TRUE;
}

static gboolean nudge(ProwlEditor *editor, Vec2 offset) {
  return stretch_nudge(editor, offset) ||
         (only_selected(editor) != NO_SLOT && fitting_nudge(editor, only_selected(editor), offset));
}

const FloorPlan patrol_floor_plan = {.has_walls = has_walls,
                                     .is_in_wall = fitting_is_in_wall,
                                     .distance_to_gap = distance_to_gap,
                                     .list_contents = contents_list,
                                     .list_stranded = contents_list_stranded,
                                     .complete_handles = complete_handles,
                                     .detach_handle = detach_handle,
                                     .grip = grip,
                                     .pull_joints = joints_pull,
                                     .nudge = nudge};
