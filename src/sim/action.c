#include "sim/action.h"

#include <assert.h>

#include "base/angle.h"

/* Rounding must not add a tick to a walk that takes a whole number of them. */
#define ARRIVAL_TOLERANCE 1e-9

static Action *action_at(const ActionManager *manager, int action) {
  return factory_get(&manager->actions, action);
}

void action_manager_init(ActionManager *manager, World *world, int body_count, int actions_per_body,
                         GameActionFunc run_game_action) {
  *manager =
      (ActionManager){.world = world, .run_game_action = run_game_action, .body_count = body_count};
  manager->bodies = world_add_state(world, body_count, sizeof(Body));
  manager->slots = world_add_state(world, body_count, sizeof(ActionSlot));
  /* Each body has a running and a requested action, and one more may be in the making. */
  manager->actions = factory_new(world, (2 * body_count + 1) * actions_per_body, sizeof(Action));
  array_reserve(&manager->completions, body_count * actions_per_body);
  for (int body = 0; body < body_count; body++)
    manager->slots[body] = (ActionSlot){.running = NO_ACTION, .requested = NO_ACTION};
}

void action_manager_clear(ActionManager *manager) {
  array_free(&manager->completions);
}

int action_new(ActionManager *manager, int kind) {
  int action = factory_make(&manager->actions);
  action_at(manager, action)->kind = kind;
  action_at(manager, action)->sibling = NO_ACTION;
  return action;
}

int action_move_to(ActionManager *manager, Vec2 target, double speed) {
  int action = action_new(manager, ACTION_MOVE_TO);
  action_at(manager, action)->move.target = target;
  action_at(manager, action)->move.speed = speed;
  return action;
}

int action_wait(ActionManager *manager, int ticks) {
  int action = action_new(manager, ACTION_WAIT);
  action_at(manager, action)->timed.ticks = ticks;
  return action;
}

int action_turn(ActionManager *manager, double from_degrees, double to_degrees, int ticks) {
  int action = action_new(manager, ACTION_TURN);
  Action *turn = action_at(manager, action);
  turn->timed.ticks = ticks > 0 ? ticks : 1;
  turn->timed.from = from_degrees;
  turn->timed.to = to_degrees;
  return action;
}

int action_sequence(ActionManager *manager, const int *parts, int count, int repeats) {
  int action = action_new(manager, ACTION_SEQUENCE);
  Action *whole = action_at(manager, action);
  whole->sequence.first = whole->sequence.current = count ? parts[0] : NO_ACTION;
  whole->sequence.repeats = repeats;
  for (int i = 0; i + 1 < count; i++)
    action_at(manager, parts[i])->sibling = parts[i + 1];
  return action;
}

int action_copy(ActionManager *manager, const ActionManager *source, int action) {
  if (action == NO_ACTION)
    return NO_ACTION;
  const Action *original = action_at(source, action);
  int index = factory_make(&manager->actions);
  Action *copy = action_at(manager, index);
  *copy = *original;
  copy->sibling = action_copy(manager, source, original->sibling);
  if (original->kind == ACTION_SEQUENCE) {
    copy->sequence.first = copy->sequence.current =
        action_copy(manager, source, original->sequence.first);
    for (int part = original->sequence.first; part != original->sequence.current;
         part = action_at(source, part)->sibling)
      copy->sequence.current = action_at(manager, copy->sequence.current)->sibling;
  }
  return index;
}

/* Also recycles the action's later siblings. */
static void recycle(ActionManager *manager, int action) {
  while (action != NO_ACTION) {
    const Action *spent = action_at(manager, action);
    if (spent->kind == ACTION_SEQUENCE)
      recycle(manager, spent->sequence.first);
    factory_recycle(&manager->actions, action);
    action = spent->sibling;
  }
}

void action_start(ActionManager *manager, int body, int action) {
  assert(body >= 0 && body < manager->body_count);
  ActionSlot *slot = &manager->slots[body];
  recycle(manager, slot->requested);
  slot->requested = action;
  slot->has_request = true;
}

static inline void commit(ActionManager *manager, ActionSlot *slot) {
  if (slot->has_request) {
    recycle(manager, slot->running);
    *slot =
        (ActionSlot){.running = slot->requested, .requested = NO_ACTION, .is_held = slot->is_held};
  }
}

void action_manager_commit(ActionManager *manager) {
  for (int body = 0; body < manager->body_count; body++)
    commit(manager, &manager->slots[body]);
}

void action_manager_commit_body(ActionManager *manager, int body) {
  commit(manager, &manager->slots[body]);
}

static inline bool walk(Body *body, Vec2 target, double speed) {
  Vec2 offset = vec2_sub(target, body->position);
  double distance = vec2_length(offset);
  double stride = speed / TICKS_PER_SECOND;
  if (distance > ARRIVAL_TOLERANCE)
    body->facing = vec2(offset.x / distance, offset.y / distance);
  bool arrives = distance <= stride + ARRIVAL_TOLERANCE;
  body->position = arrives ? target : vec2_along(body->position, body->facing, stride);
  return arrives;
}

bool body_walk(Body *body, Vec2 target, double speed) {
  return walk(body, target, speed);
}

static bool advance(ActionManager *manager, int body, Action *action, bool is_whole);

static bool advance_sequence(ActionManager *manager, int body, Action *action) {
  if (action->sequence.first == NO_ACTION || action->sequence.repeats == 0)
    return true;
  Action *part = action_at(manager, action->sequence.current);
  if (!advance(manager, body, part, false))
    return false;
  if (part->sibling != NO_ACTION) {
    action->sequence.current = part->sibling;
    return false;
  }
  action->sequence.current = action->sequence.first;
  return ++action->progress == action->sequence.repeats;
}

static bool advance_by_kind(ActionManager *manager, int body, Action *action) {
  switch (action->kind) {
  case ACTION_WAIT:
    return ++action->progress >= action->timed.ticks;
  case ACTION_TURN: {
    double share = (double)++action->progress / action->timed.ticks;
    manager->bodies[body].facing =
        angle_direction(action->timed.from + (action->timed.to - action->timed.from) * share);
    return action->progress >= action->timed.ticks;
  }
  case ACTION_SEQUENCE:
    return advance_sequence(manager, body, action);
  default:
    return manager->run_game_action(manager->world, body, action);
  }
}

/* Walking is most of what bodies do, so it is kept out of the recursion, where it can be inlined.
 */
static inline bool advance(ActionManager *manager, int body, Action *action, bool is_whole) {
  if (action->kind == ACTION_MOVE_TO
          ? !walk(&manager->bodies[body], action->move.target, action->move.speed)
          : !advance_by_kind(manager, body, action))
    return false;
  action->progress = 0; /* ready for the next round of its sequence */
  array_push(&manager->completions,
             (Completion){.body = body, .kind = action->kind, .is_whole = is_whole});
  return true;
}

static inline bool run(ActionManager *manager, int body) {
  ActionSlot *slot = &manager->slots[body];
  manager->bodies[body].previous = manager->bodies[body].position;
  if (slot->running == NO_ACTION || slot->is_held ||
      !advance(manager, body, action_at(manager, slot->running), true))
    return false;
  recycle(manager, slot->running);
  slot->running = NO_ACTION;
  return true;
}

void action_manager_run(ActionManager *manager) {
  manager->completions.count = 0;
  for (int body = 0; body < manager->body_count; body++)
    run(manager, body);
}

bool action_manager_run_body(ActionManager *manager, int body) {
  manager->completions.count = 0;
  return run(manager, body);
}
