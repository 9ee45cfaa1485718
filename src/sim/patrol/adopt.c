/* Carries a game in progress over to a world built from an edited level. Things are matched by
 * id; whatever is new starts afresh. */
#include "sim/patrol/rules.h"

/* Every plan that has an id has it as its first member. The search starts after the last match,
 * since both worlds list things in much the same order. */
static int find_id(const void *plans, int count, size_t size, int32_t id, int *last) {
  for (int i = 1; i <= count; i++) {
    int index = (*last + i) % count;
    if (*(const int32_t *)((const char *)plans + (size_t)index * size) == id)
      return *last = index;
  }
  return NO_INDEX;
}

/* Where item `index` of one world's plan array is in the other's. */
#define COUNTERPART(self, earlier, array, index, last)                                             \
  find_id((earlier)->plan.array.items, (earlier)->plan.array.count,                                \
          sizeof *(earlier)->plan.array.items, (self)->plan.array.items[index].id, (last))

static void adopt_pickups(PatrolWorld *self, const PatrolWorld *earlier) {
  for (int i = 0, last = NO_INDEX; i < self->plan.keys.count; i++) {
    int was = COUNTERPART(self, earlier, keys, i, &last);
    if (was != NO_INDEX && !factory_is_out(&earlier->keys, was))
      factory_recycle(&self->keys, i);
  }
  /* A field's treasures share its id, and are told apart by their order. */
  const PickupPlan *old = earlier->plan.treasures.items;
  for (int i = 0, was = NO_INDEX, last = NO_INDEX; i < self->plan.treasures.count; i++) {
    int32_t id = self->plan.treasures.items[i].id;
    if (i == 0 || self->plan.treasures.items[i - 1].id != id)
      was = COUNTERPART(self, earlier, treasures, i, &last);
    else if (was != NO_INDEX)
      was = was + 1 < earlier->plan.treasures.count && old[was + 1].id == id ? was + 1 : NO_INDEX;
    if (was != NO_INDEX && !factory_is_out(&earlier->treasures, was))
      factory_recycle(&self->treasures, i);
  }
}

static void adopt_doors(PatrolWorld *self, const PatrolWorld *earlier) {
  for (int i = 0, last = NO_INDEX; i < self->plan.doors.count; i++) {
    int was = COUNTERPART(self, earlier, doors, i, &last);
    if (was != NO_INDEX && earlier->plan.doors.items[was].open == self->plan.doors.items[i].open) {
      self->door_open[i] = earlier->door_open[was];
      self->door_shutting[i] = earlier->door_shutting[was];
    }
  }
}

static int32_t target_id(const PatrolPlan *plan, const TriggerPlan *trigger) {
  if (trigger->effect > DO_WAKE_GUARD || trigger->target == NO_INDEX)
    return NO_ENTITY;
  return trigger->effect <= DO_SHUT_DOOR ? plan->doors.items[trigger->target].id
                                         : plan->guards.items[trigger->target].id;
}

/* From least to most alike. A message that was reworded is still the same trigger. */
typedef enum { UNLIKE, SAME_ACTION, IDENTICAL } Likeness;

static Likeness likeness(const PatrolPlan *plan, const TriggerPlan *trigger,
                         const PatrolPlan *old_plan, const TriggerPlan *old) {
  if (trigger->moment != old->moment || trigger->effect != old->effect ||
      target_id(plan, trigger) != target_id(old_plan, old))
    return UNLIKE;
  return trigger->once == old->once && trigger->points == old->points &&
                 strcmp(trigger->text, old->text) == 0
             ? IDENTICAL
             : SAME_ACTION;
}

/* Triggers have no ids, and may have been added, deleted or reordered. Each is paired with the
 * first old one that is most like it. */
