/* Finds the goals, by working out what each owner's triggers would do. */
#include "modes/patrol/bot/goals.h"
#include "modes/patrol/sim/using.h"
#include "modes/patrol/sim/watchers.h"

enum { SPOTTING_TICKS = 10 * TICKS_PER_SECOND, DOORMAN_TICKS = 60 * TICKS_PER_SECOND };

typedef struct {
  Purpose purpose;
  bool raises_alarm, loses;
} Worth;

typedef struct {
  const PatrolWorld *patrol;
  GoalList *goals;
  Worth of_alarm;
  bool *is_worth_turning_on; /* for each device; NULL until that is known */
} Listing;

static Worth worth_add(Worth a, Worth b) {
  return (Worth){.purpose = MAX(a.purpose, b.purpose),
                 .raises_alarm = a.raises_alarm || b.raises_alarm,
                 .loses = a.loses || b.loses};
}

static bool is_in_the_way(const PatrolWorld *patrol, int door) {
  return !patrol->door_open[door] && patrol->def.doors.items[door].mask & MASK_MOVEMENT;
}

static Purpose purpose_on(const Listing *listing, TriggerEffect effect, int target) {
  const PatrolWorld *patrol = listing->patrol;
  switch (effect) {
  case DO_OPEN_DOOR:
    if (!is_in_the_way(patrol, target))
      return PURPOSE_NONE;
    return patrol->def.doors.items[target].is_manual && door_is_passable(patrol, target)
               ? PURPOSE_DIVERTS
               : PURPOSE_OPENS;
  case DO_SHUT_DOOR:
    return patrol->door_open[target] ? PURPOSE_DIVERTS : PURPOSE_NONE;
  case DO_TURN_OFF:
    return patrol->device_on[target] ? PURPOSE_DARKENS : PURPOSE_NONE;
  case DO_TURN_ON:
    return listing->is_worth_turning_on && listing->is_worth_turning_on[target] ? PURPOSE_EXPOSES
                                                                                : PURPOSE_NONE;
  default:
    return PURPOSE_DIVERTS;
  }
}

static Worth worth_of_effect(const Listing *listing, const TriggerDef *trigger) {
  if (trigger->effect == DO_RAISE_ALARM)
    return listing->of_alarm;
  Worth worth = {.purpose = trigger->effect == DO_WIN ? PURPOSE_WINS : PURPOSE_NONE,
                 .loses = trigger->effect == DO_LOSE && trigger->delay_ticks == 0};
  for (int i = 0; i < trigger_target_count(trigger); i++) {
    Purpose purpose =
        purpose_on(listing, trigger->effect, trigger_target(&listing->patrol->def, trigger, i));
    worth.purpose = MAX(worth.purpose, purpose);
  }
  return worth;
}

/* Whether its firing would shut an open door, end a darkness, raise the alarm or lose. */
static bool is_threat(const PatrolWorld *patrol, const TriggerDef *trigger) {
  for (int i = 0; i < trigger_target_count(trigger); i++) {
    int target = trigger_target(&patrol->def, trigger, i);
    if ((trigger->effect == DO_SHUT_DOOR && patrol->door_open[target]) ||
        (trigger->effect == DO_TURN_ON && !patrol->device_on[target]))
      return true;
  }
  return trigger->effect == DO_LOSE || trigger->effect == DO_RAISE_ALARM;
}

/* One that is waiting out its delay is only put off by setting it off again. */
static Worth worth_of_trigger(const Listing *listing, int index) {
  const PatrolWorld *patrol = listing->patrol;
  const TriggerDef *trigger = &patrol->def.triggers.items[index];
  int32_t due_tick = patrol->countdowns[index].due_tick;
  if (!due_tick)
    return worth_of_effect(listing, trigger);
  bool gains_time = patrol->world.status->tick + trigger->delay_ticks > due_tick;
  return (Worth){.purpose =
                     gains_time && is_threat(patrol, trigger) ? PURPOSE_BUYS_TIME : PURPOSE_NONE};
}

static Worth worth_of(const Listing *listing, Span triggers, TriggerMoment moment) {
  const PatrolWorld *patrol = listing->patrol;
  Worth worth = {0};
  SPAN_FOR_EACH (i, triggers)
    if (patrol->def.triggers.items[i].moment == moment && !patrol->trigger_spent[i])
      worth = worth_add(worth, worth_of_trigger(listing, i));
  return worth;
}

