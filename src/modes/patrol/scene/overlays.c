/* What a playtest can draw on the floor: routes, targets and areas. */
#include "modes/patrol/scene/scene.h"

/* For a relative route, this is the lap that the guard will walk from its present target. */
static void build_route(const PatrolWorld *self, Mesh *decals, int index) {
  const GuardDef *def = &self->def.guards.items[index];
  const Guard *guard = patrol_guard(self, index);
  bool is_on_route = guard->state == GUARD_PATROL && !def->has_path;
  Vec2 start = def->has_path ? def->path_start : def->position;
  Vec2 corner = is_on_route ? guard->target : start;
  for (int i = 0; i < def->leg_count; i++) {
    Vec2 next = vec2_add(
        corner,
        self->def.legs.items[def->first_leg + (i + is_on_route * guard->next_leg) % def->leg_count]
            .step);
    mesh_flat_line(decals, (Segment){corner, next}, 0.09, DECAL_HEIGHT, colour_rgb(0xc01c28));
    mesh_flat_ring(decals, next, 0, 0.13, DECAL_HEIGHT, colour_rgb(0xc01c28));
    corner = next;
  }
}

static void build_target(const Moment *moment, Mesh *decals, int index) {
  const PatrolWorld *self = (const PatrolWorld *)moment->world;
  const Guard *guard = patrol_guard(self, index);
  Colour white = colour_rgb(0xffffff);
  Vec2 from = body_place(patrol_guard_body(self, index), moment->blend);
  bool travels = patrol_guard_is_navigating(guard);
  for (int i = 0; travels && i < guard->nav_path.count; from = guard->nav_path.points[i++])
    mesh_flat_line(decals, (Segment){from, guard->nav_path.points[i]}, 0.06, DECAL_HEIGHT, white);
  mesh_flat_line(decals, (Segment){from, guard->target}, 0.06, DECAL_HEIGHT, white);
  mesh_flat_ring(decals, guard->target, 0.2, 0.28, DECAL_HEIGHT, white);
}

static void point_out(const Moment *moment, Mesh *decals) {
  const PatrolWorld *self = (const PatrolWorld *)moment->world;
  Colour colour = colour_rgb(0x62c4ff);
  for (int i = 0; i < self->world.actor_count; i++) {
    Actor actor = self->world.class->actor(&self->world, i);
    if (actor.id == moment->inspected)
      mesh_flat_ring(decals, actor.position, 0.62, 0.78, DECAL_HEIGHT, colour);
  }
  for (int i = 0; i < self->def.lights.count; i++)
    if (self->def.lights.items[i].id == moment->inspected)
      mesh_flat_ring(decals, self->def.lights.items[i].position, 0.62, 0.78, DECAL_HEIGHT, colour);
  for (int i = 0; i < self->def.cameras.count; i++)
    if (self->def.cameras.items[i].id == moment->inspected)
      mesh_flat_ring(decals, self->def.cameras.items[i].position, 0.62, 0.78, DECAL_HEIGHT, colour);
  for (int i = 0; i < self->def.switches.count; i++)
    if (self->def.switches.items[i].id == moment->inspected)
      mesh_flat_ring(decals, self->def.switches.items[i].position, 0.62, 0.78, DECAL_HEIGHT,
                     colour);
  for (int i = 0; i < self->def.zones.count; i++)
    if (self->def.zones.items[i].id == moment->inspected)
      mesh_flat_outline(decals, self->def.zones.items[i].outline, 0.7, DECAL_HEIGHT, colour);
  for (int i = 0; i < self->def.doors.count; i++)
    if (self->def.doors.items[i].id == moment->inspected)
      mesh_flat_line(decals, self->def.doors.items[i].line,
                     self->def.doors.items[i].thickness + 0.5, DECAL_HEIGHT, colour);
}

void patrol_build_overlays(const Moment *moment, Scene *frame) {
  const PatrolWorld *self = (const PatrolWorld *)moment->world;
  Mesh *decals = &frame->layers[LAYER_DECALS];
  Box near = camera_ground_box(moment->camera);
  GridQuery query = grid_query(&self->zone_grid, near);
  for (int i = 0; moment->overlays & OVERLAY_AREAS && grid_next(&query, &i);) {
    mesh_flat_outline(decals, self->def.zones.items[i].outline, 0.6, DECAL_HEIGHT,
                      colour_fade(colour_rgb(0x33d1e0), 0.55));
    if (self->in_zone[i])
      mesh_flat_polygon(decals, self->def.zones.items[i].outline, DECAL_HEIGHT,
                        colour_fade(colour_rgb(0x33d1e0), 0.16));
  }

  for (int i = 0; i < self->def.guards.count; i++) {
    const GuardDef *def = &self->def.guards.items[i];
    bool is_inspected = def->id == moment->inspected;
    bool is_awake = patrol_guard(self, i)->state != GUARD_ASLEEP;
    if (!box_overlaps(near,
                      box_around(patrol_guard_body(self, i)->position, def->params.sense_radius)))
      continue;
    if (moment->overlays & OVERLAY_ROUTES || is_inspected)
      build_route(self, decals, i);
    if ((moment->overlays & OVERLAY_STATES || is_inspected) && is_awake)
      build_target(moment, decals, i);
  }
  if (moment->inspected != NO_ENTITY)
    point_out(moment, decals);
}
