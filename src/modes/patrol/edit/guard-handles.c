/* The handles on a guard: its route's corners and size. */
#include "modes/patrol/edit/tools.h"

#define SMALLEST_ROUTE 0.5

static double seed_of(ProwlEditor *editor) {
  return level_settings(prowl_editor_get_level(editor))->seed;
}
static GuardEntity *edit(ProwlEditor *editor, const Handle *handle) {
  return prowl_document_edit(prowl_editor_get_document(editor), handle->slot);
}

/* Reshaping a random route freezes it. */
static Polygon editable_corners(ProwlEditor *editor, GuardEntity *guard) {
  if (guard->route.type == ROUTE_RANDOM)
    guard_change_route_type(guard, ROUTE_POLYGON, seed_of(editor));
  return guard_route_corners(guard, seed_of(editor));
}

static gboolean drag_corner(ProwlEditor *editor, const Handle *handle, const Pointer *pointer) {
  GuardEntity *guard = edit(editor, handle);
  Polygon corners = editable_corners(editor, guard);
  /* A route that came from its file concave must be free to be mended. */
  gboolean must_stay_convex =
      guard->route.type == ROUTE_POLYGON && polygon_is_strictly_convex(corners);
  handle_reshape(editor, handle, pointer, &corners, route_is_closed(&guard->route));
  if (handle->role == HANDLE_INSERT)
    route_insert_stop(&guard->route, handle->index);
  guard_set_route_corners(guard, corners);
  gboolean is_fine = !must_stay_convex || route_corners_are_convex(corners);
  free(corners.points);
  return is_fine;
}

static void remove_corner(ProwlEditor *editor, const Handle *handle) {
  GuardEntity *guard = edit(editor, handle);
  Polygon corners = editable_corners(editor, guard);
  handle_remove_point(handle, &corners);
  route_remove_stop(&guard->route, handle->index);
  guard_set_route_corners(guard, corners);
  free(corners.points);
}

static gboolean drag_size(ProwlEditor *editor, const Handle *handle, const Pointer *pointer) {
  GuardEntity *guard = edit(editor, handle);
  Vec2 origin = guard->entity.position;
  Vec2 span = vec2_sub(handle->anchor, origin);
  double main_axis = real_max(fabs(span.x), fabs(span.y));
  double stretch = vec2_dot(vec2_sub(pointer->place, origin), span) / vec2_dot(span, span);
  double factor =
      real_max(snap_length(editor, main_axis * stretch, pointer), SMALLEST_ROUTE) / main_axis;
  if (guard->route.type == ROUTE_RANDOM) {
    guard->route.size = vec2(round(guard->route.size.x * factor * 100) / 100,
                             round(guard->route.size.y * factor * 100) / 100);
    return guard->route.size.x >= SMALLEST_ROUTE;
  }
  Transform scale = transform_scale(origin, factor, factor);
  guard_transform_route(&guard->entity, &scale);
  return TRUE;
}

static void add_route_handles(GArray *handles, const GuardEntity *guard, Polygon corners,
                              double pixel) {
  gboolean is_path = guard->route.type == ROUTE_PATH;
  int least = is_path ? 2 : ROUTE_MIN_SIDES;
  int most = is_path ? LIMIT_POINTS : ROUTE_MAX_SIDES;
  OutlineHandles def = {.is_closed = route_is_closed(&guard->route) && corners.count > 2,
                        .can_grow =
                            corners.count<most, .drag = drag_corner, .remove = corners.count> least
                                ? remove_corner
                                : NULL};
  guint first = handles->len;
  handles_add_outline(handles, corners, &def, pixel);

  /* The guard stands on the first corner, and dragging the guard moves everything. */
  Vec2 origin = corners.points[0];
  Vec2 outward = vec2_unit(vec2_sub(origin, polygon_centre(corners)));
  g_array_index(handles, Handle, first).place =
      vec2_along(origin, outward, guard->entity.radius + HANDLE_STANDOFF_PIXELS * 0.6 * pixel);

  Vec2 farthest = origin;
  for (int i = 1; i < corners.count; i++)
    if (vec2_distance(corners.points[i], origin) > vec2_distance(farthest, origin))
      farthest = corners.points[i];
  Handle size = {
      HANDLE_SIZE,
      vec2_along(farthest, vec2_unit(vec2_sub(farthest, origin)), HANDLE_STANDOFF_PIXELS * pixel),
      farthest, .drag = drag_size};
  if (!vec2_equal(farthest, origin))
    g_array_append_val(handles, size);
}

void guard_add_handles(GArray *handles, const Entity *entity, const Level *level, double pixel) {
  const GuardEntity *guard = (const GuardEntity *)entity;
  Polygon corners = guard_route_corners(guard, level_settings(level)->seed);
  if (corners.count > 1)
    add_route_handles(handles, guard, corners, pixel);
  free(corners.points);

  watcher_add_handles(handles, entity, guard->params.field_of_view, pixel);
}
