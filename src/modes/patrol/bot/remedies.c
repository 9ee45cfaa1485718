#include "modes/patrol/bot/remedies.h"

#include "base/angle.h"
#include "modes/patrol/sim/sound.h"
#include "modes/patrol/sim/using.h"
#include "modes/patrol/sim/watchers.h"

enum { THROW_SAMPLES = 600 };

#define DANGER_CAUTION 20.0

/* What a throw's merit loses, where 1 is a guard who is drawn wholly out of the way. */
#define COST_OF_BEING_IN_VIEW 0.6
#define COST_PER_METRE 0.015

/* How often each is chosen, against the others. */
#define WEIGHT_OF_CURE 30.0
#define WEIGHT_OF_THROW 4.0
#define WEIGHT_OF_DARKNESS 1.0
#define WEIGHT_OF_DIVERSION 0.5
#define WEIGHT_OF_NOTHING 0.5

typedef struct {
  GoalChooser *chooser;
  DangerMap *danger_map;
  const Setback *setback;
  const PatrolWorld *patrol;
} Trouble;

/* Whether it is the camera that saw the player, or a lamp that shone on them. */
static bool is_to_blame(const Trouble *trouble, int device) {
  const PatrolWorld *patrol = trouble->patrol;
  int camera = patrol_watcher_camera(patrol, trouble->setback->watcher);
  if (device >= patrol->def.lights.count)
    return camera >= 0 && device == patrol_def_camera_device(&patrol->def, camera);
  return lamp_reaches(patrol->lighting.lamps.items[device], &patrol->collision,
                      trouble->setback->way[0]);
}

static Span triggers_of(const PatrolDef *def, const Goal *goal) {
  switch (goal->kind) {
  case GOAL_TREASURE:
    return def->treasures.items[goal->index].triggers;
  case GOAL_KEY:
    return def->keys.items[goal->index].triggers;
  case GOAL_ENTER:
  case GOAL_LEAVE:
    return def->zones.items[goal->index].triggers;
  case GOAL_USE:
    return def->switches.items[goal->index].triggers;
  case GOAL_AWAIT_TICK:
    return (Span){.first = goal->index, .count = goal->index != NO_INDEX};
  default:
    return (Span){0};
  }
}

static double weight_of(const Trouble *trouble, const Goal *goal) {
  const PatrolDef *def = &trouble->patrol->def;
  SPAN_FOR_EACH (i, triggers_of(def, goal)) {
    const TriggerDef *trigger = &def->triggers.items[i];
    for (int nth = 0; trigger->effect == DO_TURN_OFF && nth < trigger_target_count(trigger);
         nth++) {
      int device = trigger_target(def, trigger, nth);
      if ((trouble->patrol->device_on[device] || goal->purpose == PURPOSE_BUYS_TIME) &&
          is_to_blame(trouble, device))
        return goal->raises_alarm ? WEIGHT_OF_DARKNESS : WEIGHT_OF_CURE;
    }
  }
  if (goal->purpose > PURPOSE_DARKENS)
    return 0;
  double weight = goal->purpose == PURPOSE_DARKENS ? WEIGHT_OF_DARKNESS : WEIGHT_OF_DIVERSION;
  return goal->raises_alarm ? weight / 8 : weight;
}

/* From 0 to 1: how little of the way a guard would see from a place, if it looked all round. */
static double share_hidden(const Trouble *trouble, const Sight *sight) {
  double hidden = 0;
  for (int i = 0; i < SETBACK_POINTS; i++) {
    Vec2 point = trouble->setback->way[i];
    double room = real_min(1, vec2_distance(sight->eye, point) / THROW_RANGE);
    hidden += (room + !sight_senses(sight, &trouble->patrol->collision, point)) / 2;
  }
  return hidden / SETBACK_POINTS;
}

