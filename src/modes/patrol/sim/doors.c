#include "modes/patrol/sim/doors.h"

#define TOUCH_MARGIN 1e-4

static void publish(PatrolWorld *self, const char *name, const DoorDef *door) {
  world_publish(&self->world, (Event){.name = name,
                                      .entity = door->id,
                                      .place = vec2_lerp(door->line.a, door->line.b, 0.5)});
}

void door_set_open(PatrolWorld *self, int door, bool open) {
  self->door_open[door] = open;
  self->door_passable[door] = open || self->def.doors.items[door].is_manual;
}

bool door_is_locked(const PatrolWorld *self, int door) {
  int key = self->def.doors.items[door].key;
  return !self->door_open[door] && key != NO_INDEX && factory_is_out(&self->keys, key);
}

void door_shut(PatrolWorld *self, int door) {
  self->door_shutting[door] = self->door_open[door];
}

void door_open(PatrolWorld *self, int door) {
  self->door_shutting[door] = false;
  if (self->door_open[door])
    return;
  door_set_open(self, door, true);
  publish(self, EVENT_DOOR_OPENED, &self->def.doors.items[door]);
}

static bool is_touching(const DoorDef *door, Vec2 centre, double radius) {
  return segment_point_distance(door->line, centre) <= radius + door->thickness / 2 + TOUCH_MARGIN;
}

static bool player_touches(const PatrolWorld *self, const DoorDef *door) {
  return patrol_player_takes_part(self) &&
         is_touching(door, self->player->body.position, self->def.player.radius);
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
      self->door_shutting[i] = false;
      door_set_open(self, i, false);
      publish(self, EVENT_DOOR_SHUT, door);
    } else if (!self->door_open[i] && door->key != NO_INDEX &&
               !factory_is_out(&self->keys, door->key) && player_touches(self, door)) {
      door_open(self, i);
    }
  }
}

void doors_give_way_to_guards(PatrolWorld *self) {
  for (int guard = 0; self->has_manual_doors && guard < self->def.guards.count; guard++) {
    const Body *body = patrol_guard_body(self, guard);
    if (self->proxies[guard].is_in_open || vec2_equal(body->previous, body->position))
      continue;
    Segment stride = {body->previous, body->position};
    double radius = self->def.guards.items[guard].radius;
    grid_list(&self->manual_door_grid, box_grow(segment_box(stride), radius), &self->nearby);
    for (int i = 0; i < self->nearby.count; i++) {
      const DoorDef *door = &self->def.doors.items[self->nearby.items[i]];
      if (!self->door_open[self->nearby.items[i]] &&
          segment_distance(stride, door->line) < radius + door->thickness / 2 - TOUCH_MARGIN)
        door_open(self, self->nearby.items[i]);
    }
  }
}
