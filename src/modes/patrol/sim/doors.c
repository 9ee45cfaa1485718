#include "modes/patrol/sim/doors.h"

#define TOUCH_MARGIN 1e-4

static void publish(PatrolWorld *self, const char *name, const DoorDef *door) {
  world_publish(&self->world, (Event){.name = name,
                                      .entity = door->id,
                                      .place = vec2_lerp(door->line.a, door->line.b, 0.5)});
}

void door_open(PatrolWorld *self, int door) {
  self->door_shutting[door] = false;
  if (self->door_open[door])
    return;
  self->door_open[door] = true;
  publish(self, EVENT_DOOR_OPENED, &self->def.doors.items[door]);
}

static bool is_touching(const DoorDef *door, Vec2 centre, double radius) {
  return segment_point_distance(door->line, centre) <= radius + door->thickness / 2 + TOUCH_MARGIN;
}

static bool player_touches(const PatrolWorld *self, const DoorDef *door) {
  return is_touching(door, self->player->body.position, self->def.player.radius);
}

static bool is_clear(const PatrolWorld *self, const DoorDef *door) {
  GridQuery query = grid_query(
      &self->broad_phase, box_grow(segment_box(door->line), door->thickness / 2 + TOUCH_MARGIN));
  for (int guard = 0; grid_next(&query, &guard);)
    if (is_touching(door, patrol_guard_body(self, guard)->position,
                    self->def.guards.items[guard].radius))
      return false;
  return !player_touches(self, door);
}

void doors_update(PatrolWorld *self) {
  for (int i = 0; i < self->def.doors.count; i++) {
    const DoorDef *door = &self->def.doors.items[i];
    if (self->door_shutting[i] && is_clear(self, door)) {
      self->door_shutting[i] = self->door_open[i] = false;
      publish(self, EVENT_DOOR_SHUT, door);
    } else if (!self->door_open[i] && door->key != NO_INDEX &&
               !factory_is_out(&self->keys, door->key) && player_touches(self, door)) {
      door_open(self, i);
    }
  }
}
