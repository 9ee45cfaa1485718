#include "modes/patrol/sim/triggers.h"

#include "modes/patrol/sim/alarm.h"
#include "modes/patrol/sim/doors.h"
#include "modes/patrol/sim/guard.h"

/* Sending a guard off costs about this many of the budget's steps. */
enum { STEPS_PER_TARGET = 100 };

bool triggers_init(PatrolWorld *self, WorkBudget *budget) {
  const PatrolDef *def = &self->def;
  self->trigger_spent = world_add_state(&self->world, def->triggers.count, sizeof(bool));
  self->countdowns = world_add_state(&self->world, def->triggers.count, sizeof(Countdown));
  self->next_due_tick = world_add_state(&self->world, 1, sizeof(int32_t));
  int64_t targets = 0;
  for (int i = 0; i < def->triggers.count; i++) {
    const TriggerDef *trigger = &def->triggers.items[i];
    targets += trigger->tagged.count;
    if (trigger->moment == ON_START || trigger->moment == ON_ALARM)
      array_push(&self->level_wide_triggers, i);
  }
  return work_budget_spend(budget, targets * STEPS_PER_TARGET, def->level_start);
}

static void turn_device(PatrolWorld *self, int device, bool on) {
  const PatrolDef *def = &self->def;
  if (self->device_on[device] == on)
    return;
  self->device_on[device] = on;
  world_publish(&self->world,
                (Event){.name = on ? EVENT_TURNED_ON : EVENT_TURNED_OFF,
                        .entity = patrol_def_target_id(def, TARGET_DEVICE, device),
                        .place = device < def->lights.count
                                     ? def->lights.items[device].position
                                     : def->cameras.items[device - def->lights.count].position});
}

static void act_on(PatrolWorld *self, TriggerEffect effect, int target, Vec2 place) {
  switch (effect) {
  case DO_OPEN_DOOR:
    door_open(self, target);
    break;
  case DO_SHUT_DOOR:
    door_shut(self, target);
    break;
  case DO_ALERT_GUARD:
    guard_alert(self, target, place);
    break;
  case DO_WAKE_GUARD:
    guard_wake(self, target);
    break;
  default:
    turn_device(self, target, effect == DO_TURN_ON);
  }
}

/* A loss outranks a win. */
static void decide(PatrolWorld *self, Outcome outcome, int32_t owner) {
  Verdict *verdict = &self->player->triggered;
  if (patrol_player_takes_part(self) &&
      (outcome == OUTCOME_LOST || verdict->outcome != OUTCOME_LOST))
    *verdict = (Verdict){.outcome = outcome, .reason = REASON_TRIGGER, .entity = owner};
}

static void fire(PatrolWorld *self, const TriggerDef *trigger, Vec2 place) {
  switch (trigger->effect) {
  case DO_ADD_SCORE:
    world_add_score(&self->world, trigger->points, trigger->owner, place);
    break;
  case DO_SHOW_MESSAGE:
  case DO_PUBLISH:
    world_publish(&self->world, (Event){.name = trigger->effect == DO_PUBLISH ? EVENT_PUBLISHED
                                                                              : EVENT_MESSAGE_SHOWN,
                                        .entity = trigger->owner,
                                        .place = place,
                                        .text = trigger->text});
    break;
  case DO_WIN:
  case DO_LOSE:
    decide(self, trigger->effect == DO_WIN ? OUTCOME_WON : OUTCOME_LOST, trigger->owner);
    break;
  case DO_RAISE_ALARM:
    triggers_raise_alarm(self, trigger->owner, place);
    break;
  default:
    for (int i = 0; i < trigger_target_count(trigger); i++)
      act_on(self, trigger->effect, trigger_target(&self->def, trigger, i), place);
  }
}

void triggers_start_countdown(PatrolWorld *self, int trigger, Countdown countdown) {
  self->countdowns[trigger] = countdown;
  if (countdown.due_tick && (!*self->next_due_tick || countdown.due_tick < *self->next_due_tick))
    *self->next_due_tick = countdown.due_tick;
}

static void set_off(PatrolWorld *self, int index, TriggerMoment moment, Vec2 place) {
  const TriggerDef *trigger = &self->def.triggers.items[index];
  if (trigger->moment != moment || self->trigger_spent[index])
    return;
  self->trigger_spent[index] = trigger->once;
  if (trigger->delay_ticks == 0)
    fire(self, trigger, place);
  else
    triggers_start_countdown(
        self, index,
        (Countdown){.due_tick = self->world.status->tick + trigger->delay_ticks, .place = place});
}

void triggers_set_off(PatrolWorld *self, Span triggers, TriggerMoment moment) {
  SPAN_FOR_EACH (i, triggers)
    set_off(self, i, moment, self->player->body.position);
}

int triggers_find(const PatrolDef *def, int32_t owner, int nth) {
  for (int i = 0; i < def->triggers.count; i++)
    if (def->triggers.items[i].owner == owner && nth-- == 0)
      return i;
  return NO_INDEX;
}

void triggers_set_off_one(PatrolWorld *self, int32_t owner, int nth) {
  int index = triggers_find(&self->def, owner, nth);
  if (index != NO_INDEX)
    set_off(self, index, self->def.triggers.items[index].moment, self->player->body.position);
}

void triggers_set_off_all(PatrolWorld *self, TriggerMoment moment, Vec2 place) {
  for (int i = 0; i < self->level_wide_triggers.count; i++)
    set_off(self, self->level_wide_triggers.items[i], moment, place);
}

void triggers_raise_alarm(PatrolWorld *self, int32_t cause, Vec2 place) {
  if (alarm_raise(self, cause, place))
    triggers_set_off_all(self, ON_ALARM, place);
}

void triggers_fire_due(PatrolWorld *self) {
  int32_t tick = self->world.status->tick;
  if (!*self->next_due_tick || *self->next_due_tick > tick)
    return;
  *self->next_due_tick = 0;
  for (int i = 0; i < self->def.triggers.count; i++) {
    Countdown countdown = self->countdowns[i];
    bool is_due = countdown.due_tick && countdown.due_tick <= tick;
    triggers_start_countdown(self, i, is_due ? (Countdown){0} : countdown);
    if (is_due)
      fire(self, &self->def.triggers.items[i], countdown.place);
  }
}
