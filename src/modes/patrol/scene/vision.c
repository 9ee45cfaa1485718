/* The cones of guards and cameras. */
#include "modes/patrol/scene/scene.h"

static const Colour chasing = RGB(0xff3b30), searching = RGB(0xff9a2e), calm_by_day = RGB(0xfff0a0);
/* Yellow would be lost in the lamplight that a cone mostly lies on. */
static const Colour calm_by_night = RGB(0x2ee6c8), filming = RGB(0x62b4ff);

static void fill(Mesh *decals, const Cone *cone, Colour colour) {
  for (int i = 0; i < cone->triangles.count; i++) {
    const Vec2 *corners = cone->triangles.items[i].corners;
    mesh_flat_triangle(decals, corners[0], corners[1], corners[2], DECAL_HEIGHT, colour);
  }
}

/* The meter fills it from the eye outwards. */
static void build_cone(const Moment *moment, Mesh *decals, Sight sight, Colour colour,
                       double suspicion) {
  const PatrolWorld *self = (const PatrolWorld *)moment->world;
  if (!camera_may_show(moment->camera, sight_box(&sight)))
    return;
  Cone cone = cone_new(&sight, &self->collision);
  fill(decals, &cone, colour_fade(colour, sight.lighting ? 0.34 : 0.24));
  for (int i = 0; i < cone.outlines.count; i++)
    mesh_flat_outline(decals, cone.outlines.items[i], 0.06, DECAL_HEIGHT,
                      colour_fade(colour, sight.lighting ? 0.8 : 0.6));
  cone_clear(&cone);
  if (suspicion == 0)
    return;
  sight.range *= suspicion;
  sight.dark_range *= suspicion;
  cone = cone_new(&sight, &self->collision);
  fill(decals, &cone, colour_fade(patrol_meter_colour(suspicion), 0.6));
  cone_clear(&cone);
}

static void build_guard_cone(const Moment *moment, Mesh *decals, int index) {
  const PatrolWorld *self = (const PatrolWorld *)moment->world;
  const Guard *guard = patrol_guard(self, index);
  Sight sight = patrol_guard_sight(self, index);
  Colour colour = sight.lighting ? calm_by_night : calm_by_day;
  sight.eye = body_place(patrol_guard_body(self, index), moment->blend);
  if (guard->state == GUARD_SEARCH || guard->state == GUARD_LOOK)
    colour = searching;
  if (guard->state == GUARD_CHASE)
    build_cone(moment, decals, sight, chasing, 0);
  else if (guard->state != GUARD_ASLEEP)
    build_cone(moment, decals, sight, colour, guard->suspicion);
}

void patrol_build_vision(const Moment *moment, Scene *frame) {
  const PatrolWorld *self = (const PatrolWorld *)moment->world;
  Mesh *decals = &frame->layers[LAYER_DECALS];
  Box near = camera_ground_box(moment->camera);
  for (int i = 0; i < self->def.guards.count; i++)
    if (box_overlaps(near, box_around(patrol_guard_body(self, i)->position,
                                      self->def.guards.items[i].params.sense_radius)))
      build_guard_cone(moment, decals, i);
  GridQuery query = grid_query(&self->camera_grid, near);
  for (int i = 0; grid_next(&query, &i);) {
    double suspicion = self->cameras[i].suspicion;
    if (patrol_camera_is_on(self, i))
      build_cone(moment, decals, patrol_camera_sight(self, i), suspicion == 1 ? chasing : filming,
                 suspicion == 1 ? 0 : suspicion);
  }
}