static void add(const Listing *listing, Goal goal, Worth worth) {
  goal.purpose = MAX(goal.purpose, worth.purpose);
  goal.raises_alarm = worth.raises_alarm;
  if (goal.purpose != PURPOSE_NONE && !worth.loses)
    array_push(listing->goals, goal);
}

static void list_pickup(const Listing *listing, Goal goal, const PickupDef *pickup) {
  goal.box = box_around(pickup->position, pickup->radius);
  add(listing, goal, worth_of(listing, pickup->triggers, ON_COLLECT));
}

static void list_pickups(const Listing *listing) {
  const PatrolWorld *patrol = listing->patrol;
  const PatrolDef *def = &patrol->def;
  for (int i = 0; i < def->treasures.count; i++) {
    const PickupDef *treasure = &def->treasures.items[i];
    Purpose purpose = treasure->is_optional ? PURPOSE_NONE : PURPOSE_NEEDED;
    if (factory_is_out(&patrol->treasures, i))
      list_pickup(listing, (Goal){.kind = GOAL_TREASURE, .index = i, .purpose = purpose}, treasure);
  }
  for (int i = 0; i < def->doors.count; i++) {
    int key = def->doors.items[i].key;
    if (key != NO_INDEX && is_in_the_way(patrol, i) && factory_is_out(&patrol->keys, key))
      list_pickup(listing, (Goal){.kind = GOAL_KEY, .index = key, .purpose = PURPOSE_OPENS},
                  &def->keys.items[key]);
  }
  for (int i = 0; i < def->keys.count; i++)
    if (factory_is_out(&patrol->keys, i))
      list_pickup(listing, (Goal){.kind = GOAL_KEY, .index = i}, &def->keys.items[i]);
}

/* Whichever moment a trigger waits for, crossing the edge once or twice brings it. */
static void list_zone(const Listing *listing, int index) {
  const PatrolWorld *patrol = listing->patrol;
  const ZoneDef *zone = &patrol->def.zones.items[index];
  Worth worth = worth_add(worth_of(listing, zone->triggers, ON_ENTER),
                          worth_of(listing, zone->triggers, ON_LEAVE));
  worth.loses = false; /* perhaps only on the way out */
  bool wins = zone->is_exit && patrol->tally->required_left == 0;
  add(listing,
      (Goal){.kind = patrol->in_zone[index] ? GOAL_LEAVE : GOAL_ENTER,
             .index = index,
             .purpose = wins ? PURPOSE_WINS : PURPOSE_NONE,
             .box = polygon_box(zone->outline)},
      worth);
}

/* It looks no further than one camera: not at one that only turns on another. */
static bool *find_useful_cameras(const Listing *listing, Worth of_alarm) {
  const PatrolWorld *patrol = listing->patrol;
  const PatrolDef *def = &patrol->def;
  Worth of_any = worth_add(of_alarm, worth_of(listing, def->level_triggers, ON_SPOT));
  bool *is_useful = g_new0(bool, patrol_def_device_count(def));
  for (int i = 0; i < def->cameras.count; i++) {
    Worth worth = worth_add(of_any, worth_of(listing, def->cameras.items[i].triggers, ON_SPOT));
    is_useful[patrol_def_camera_device(def, i)] =
        !patrol_camera_is_on(patrol, i) && worth.purpose >= PURPOSE_OPENS && !worth.loses;
  }
  return is_useful;
}

static void list_sightings(const Listing *listing) {
  const PatrolWorld *patrol = listing->patrol;
  Worth of_any = worth_of(listing, patrol->def.level_triggers, ON_SPOT);
  for (int i = 0; i < patrol_watcher_count(patrol); i++) {
    Worth worth = worth_add(of_any, worth_of(listing, patrol_watcher_triggers(patrol, i), ON_SPOT));
    if (patrol_watcher_camera(patrol, i) >= 0)
      worth = worth_add(worth, listing->of_alarm);
    if (worth.purpose < PURPOSE_EXPOSES || !patrol_watcher_is_active(patrol, i))
      continue;
    Sight sight = patrol_watcher_sight(patrol, i);
    add(listing,
        (Goal){.kind = GOAL_BE_SPOTTED,
               .index = i,
               .box = box_around(sight.eye, sight.range),
               .due_tick = patrol->world.status->tick + SPOTTING_TICKS},
        worth);
  }
}

