#include "modes/patrol/sim/adopt.h"

#include "modes/patrol/sim/broad-phase.h"
#include "modes/patrol/sim/guard.h"
#include "modes/patrol/sim/navigation.h"
#include "modes/patrol/sim/zones.h"

/* Every definition that has an id has it as its first member. The search starts after the last
 * match, since both worlds list things in much the same order. */
static int find_id(const void *defs, int count, size_t size, int32_t id, int *last) {
  for (int i = 1; i <= count; i++) {
    int index = (*last + i) % count;
    if (*(const int32_t *)((const char *)defs + (size_t)index * size) == id)
      return *last = index;
  }
  return NO_INDEX;
}

/* Where item `index` of one world's definition array is in the other's. */
#define COUNTERPART(self, earlier, array, index, last)                                             \
  find_id((earlier)->def.array.items, (earlier)->def.array.count,                                  \
          sizeof *(earlier)->def.array.items, (self)->def.array.items[index].id, (last))

static void adopt_pickups(PatrolWorld *self, const PatrolWorld *earlier) {
  for (int i = 0, last = NO_INDEX; i < self->def.keys.count; i++) {
    int was = COUNTERPART(self, earlier, keys, i, &last);
    if (was != NO_INDEX && !factory_is_out(&earlier->keys, was))
      factory_recycle(&self->keys, i);
  }
  /* A field's treasures share its id, and are told apart by their order. */
  const PickupDef *old = earlier->def.treasures.items;
  for (int i = 0, was = NO_INDEX, last = NO_INDEX; i < self->def.treasures.count; i++) {
    int32_t id = self->def.treasures.items[i].id;
    if (i == 0 || self->def.treasures.items[i - 1].id != id)
      was = COUNTERPART(self, earlier, treasures, i, &last);
    else if (was != NO_INDEX)
      was = was + 1 < earlier->def.treasures.count && old[was + 1].id == id ? was + 1 : NO_INDEX;
    if (was != NO_INDEX && !factory_is_out(&earlier->treasures, was))
      factory_recycle(&self->treasures, i);
  }
}

static void adopt_doors(PatrolWorld *self, const PatrolWorld *earlier) {
  for (int i = 0, last = NO_INDEX; i < self->def.doors.count; i++) {
    int was = COUNTERPART(self, earlier, doors, i, &last);
    if (was != NO_INDEX && earlier->def.doors.items[was].open == self->def.doors.items[i].open) {
      self->door_open[i] = earlier->door_open[was];
      self->door_shutting[i] = earlier->door_shutting[was];
    }
  }
}

static int32_t target_id(const PatrolDef *def, const TriggerDef *trigger) {
  if (trigger->effect > DO_WAKE_GUARD || trigger->target == NO_INDEX)
    return NO_ENTITY;
  return trigger->effect <= DO_SHUT_DOOR ? def->doors.items[trigger->target].id
                                         : def->guards.items[trigger->target].id;
}

/* From least to most alike. A message that was reworded is still the same trigger. */
typedef enum { UNLIKE, SAME_ACTION, IDENTICAL } Likeness;

static Likeness likeness(const PatrolDef *def, const TriggerDef *trigger, const PatrolDef *old_def,
                         const TriggerDef *old) {
  if (trigger->moment != old->moment || trigger->effect != old->effect ||
      target_id(def, trigger) != target_id(old_def, old))
    return UNLIKE;
  return trigger->once == old->once && trigger->points == old->points &&
                 strcmp(trigger->text, old->text) == 0
             ? IDENTICAL
             : SAME_ACTION;
}

/* Triggers have no ids, and may have been added, deleted or reordered. Each is paired with the
 * first old one that is most like it. */
