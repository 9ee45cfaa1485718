#include "modes/patrol/sim/using.h"

#include "modes/patrol/sim/doors.h"
#include "modes/patrol/sim/sound.h"
#include "modes/patrol/sim/triggers.h"

#define THROWN_RADIUS 0.1
#define ROUNDING 1e-9

void using_init(PatrolWorld *self) {
  const PatrolDef *def = &self->def;
  self->switch_used_tick = world_add_state(&self->world, def->switches.count, sizeof(int32_t));
  for (int i = 0; i < def->switches.count; i++)
    grid_put(&self->switch_grid, i, box_around(def->switches.items[i].position, 0));
}

/* The ray starts at the thing, and so gets out of the wall that it is set in. */
static void consider(const PatrolWorld *self, Vec2 place, Usable candidate, Usable *best) {
  double distance = vec2_distance(place, candidate.place);
  double least = vec2_distance(place, best->place);
  bool is_better =
      best->type == USABLE_NOTHING || distance < least ||
      (distance == least && candidate.type == best->type && candidate.index < best->index);
  if (distance <= USE_RANGE + ROUNDING && is_better &&
      collision_can_touch(&self->collision, candidate.place, place))
    *best = candidate;
}

Usable using_find(const PatrolWorld *self, Vec2 place) {
  const PatrolDef *def = &self->def;
  Usable best = {.type = USABLE_NOTHING};
  Box near = box_around(place, USE_RANGE + ROUNDING);
  GridQuery query = grid_query(&self->switch_grid, near);
  for (int i = 0; grid_next(&query, &i);)
    consider(self, place,
             (Usable){.type = USABLE_SWITCH, .index = i, .place = def->switches.items[i].position},
             &best);
  query = grid_query(&self->manual_door_grid, near);
  for (int i = 0; grid_next(&query, &i);)
    if (!door_is_locked(self, i))
      consider(self, place,
               (Usable){.type = USABLE_DOOR,
                        .index = i,
                        .place = segment_closest_point(def->doors.items[i].line, place)},
               &best);
  return best;
}

static void use(PatrolWorld *self) {
  Usable usable = using_find(self, self->player->body.position);
  if (usable.type == USABLE_SWITCH) {
    const SwitchDef *def = &self->def.switches.items[usable.index];
    self->switch_used_tick[usable.index] = self->world.status->tick;
    world_publish(&self->world,
                  (Event){.name = EVENT_SWITCH_USED, .entity = def->id, .place = def->position});
    triggers_set_off(self, def->triggers, ON_USE);
  } else if (usable.type == USABLE_DOOR) {
    if (self->door_open[usable.index] && !self->door_shutting[usable.index])
      door_shut(self, usable.index);
    else
      door_open(self, usable.index);
  }
}

Vec2 using_landing(const PatrolWorld *self, Vec2 from, Vec2 aim) {
  if (vec2_distance(from, aim) > THROW_RANGE)
    aim = vec2_along(from, vec2_unit(vec2_sub(aim, from)), THROW_RANGE);
  double share =
      collision_cast(&self->collision, (Segment){from, aim}, THROWN_RADIUS, MASK_AIR).share;
  return share == 1 ? aim : vec2_lerp(from, aim, share);
}

static void throw_at(PatrolWorld *self, Vec2 aim) {
  Vec2 from = self->player->body.position;
  Vec2 landing = using_landing(self, from, aim);
  self->tally->throws++;
  self->player->last_throw = (Throw){.tick = self->world.status->tick, .flight = {from, landing}};
  world_publish(
      &self->world,
      (Event){.name = EVENT_DECOY_THROWN, .entity = self->def.player.id, .place = landing});
  sound_make_noise(self, landing, 1);
}

void using_update(PatrolWorld *self, Input input) {
  if (input.use)
    use(self);
  if (input.throw_at.has_place && patrol_throws_left(self) > 0)
    throw_at(self, aim_place(input.throw_at));
}