/* -INFINITY for a throw that is of no use. */
static double merit_of_throw(const Trouble *trouble, const Goal *throw, Vec2 guard) {
  const PatrolWorld *patrol = trouble->patrol;
  const GoalChooser *chooser = trouble->chooser;
  Vec2 stand = chooser->roadmap->nodes.items[throw->stand].position;
  Sight sight = patrol_guard_sight(patrol, throw->index);
  sight.eye = using_landing(patrol, stand, throw->aim);
  sight.field_of_view = 360;
  sight.seeks_croucher = true;
  if (!sound_reaches(patrol, sight.eye, guard,
                     patrol->def.guards.items[throw->index].params.hearing_radius))
    return -INFINITY;
  double walk = chooser->to_player.distance[throw->stand] +
                2 * vec2_distance(stand, trouble->setback->way[0]);
  return share_hidden(trouble, &sight) - danger_map_at(trouble->danger_map, throw->stand) -
         COST_OF_BEING_IN_VIEW * sight_senses(&sight, &patrol->collision, stand) -
         COST_PER_METRE * walk;
}

/* The best of a random number of random throws, so that the same one isn't tried each time. */
static bool plan_throw(const Trouble *trouble, Goal *best) {
  GoalChooser *chooser = trouble->chooser;
  int index = trouble->setback->watcher;
  Vec2 guard = danger_map_sample_place(trouble->danger_map, index, chooser->rng);
  double range = trouble->patrol->def.guards.items[index].params.hearing_radius + THROW_RANGE;
  chooser->nodes.count = 0;
  GridQuery query = grid_query(&chooser->roadmap->grid, box_around(guard, range));
  for (int i = 0; grid_next(&query, &i);)
    if (isfinite(chooser->to_player.distance[i]))
      array_push(&chooser->nodes, i);

  double highest = -INFINITY;
  int wanted = 4 << rng_int(chooser->rng, 0, 6);
  for (int i = 0; chooser->nodes.count > 0 && wanted > 0 && i < THROW_SAMPLES; i++) {
    int stand = chooser->nodes.items[rng_int(chooser->rng, 0, chooser->nodes.count - 1)];
    Vec2 from = chooser->roadmap->nodes.items[stand].position;
    Vec2 direction = angle_direction(rng_real(chooser->rng, 0, 360));
    double length = real_min(THROW_RANGE, rng_real(chooser->rng, 1, 2 * THROW_RANGE));
    Goal throw = {.kind = GOAL_THROW,
                  .index = index,
                  .purpose = PURPOSE_DIVERTS,
                  .box = box_around(from, 0),
                  .has_stand = true,
                  .stand = stand,
                  .aim = vec2_along(from, direction, length)};
    double merit = merit_of_throw(trouble, &throw, guard);
    chooser->monitor->work += SETBACK_POINTS;
    wanted -= isfinite(merit);
    if (merit > highest) {
      highest = merit;
      *best = throw;
    }
  }
  return isfinite(highest);
}

static bool can_be_lured(const PatrolWorld *patrol, int watcher) {
  return patrol_throws_left(patrol) > 0 && patrol_watcher_camera(patrol, watcher) < 0 &&
         patrol_watcher_is_active(patrol, watcher) &&
         patrol->def.guards.items[watcher].params.hearing_radius > 0;
}

bool remedy_choose(GoalChooser *chooser, DangerMap *danger_map, const Setback *setback,
                   Goal *remedy) {
  const Trouble trouble = {.chooser = chooser,
                           .danger_map = danger_map,
                           .setback = setback,
                           .patrol = chooser->roadmap->patrol};
  double for_throw = can_be_lured(trouble.patrol, setback->watcher) ? WEIGHT_OF_THROW : 0;
  bool has_any = for_throw > 0;
  for (int i = 0; !has_any && i < chooser->goals.count; i++)
    has_any = weight_of(&trouble, &chooser->goals.items[i]) > 0;
  if (!has_any)
    return false;
  goal_chooser_start(chooser, (Caution){.danger_map = danger_map, .per_danger = DANGER_CAUTION});
  distance_field_extend(&chooser->to_player, INFINITY, chooser->monitor);

  /* Weighted reservoir sampling. */
  double total = WEIGHT_OF_NOTHING;
  bool has_chosen = false;
  for (int i = 0; i < chooser->goals.count; i++) {
    const Goal *goal = &chooser->goals.items[i];
    double weight = weight_of(&trouble, goal);
    if (weight == 0 || isinf(goal_chooser_distance(chooser, *goal)))
      continue;
    total += weight;
    if (rng_real(chooser->rng, 0, total) < weight) {
      *remedy = *goal;
      has_chosen = true;
    }
  }
  if (rng_real(chooser->rng, 0, total + for_throw) < for_throw && plan_throw(&trouble, remedy))
    return true;
  return has_chosen;
}