static void adopt_triggers(PatrolWorld *self, const ZoneDef *zone, const PatrolWorld *earlier,
                           const ZoneDef *old) {
  bool *is_paired = mem_alloc(zone->trigger_count, sizeof(bool));
  bool *is_taken = mem_alloc(old->trigger_count, sizeof(bool));
  for (Likeness wanted = IDENTICAL; wanted > UNLIKE; wanted--)
    for (int i = 0; i < zone->trigger_count; i++) {
      const TriggerDef *trigger = &self->def.triggers.items[zone->first_trigger + i];
      for (int j = 0; !is_paired[i] && j < old->trigger_count; j++) {
        int was = old->first_trigger + j;
        if (is_taken[j] || likeness(&self->def, trigger, &earlier->def,
                                    &earlier->def.triggers.items[was]) != wanted)
          continue;
        is_paired[i] = is_taken[j] = true;
        self->trigger_spent[zone->first_trigger + i] = trigger->once && earlier->trigger_spent[was];
      }
    }
  free(is_paired);
  free(is_taken);
}

static void adopt_zones(PatrolWorld *self, const PatrolWorld *earlier) {
  self->player->exit_count = 0;
  for (int i = 0, last = NO_INDEX; i < self->def.zones.count; i++) {
    int was = COUNTERPART(self, earlier, zones, i, &last);
    if (was == NO_INDEX)
      continue;
    const ZoneDef *zone = &self->def.zones.items[i];
    const ZoneDef *old = &earlier->def.zones.items[was];
    zones_set_inside(self, i,
                     earlier->in_zone[was] &&
                         polygon_contains(zone->outline, self->player->body.position));
    adopt_triggers(self, zone, earlier, old);
  }
}

static Body refit(const PatrolWorld *self, Body body, double radius) {
  body.previous = body.position = collision_nearest_room(&self->collision, body.position, radius);
  return body;
}

static bool same_route(const PatrolWorld *self, const GuardDef *def, const PatrolWorld *earlier,
                       const GuardDef *old) {
  for (int i = 0; i < def->leg_count && i < old->leg_count; i++)
    if (!vec2_equal(self->def.legs.items[def->first_leg + i].step,
                    earlier->def.legs.items[old->first_leg + i].step))
      return false;
  return def->leg_count == old->leg_count && def->has_path == old->has_path &&
         vec2_equal(def->position, old->position) && vec2_equal(def->path_start, old->path_start);
}

static void adopt_guard(PatrolWorld *self, int index, const PatrolWorld *earlier, int was) {
  const GuardDef *def = &self->def.guards.items[index];
  const GuardDef *old = &earlier->def.guards.items[was];
  if (!same_route(self, def, earlier, old) || def->asleep != old->asleep)
    return;
  Guard *guard = patrol_guard(self, index);
  *guard = *patrol_guard(earlier, was);
  *patrol_guard_body(self, index) = refit(self, *patrol_guard_body(earlier, was), def->radius);
  broad_phase_update(self, index, 1);
  self->must_watch[index] = true;

  if (def->params.speed == old->params.speed && def->heading == old->heading &&
      def->sweep == old->sweep && def->sweep_ticks == old->sweep_ticks)
    action_start(&self->motion, index,
                 action_copy(&self->motion, &earlier->motion, earlier->motion.slots[was].running));
  else if (patrol_guard_is_navigating(guard))
    navigation_start(self, index, guard->target);
  else if (guard->state == GUARD_PATROL && def->leg_count > 0)
    action_start(&self->motion, index,
                 action_move_to(&self->motion, guard->target, def->params.speed));
  else
    guard_carry_on(self, index);
}

void patrol_adopt(World *world, const World *earlier_world) {
  PatrolWorld *self = (PatrolWorld *)world;
  const PatrolWorld *earlier = (const PatrolWorld *)earlier_world;
  *self->nav_load = *earlier->nav_load;
  adopt_doors(self, earlier);
  adopt_pickups(self, earlier);

  Body placed = self->player->body;
  *self->player = *earlier->player;
  bool was_moved = !vec2_equal(self->def.level_start, earlier->def.level_start);
  self->player->body =
      was_moved ? placed : refit(self, earlier->player->body, self->def.player.radius);
  adopt_zones(self, earlier);

  for (int i = 0, last = NO_INDEX; i < self->def.guards.count; i++) {
    int was = COUNTERPART(self, earlier, guards, i, &last);
    if (was != NO_INDEX)
      adopt_guard(self, i, earlier, was);
  }
  action_manager_commit(&self->motion);
}
