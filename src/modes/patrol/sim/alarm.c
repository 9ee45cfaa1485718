#include "modes/patrol/sim/alarm.h"

#include "modes/patrol/sim/guard.h"

/* A camera that follows the player calls the guards again each time they have gone this far. */
#define CALL_SPACING 1.0

bool alarm_raise(PatrolWorld *self, int32_t cause, Vec2 place) {
  Alarm *alarm = self->alarm;
  int32_t tick = self->world.status->tick;
  bool is_new = !alarm->end_tick;
  alarm->end_tick = tick + (int32_t)real_max(1, ticks_from_seconds(self->def.rules.alarm_time));
  if (!is_new && vec2_distance(alarm->place, place) < CALL_SPACING)
    return false;

  alarm->place = place;
  if (is_new) {
    alarm->start_tick = tick;
    self->tally->alarms++;
    world_publish(&self->world,
                  (Event){.name = EVENT_ALARM_RAISED, .entity = cause, .place = place});
  }
  for (int guard = 0; guard < self->def.guards.count; guard++)
    if (self->def.guards.items[guard].answers_alarm)
      guard_answer_alarm(self, guard);
  return is_new;
}

void alarm_update(PatrolWorld *self) {
  Alarm *alarm = self->alarm;
  if (!alarm->end_tick || alarm->end_tick > self->world.status->tick)
    return;
  world_publish(&self->world,
                (Event){.name = EVENT_ALARM_ENDED, .entity = NO_ENTITY, .place = alarm->place});
  *alarm = (Alarm){0};
  for (int guard = 0; guard < self->def.guards.count; guard++)
    guard_stand_down(self, guard);
}
