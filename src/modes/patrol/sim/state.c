#include "modes/patrol/sim/state.h"

void patrol_publish(PatrolWorld *self, const char *name, int32_t entity) {
  world_publish(&self->world,
                (Event){.name = name, .entity = entity, .place = self->player->body.position});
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
                 .area = area};
}

bool guard_is_outside_area(const PatrolWorld *self, const GuardDef *def, Vec2 place) {
  return def->area != NO_INDEX &&
         !polygon_contains(self->def.zones.items[def->area].outline, place);
}
