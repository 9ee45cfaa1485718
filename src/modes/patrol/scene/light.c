/* Night, and the pools that lamps cast in it. */
#include "base/hash.h"
#include "modes/patrol/scene/scene.h"

/* A pool fades a little towards its rim, but never so far that its edge is in doubt. */
static const Colour day = RGB(0x808080), night = RGB(0x212742), pool_rim = RGB(0x726652),
                    pool_centre = RGB(0xac9a74);
/* Figures are kept brighter than the ground, so that they can be made out. */
static const Colour figure_unlit = RGB(0x4c5470), figure_lit = RGB(0x988c74);

uint64_t patrol_light_stamp(const World *world) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  if (!lighting_has_dark(&self->lighting))
    return 0;
  uint64_t hash = 0;
  for (int i = 0; i < self->def.doors.count; i++)
    if (self->def.doors.items[i].mask & MASK_SIGHT)
      hash = hash_int(hash, self->door_open[i]);
  for (int i = 0; i < self->def.lights.count; i++)
    hash = hash_int(hash, self->device_on[i]);
  return hash ? hash : 1;
}

static void build_pool(const PatrolWorld *self, Lamp lamp, Mesh *pools) {
  Cone pool = cone_of_lamp(lamp, &self->collision);
  int first = pools->count;
  for (int i = 0; i < pool.triangles.count; i++) {
    const Vec2 *corners = pool.triangles.items[i].corners;
    mesh_flat_triangle(pools, corners[0], corners[1], corners[2], 0, pool_rim);
  }
  for (int i = first; i < pools->count; i++) {
    MeshVertex *vertex = &pools->items[i];
    double distance = vec2_distance(lamp.position, vec2(vertex->position.x, vertex->position.y));
    vertex->colour = colour_mix(pool_centre, pool_rim, real_min(distance / lamp.radius, 1));
  }
  cone_clear(&pool);
}

void patrol_build_light(const World *world, Box region, SceneLight *light) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  const Lighting *lighting = &self->lighting;
  light->ambient = lighting->is_all_dark ? night : day;
  GridQuery query = grid_query(&lighting->area_grid, region);
  for (int i = 0; !lighting->is_all_dark && grid_next(&query, &i);)
    mesh_flat_polygon(&light->shades, lighting->dark_areas.items[i], 0, night);
  query = grid_query(&lighting->lamp_grid, region);
  for (int i = 0; grid_next(&query, &i);)
    if (lighting_lamp_is_on(lighting, i) && lighting->lamps.items[i].radius > 0)
      build_pool(self, lighting->lamps.items[i], &light->pools);
}

Colour patrol_light_on_figure(const PatrolWorld *self, Vec2 place) {
  if (!lighting_is_dark(&self->lighting, place))
    return day;
  return lighting_is_lit(&self->lighting, &self->collision, place) ? figure_lit : figure_unlit;
}

Vec2 patrol_shadow_cast(const PatrolWorld *self, Vec2 place) {
  const Lighting *lighting = &self->lighting;
  if (!lighting_is_dark(lighting, place))
    return SHADOW_CAST;
  Vec2 cast = {0, 0};
  GridQuery query = grid_query(&lighting->lamp_grid, box_around(place, 0));
  for (int i = 0; grid_next(&query, &i);) {
    Lamp lamp = lighting->lamps.items[i];
    if (lighting_lamp_is_on(lighting, i) && lamp_reaches(lamp, &self->collision, place))
      cast = vec2_along(cast, vec2_sub(place, lamp.position), 1.6 / real_max(lamp.radius, 1));
  }
  return cast;
}

/* There is no sun in the dark, and a shadow that hides nobody would mislead. */
void patrol_drop_sun_shadows(const PatrolWorld *self, Mesh *shadows, int first) {
  int kept = first;
  for (int i = first; i < shadows->count; i += 3) {
    Vec2 sum = {0, 0};
    for (int corner = i; corner < i + 3; corner++)
      sum =
          vec2_add(sum, vec2(shadows->items[corner].position.x, shadows->items[corner].position.y));
    if (lighting_is_dark(&self->lighting, vec2_scale(sum, 1.0 / 3)))
      continue;
    for (int corner = i; corner < i + 3; corner++)
      shadows->items[kept++] = shadows->items[corner];
  }
  shadows->count = kept;
}
