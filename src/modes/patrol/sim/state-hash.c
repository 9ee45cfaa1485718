#include "modes/patrol/sim/state-hash.h"

#include "base/hash.h"
#include "modes/patrol/sim/state.h"

static uint64_t hash_flags(uint64_t hash, const bool *flags, int count) {
  for (int i = 0; i < count; i++)
    if (flags[i])
      hash = hash_int(hash, i);
  return hash_int(hash, NO_INDEX);
}

static uint64_t hash_collected(uint64_t hash, const Factory *factory) {
  for (int i = 0; i < factory->pool->capacity; i++)
    if (!factory_is_out(factory, i))
      hash = hash_int(hash, i);
  return hash_int(hash, NO_INDEX);
}

static uint64_t hash_guard(uint64_t hash, const PatrolWorld *self, int index) {
  const Guard *guard = patrol_guard(self, index);
  const Body *body = patrol_guard_body(self, index);
  hash = hash_vec2(hash_vec2(hash, body->position), body->facing);
  hash = hash_int(hash_int(hash_int(hash, guard->state), guard->next_leg), guard->unseen_ticks);
  if (guard->suspicion > 0)
    hash = hash_int(hash_real(hash, guard->suspicion), patrol_guard_is_staring(self, index));
  return hash;
}

static uint64_t hash_security(uint64_t hash, const PatrolWorld *self) {
  const PatrolDef *def = &self->def;
  if (patrol_def_device_count(def) > 0)
    hash = hash_flags(hash, self->device_on, patrol_def_device_count(def));
  for (int i = 0; i < def->cameras.count; i++)
    if (self->cameras[i].suspicion > 0)
      hash = hash_real(hash_int(hash, i), self->cameras[i].suspicion);
  for (int i = 0; *self->next_due_tick && i < def->triggers.count; i++)
    if (self->countdowns[i].due_tick)
      hash = hash_int(hash_int(hash, i), self->countdowns[i].due_tick);
  if (self->alarm->end_tick)
    hash = hash_vec2(hash_int(hash, self->alarm->end_tick), self->alarm->place);
  return hash;
}

uint64_t patrol_hash_state(const World *world, uint64_t hash) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  const Player *player = self->player;
  hash = hash_vec2(hash_vec2(hash, player->body.position), player->body.facing);
  if (player->is_crouching)
    hash = hash_int(hash, true);
  if (self->tally->throws > 0)
    hash = hash_vec2(hash_int(hash, self->tally->throws), player->last_throw.flight.b);
  for (int i = 0; i < self->def.guards.count; i++)
    hash = hash_guard(hash, self, i);
  hash = hash_collected(hash_collected(hash, &self->treasures), &self->keys);
  hash = hash_flags(hash, self->in_zone, self->def.zones.count);
  hash = hash_flags(hash, self->trigger_spent, self->def.triggers.count);
  hash = hash_flags(hash, self->door_open, self->def.doors.count);
  hash = hash_flags(hash, self->door_shutting, self->def.doors.count);
  return hash_security(hash, self);
}
