/* The handles for how far something senses or shines, and how far it swings. */
#include "modes/patrol/edit/tools.h"

static double *range_of(const Entity *entity) {
  if (entity->kind == &light_kind)
    return &((LightEntity *)entity)->range;
  return entity->kind == &camera_kind ? &((CameraEntity *)entity)->params.sense_radius
                                      : &((GuardEntity *)entity)->params.sense_radius;
}

/* NULL for a guard that walks. */
static double *sweep_of(const Entity *entity) {
  if (entity->kind == &camera_kind)
    return &((CameraEntity *)entity)->params.sweep;
  Route *route = &((GuardEntity *)entity)->route;
  return route->type == ROUTE_NONE ? &route->sweep : NULL;
}

static gboolean drag_range(ProwlEditor *editor, const Handle *handle, const Pointer *pointer) {
  Entity *entity = prowl_document_edit(prowl_editor_get_document(editor), handle->slot);
  Vec2 offset = vec2_sub(pointer->place, entity->position);
  *range_of(entity) = snap_length(editor, vec2_length(offset), pointer);
  sketch_measure(prowl_editor_get_sketch(editor),
                 (Segment){entity->position,
                           vec2_along(entity->position, vec2_unit(offset), *range_of(entity))});
  return TRUE;
}

static gboolean drag_sweep(ProwlEditor *editor, const Handle *handle, const Pointer *pointer) {
  Entity *entity = prowl_document_edit(prowl_editor_get_document(editor), handle->slot);
  double aside =
      remainder(angle_of(vec2_sub(pointer->place, entity->position)) - entity->heading, 360);
  *sweep_of(entity) = snap_angle(2 * fabs(aside), pointer);
  sketch_measure_angle(prowl_editor_get_sketch(editor), pointer->place, *sweep_of(entity));
  return TRUE;
}

static void add_range_handle(GArray *handles, const Entity *entity, HandleRole role, double degrees,
                             double least) {
  Vec2 direction = angle_direction(degrees);
  Handle handle = {.role = role,
                   .place =
                       vec2_along(entity->position, direction, real_max(*range_of(entity), least)),
                   .anchor = vec2_along(entity->position, direction, *range_of(entity)),
                   .drag = drag_range};
  g_array_append_val(handles, handle);
}

/* Outwards from the icon come the handle that turns it, the sweep's, and the range's. */
void watcher_add_handles(GArray *handles, const Entity *entity, double field_of_view,
                         double pixel) {
  const double *sweep = sweep_of(entity);
  double standoff = HANDLE_STANDOFF_PIXELS * pixel;
  double clear_of_body = entity_icon_radius(entity) + 2 * standoff;
  add_range_handle(handles, entity, HANDLE_RADIUS, entity->heading - field_of_view / 2,
                   clear_of_body + (sweep ? standoff : 0));
  if (!sweep)
    return;
  Vec2 place =
      vec2_along(entity->position, angle_direction(entity->heading + *sweep / 2), clear_of_body);
  Handle handle = {.role = HANDLE_SWEEP, .place = place, .anchor = place, .drag = drag_sweep};
  g_array_append_val(handles, handle);
}

void camera_add_handles(GArray *handles, const Entity *entity, const Level *level, double pixel) {
  watcher_add_handles(handles, entity, ((const CameraEntity *)entity)->params.field_of_view, pixel);
}

void light_add_handles(GArray *handles, const Entity *entity, const Level *level, double pixel) {
  add_range_handle(handles, entity, HANDLE_LIGHT, 0,
                   entity_icon_radius(entity) + HANDLE_STANDOFF_PIXELS * pixel);
}
