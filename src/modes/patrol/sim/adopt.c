#include "modes/patrol/sim/adopt.h"

#include "modes/patrol/sim/broad-phase.h"
#include "modes/patrol/sim/doors.h"
#include "modes/patrol/sim/guard.h"
#include "modes/patrol/sim/navigation.h"
#include "modes/patrol/sim/triggers.h"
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

static void adopt_doors(PatrolWorld *self, const PatrolWorld *earlier) {
  for (int i = 0, last = NO_INDEX; i < self->def.doors.count; i++) {
    int was = COUNTERPART(self, earlier, doors, i, &last);
    if (was != NO_INDEX && earlier->def.doors.items[was].open == self->def.doors.items[i].open) {
      door_set_open(self, i, earlier->door_open[was]);
      self->door_shutting[i] = earlier->door_shutting[was];
    }
  }
}

/* What has a tag may change with any edit, so a trigger that names one is known by that. */
static int32_t target_id(const PatrolDef *def, const TriggerDef *trigger) {
  return trigger->tag_hash || trigger->target == NO_INDEX
             ? NO_ENTITY
             : patrol_def_target_id(def, effect_target_type(trigger->effect), trigger->target);
}

/* From least to most alike. A message that was reworded is still the same trigger. */
typedef enum { UNLIKE, SAME_ACTION, IDENTICAL } Likeness;

static Likeness likeness(const PatrolDef *def, const TriggerDef *trigger, const PatrolDef *old_def,
                         const TriggerDef *old) {
  if (trigger->moment != old->moment || trigger->effect != old->effect ||
      trigger->tag_hash != old->tag_hash || target_id(def, trigger) != target_id(old_def, old))
    return UNLIKE;
  return trigger->once == old->once && trigger->points == old->points &&
                 trigger->delay_ticks == old->delay_ticks && strcmp(trigger->text, old->text) == 0
             ? IDENTICAL
             : SAME_ACTION;
}

/* Triggers have no ids, and may have been added, deleted or reordered. Each is paired with the
 * first old one that is most like it. */
static void adopt_triggers(PatrolWorld *self, Span now, const PatrolWorld *earlier, Span old) {
  if (now.count == 0)
    return;
  bool *is_paired = mem_alloc(now.count, sizeof(bool));
  bool *is_taken = mem_alloc(old.count, sizeof(bool));
  for (Likeness wanted = IDENTICAL; wanted > UNLIKE; wanted--)
    for (int i = 0; i < now.count; i++) {
      const TriggerDef *trigger = &self->def.triggers.items[now.first + i];
      for (int j = 0; !is_paired[i] && j < old.count; j++) {
        int was = old.first + j;
        if (is_taken[j] || likeness(&self->def, trigger, &earlier->def,
                                    &earlier->def.triggers.items[was]) != wanted)
          continue;
        is_paired[i] = is_taken[j] = true;
        self->trigger_spent[now.first + i] = trigger->once && earlier->trigger_spent[was];
        triggers_start_countdown(self, now.first + i, earlier->countdowns[was]);
      }
    }
  free(is_paired);
  free(is_taken);
}

static void adopt_pickups(PatrolWorld *self, const PatrolWorld *earlier) {
  for (int i = 0, last = NO_INDEX; i < self->def.keys.count; i++) {
    int was = COUNTERPART(self, earlier, keys, i, &last);
    if (was == NO_INDEX)
      continue;
    adopt_triggers(self, self->def.keys.items[i].triggers, earlier,
                   earlier->def.keys.items[was].triggers);
    if (!factory_is_out(&earlier->keys, was))
      factory_recycle(&self->keys, i);
  }
  /* A field's treasures share its id, and are told apart by their order. */
  const PickupDef *old = earlier->def.treasures.items;
  for (int i = 0, was = NO_INDEX, last = NO_INDEX; i < self->def.treasures.count; i++) {
    const PickupDef *treasure = &self->def.treasures.items[i];
    if (i == 0 || treasure[-1].id != treasure->id)
      was = COUNTERPART(self, earlier, treasures, i, &last);
    else if (was != NO_INDEX)
      was = was + 1 < earlier->def.treasures.count && old[was + 1].id == treasure->id ? was + 1
                                                                                      : NO_INDEX;
    if (was == NO_INDEX)
      continue;
    adopt_triggers(self, treasure->triggers, earlier, old[was].triggers);
    if (!factory_is_out(&earlier->treasures, was)) {
      factory_recycle(&self->treasures, i);
      self->tally->required_left -= !treasure->is_optional;
    }
  }
}

