#include "modes/patrol/sim/state.h"

#include "base/angle.h"

void patrol_publish(PatrolWorld *self, const char *name, int32_t entity) {
  world_publish(&self->world,
                (Event){.name = name, .entity = entity, .place = self->player->body.position});
}

static const Lighting *lighting_if_dark(const PatrolWorld *self) {
  return lighting_has_dark(&self->lighting) ? &self->lighting : NULL;
}

Sight patrol_guard_sight(const PatrolWorld *self, int guard) {
  const GuardDef *def = &self->def.guards.items[guard];
  const Body *body = patrol_guard_body(self, guard);
  bool is_confined = def->area != NO_INDEX && !patrol_guard(self, guard)->is_called_out;
  const Polygon *area = is_confined ? &self->def.zones.items[def->area].outline : NULL;
  return (Sight){.eye = body->position,
                 .facing = body->facing,
                 .range = def->params.sense_radius,
                 .field_of_view = def->params.field_of_view,
                 .area = area,
                 .lighting = lighting_if_dark(self),
                 .dark_range = def->params.dark_sense_radius,
                 .seeks_croucher = self->player->is_crouching};
}

double camera_heading_at(const CameraDef *camera, double tick) {
  double laps = tick / ticks_from_seconds(camera->params.sweep_time) + 0.25;
  return camera->heading + camera->params.sweep * (0.5 - fabs(2 * (laps - floor(laps)) - 1));
}

Sight patrol_camera_sight(const PatrolWorld *self, int camera) {
  const CameraDef *def = &self->def.cameras.items[camera];
  return (Sight){.eye = def->position,
                 .facing = angle_direction(camera_heading_at(def, self->world.status->tick)),
                 .range = def->params.sense_radius,
                 .field_of_view = def->params.field_of_view,
                 .lighting = lighting_if_dark(self),
                 .dark_range = def->params.dark_sense_radius,
                 .seeks_croucher = self->player->is_crouching};
}

bool guard_is_outside_area(const PatrolWorld *self, const GuardDef *def, Vec2 place) {
  return def->area != NO_INDEX &&
         !polygon_contains(self->def.zones.items[def->area].outline, place);
}