static void adopt_triggers(PatrolWorld *self, const ZonePlan *zone, const PatrolWorld *earlier,
                           const ZonePlan *old) {
  bool *is_paired = mem_alloc(zone->trigger_count, sizeof(bool));
  bool *is_taken = mem_alloc(old->trigger_count, sizeof(bool));
  for (Likeness wanted = IDENTICAL; wanted > UNLIKE; wanted--)
    for (int i = 0; i < zone->trigger_count; i++) {
      const TriggerPlan *trigger = &self->plan.triggers.items[zone->first_trigger + i];
      for (int j = 0; !is_paired[i] && j < old->trigger_count; j++) {
        int was = old->first_trigger + j;
        if (is_taken[j] || likeness(&self->plan, trigger, &earlier->plan,
                                    &earlier->plan.triggers.items[was]) != wanted)
          continue;
        is_paired[i] = is_taken[j] = true;
        self->trigger_spent[zone->first_trigger + i] = trigger->once && earlier->trigger_spent[was];
      }
    }
  free(is_paired);
  free(is_taken);
}

static void adopt_zones(PatrolWorld *self, const PatrolWorld *earlier) {
  self->player->cover_count = self->player->exit_count = 0;
  for (int i = 0, last = NO_INDEX; i < self->plan.zones.count; i++) {
    int was = COUNTERPART(self, earlier, zones, i, &last);
    if (was == NO_INDEX)
      continue;
    const ZonePlan *zone = &self->plan.zones.items[i];
    const ZonePlan *old = &earlier->plan.zones.items[was];
    zones_set_inside(self, i,
                     earlier->in_zone[was] &&
                         polygon_contains(zone->outline, self->player->body.position));
    adopt_triggers(self, zone, earlier, old);
  }
}

static Body refit(const PatrolWorld *self, Body body, double radius) {
  body.previous = body.position = map_nearest_room(&self->map, body.position, radius);
  return body;
}

static bool same_route(const PatrolWorld *self, const GuardPlan *plan, const PatrolWorld *earlier,
                       const GuardPlan *old) {
  for (int i = 0; i < plan->leg_count && i < old->leg_count; i++)
    if (!vec2_equal(self->plan.legs.items[plan->first_leg + i].step,
                    earlier->plan.legs.items[old->first_leg + i].step))
      return false;
  return plan->leg_count == old->leg_count && plan->has_path == old->has_path &&
         vec2_equal(plan->position, old->position) && vec2_equal(plan->path_start, old->path_start);
}

static void adopt_guard(PatrolWorld *self, int index, const PatrolWorld *earlier, int was) {
  const GuardPlan *plan = &self->plan.guards.items[index];
  const GuardPlan *old = &earlier->plan.guards.items[was];
  if (!same_route(self, plan, earlier, old) || plan->asleep != old->asleep)
    return;
  Guard *guard = patrol_guard(self, index);
  *guard = *patrol_guard(earlier, was);
  *patrol_guard_body(self, index) = refit(self, *patrol_guard_body(earlier, was), plan->radius);
  crowd_follow(self, index, 1);
  self->must_watch[index] = true;

  if (plan->speed == old->speed && plan->heading == old->heading && plan->sweep == old->sweep &&
      plan->sweep_ticks == old->sweep_ticks)
    action_start(&self->motion, index,
                 action_copy(&self->motion, &earlier->motion, earlier->motion.slots[was].running));
  else if (patrol_guard_is_travelling(guard))
    travel_start(self, index, guard->target);
  else if (guard->state == GUARD_PATROL && plan->leg_count > 0)
    action_start(&self->motion, index, action_move_to(&self->motion, guard->target, plan->speed));
  else
    guard_carry_on(self, index);
}

void patrol_adopt(World *world, const World *earlier_world) {
  PatrolWorld *self = (PatrolWorld *)world;
  const PatrolWorld *earlier = (const PatrolWorld *)earlier_world;
  *self->traffic = *earlier->traffic;
  adopt_doors(self, earlier);
  adopt_pickups(self, earlier);

  Body placed = self->player->body;
  *self->player = *earlier->player;
  bool was_moved = !vec2_equal(self->plan.level_start, earlier->plan.level_start);
  self->player->body =
      was_moved ? placed : refit(self, earlier->player->body, self->plan.player.radius);
  adopt_zones(self, earlier);

  for (int i = 0, last = NO_INDEX; i < self->plan.guards.count; i++) {
    int was = COUNTERPART(self, earlier, guards, i, &last);
    if (was != NO_INDEX)
      adopt_guard(self, i, earlier, was);
  }
  action_manager_commit(&self->motion);
}