static Goal await_door(const PatrolDef *def, int door, int32_t due_tick) {
  const DoorDef *awaited = &def->doors.items[door];
  return (Goal){.kind = GOAL_AWAIT_DOOR,
                .index = door,
                .purpose = PURPOSE_OPENS,
                .box = box_grow(segment_box(awaited->line), awaited->thickness / 2),
                .due_tick = due_tick};
}

static Goal await_tick(const PatrolWorld *patrol, int trigger, int32_t due_tick) {
  return (Goal){.kind = GOAL_AWAIT_TICK,
                .index = trigger,
                .box = box_around(patrol->player->body.position, 0),
                .due_tick = due_tick};
}

static void list_countdown(const Listing *listing, int index) {
  const PatrolWorld *patrol = listing->patrol;
  const TriggerDef *trigger = &patrol->def.triggers.items[index];
  int32_t due_tick = patrol->countdowns[index].due_tick;
  add(listing, await_tick(patrol, index, due_tick), worth_of_effect(listing, trigger));
  /* It may stay open too briefly to be reached from here. */
  for (int i = 0; trigger->effect == DO_OPEN_DOOR && i < trigger_target_count(trigger); i++) {
    int door = trigger_target(&patrol->def, trigger, i);
    if (!door_is_passable(patrol, door))
      add(listing, await_door(&patrol->def, door, due_tick), (Worth){0});
  }
}

static Worth worth_of_all(const Listing *listing, TriggerMoment moment) {
  Worth worth = {0};
  for (int i = 0; i < listing->patrol->level_wide_triggers.count; i++) {
    Span one = {.first = listing->patrol->level_wide_triggers.items[i], .count = 1};
    worth = worth_add(worth, worth_of(listing, one, moment));
  }
  return worth;
}

static bool awaits_start(const PatrolWorld *patrol) {
  for (int i = 0; patrol->world.status->tick == 0 && i < patrol->level_wide_triggers.count; i++)
    if (patrol->def.triggers.items[patrol->level_wide_triggers.items[i]].moment == ON_START)
      return true;
  return false;
}

void goals_list(const PatrolWorld *patrol, GoalList *goals) {
  const PatrolDef *def = &patrol->def;
  int32_t tick = patrol->world.status->tick;
  Listing listing = {.patrol = patrol,
                     .goals = goals,
                     .of_alarm = {.purpose = PURPOSE_DIVERTS, .raises_alarm = true}};
  goals->count = 0;
  /* The first tick may change what is worth doing. */
  if (awaits_start(patrol)) {
    add(&listing, await_tick(patrol, NO_INDEX, 1), (Worth){.purpose = PURPOSE_NEEDED});
    return;
  }
  g_autofree bool *useful_cameras = find_useful_cameras(&listing, worth_of_all(&listing, ON_ALARM));
  listing.is_worth_turning_on = useful_cameras;
  Worth of_alarm = worth_of_all(&listing, ON_ALARM);
  if (!patrol->alarm->end_tick)
    listing.of_alarm = worth_add(listing.of_alarm, of_alarm);
  else if (of_alarm.purpose >= PURPOSE_EXPOSES) /* it must end before it can be raised again */
    add(&listing, await_tick(patrol, NO_INDEX, patrol->alarm->end_tick),
        (Worth){.purpose = PURPOSE_OPENS});

  list_pickups(&listing);
  for (int i = 0; i < def->zones.count; i++)
    list_zone(&listing, i);
  for (int i = 0; i < def->switches.count; i++)
    add(&listing,
        (Goal){.kind = GOAL_USE,
               .index = i,
               .box = box_around(def->switches.items[i].position, USE_RANGE)},
        worth_of(&listing, def->switches.items[i].triggers, ON_USE));
  list_sightings(&listing);
  for (int i = 0; i < def->triggers.count; i++)
    if (patrol->countdowns[i].due_tick)
      list_countdown(&listing, i);
  /* A guard needs no key. */
  for (int i = 0; def->guards.count > 0 && i < def->doors.count; i++)
    if (def->doors.items[i].is_manual && !door_is_passable(patrol, i))
      add(&listing, await_door(def, i, tick + DOORMAN_TICKS), (Worth){0});
}