/* As with a door, a changed setting outranks what has happened in play. */
static void adopt_devices(PatrolWorld *self, const PatrolWorld *earlier) {
  const PatrolDef *def = &self->def;
  for (int i = 0, last = NO_INDEX; i < def->lights.count; i++) {
    int was = COUNTERPART(self, earlier, lights, i, &last);
    if (was != NO_INDEX && earlier->def.lights.items[was].on == def->lights.items[i].on)
      self->device_on[i] = earlier->device_on[was];
  }
  for (int i = 0, last = NO_INDEX; i < def->cameras.count; i++) {
    int was = COUNTERPART(self, earlier, cameras, i, &last);
    if (was == NO_INDEX)
      continue;
    const CameraDef *old = &earlier->def.cameras.items[was];
    if (old->on == def->cameras.items[i].on)
      self->device_on[patrol_def_camera_device(def, i)] = patrol_camera_is_on(earlier, was);
    self->cameras[i] = earlier->cameras[was];
    self->must_film[i] = true;
    adopt_triggers(self, def->cameras.items[i].triggers, earlier, old->triggers);
  }
}

static void adopt_switches(PatrolWorld *self, const PatrolWorld *earlier) {
  for (int i = 0, last = NO_INDEX; i < self->def.switches.count; i++) {
    int was = COUNTERPART(self, earlier, switches, i, &last);
    if (was == NO_INDEX)
      continue;
    self->switch_used_tick[i] = earlier->switch_used_tick[was];
    adopt_triggers(self, self->def.switches.items[i].triggers, earlier,
                   earlier->def.switches.items[was].triggers);
  }
}

static void adopt_zones(PatrolWorld *self, const PatrolWorld *earlier) {
  self->player->exit_count = 0;
  for (int i = 0, last = NO_INDEX; i < self->def.zones.count; i++) {
    int was = COUNTERPART(self, earlier, zones, i, &last);
    if (was == NO_INDEX)
      continue;
    const ZoneDef *zone = &self->def.zones.items[i];
    zones_set_inside(self, i,
                     earlier->in_zone[was] &&
                         polygon_contains(zone->outline, self->player->body.position));
    adopt_triggers(self, zone->triggers, earlier, earlier->def.zones.items[was].triggers);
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
         def->offset_ticks == old->offset_ticks && vec2_equal(def->position, old->position) &&
         vec2_equal(def->path_start, old->path_start);
}

static void adopt_guard(PatrolWorld *self, int index, const PatrolWorld *earlier, int was) {
  const GuardDef *def = &self->def.guards.items[index];
  const GuardDef *old = &earlier->def.guards.items[was];
  adopt_triggers(self, def->triggers, earlier, old->triggers);
  if (!same_route(self, def, earlier, old) || def->asleep != old->asleep)
    return;
  Guard *guard = patrol_guard(self, index);
  *guard = *patrol_guard(earlier, was);
  *patrol_guard_body(self, index) = refit(self, *patrol_guard_body(earlier, was), def->radius);
  broad_phase_update(self, index, 1);
  self->must_watch[index] = true;
  self->motion.slots[index].is_held = patrol_guard_is_staring(earlier, was);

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
  *self->alarm = *earlier->alarm;
  *self->tally = *earlier->tally;
  self->tally->required_left = self->required_treasures;
  adopt_triggers(self, self->def.level_triggers, earlier, earlier->def.level_triggers);
  adopt_doors(self, earlier);
  adopt_devices(self, earlier);
  adopt_switches(self, earlier);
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
    if (!self->def.guards.items[i].answers_alarm)
      guard_stand_down(self, i);
    else if (self->alarm->end_tick && !patrol_guard(self, i)->is_answering)
      guard_answer_alarm(self, i);
  }
  action_manager_commit(&self->motion);
}
