#include "modes/patrol/bot/smoother.h"

#include "base/angle.h"
#include "modes/patrol/bot/moves.h"
#include "modes/patrol/bot/progress.h"

enum {
  LONGEST_STRETCH = 10 * TICKS_PER_SECOND,
  MOST_KEYS = 400,
  SPARE_TICKS = 2,
  KEPT_SNAPSHOTS = 32
};
enum { SLIGHT_RETREAT = 4 /* stretches */ };

/* What smoothing may cost: so many times what playing the run does, and some more. */
enum { MOST_PLAYS = 24, SPARE_WORK = 100000 };

/* How far a run may stray from the original, in metres and in degrees. */
#define PLACE_TOLERANCE 0.02
#define GUARD_TOLERANCE 0.05
#define HEADING_TOLERANCE 0.1

/* In metres. The original turns as soon as it touches a thing, so falling short would miss it. */
#define OVERSHOOT 0.004

/* The original run at a tick where its input changes. */
typedef struct {
  int32_t tick, slips;
  Vec2 place, direction;
  double heading;
  Vec2 guards; /* the sum of their places */
  uint64_t progress;
} Key;

typedef struct {
  int key;        /* where it ends */
  void *snapshot; /* there; only the first stretch and the latest have one */
} Stretch;

typedef struct {
  PatrolWorld *patrol;
  SearchMonitor *monitor;
  GArray *original;
  GArray *smooth;
  ARRAY(Key) keys;
  ARRAY(Stretch) stretches; /* the first is empty */
  gint64 last_work;
} Smoother;

static Key key_of(const PatrolWorld *patrol) {
  const Body *body = &patrol->player->body;
  Key key = {.tick = patrol->world.status->tick,
             .slips = patrol->tally->sightings + patrol->tally->alarms,
             .place = body->position,
             .direction = vec2_sub(body->position, body->previous),
             .heading = patrol->player->heading,
             .progress = hash_int(progress_hash(patrol), patrol->world.status->verdict.outcome)};
  for (int i = 0; i < patrol->def.triggers.count; i++)
    key.progress = hash_int(key.progress, patrol->countdowns[i].due_tick);
  for (int i = 0; i < patrol->def.guards.count; i++) {
    key.progress = hash_int(key.progress, patrol_guard(patrol, i)->state);
    key.guards = vec2_add(key.guards, patrol_guard_body(patrol, i)->position);
  }
  return key;
}

static bool is_at(const Smoother *smoother, int index) {
  const Key *wanted = &smoother->keys.items[index];
  Key key = key_of(smoother->patrol);
  if (key.slips > wanted->slips)
    return false;
  if (index == smoother->keys.count - 1)
    return smoother->patrol->world.status->verdict.outcome == OUTCOME_WON;
  return key.tick == wanted->tick && key.progress == wanted->progress &&
         vec2_distance(key.place, wanted->place) <= PLACE_TOLERANCE &&
         vec2_distance(key.guards, wanted->guards) <= GUARD_TOLERANCE &&
         fabs(angle_wrap(key.heading - wanted->heading)) <= HEADING_TOLERANCE;
}

static Input original_at(const Smoother *smoother, int tick) {
  return g_array_index(smoother->original, Input, tick);
}

/* From the world as it stands. */
static void find_keys(Smoother *smoother) {
  smoother->keys.count = 0;
  for (int tick = smoother->patrol->world.status->tick;
       tick < (int)smoother->original->len && !search_monitor_should_stop(smoother->monitor);
       tick++) {
    Input input = original_at(smoother, tick);
    Input before = original_at(smoother, MAX(0, tick - 1));
    if (smoother->keys.count == 0 || !input_equal(input, before) || input_acts_once(input) ||
        input_acts_once(before))
      array_push(&smoother->keys, key_of(smoother->patrol));
    search_monitor_tick(smoother->monitor, smoother->patrol, input);
  }
  array_push(&smoother->keys, key_of(smoother->patrol));
}

static int last_reached(const Smoother *smoother) {
  return smoother->stretches.items[smoother->stretches.count - 1].key;
}

static void add_stretch(Smoother *smoother, int key) {
  const World *world = &smoother->patrol->world;
  Stretch stretch = {.key = key, .snapshot = g_malloc(world->state_size)};
  world_save(world, stretch.snapshot);
  array_push(&smoother->stretches, stretch);
  int stale = smoother->stretches.count - KEPT_SNAPSHOTS;
  if (stale > 0)
    g_clear_pointer(&smoother->stretches.items[stale].snapshot, g_free);
}

static void keep_stretches(Smoother *smoother, int count) {
  while (smoother->stretches.count > count)
    g_free(smoother->stretches.items[--smoother->stretches.count].snapshot);
}

/* To the end of the last stretch. */
static void go_back(Smoother *smoother) {
  PatrolWorld *patrol = smoother->patrol;
  const Stretch *saved = &smoother->stretches.items[smoother->stretches.count - 1];
  while (!saved->snapshot)
    saved--;
  world_restore(&patrol->world, saved->snapshot);
  int end = smoother->keys.items[last_reached(smoother)].tick;
  g_array_set_size(smoother->smooth, end);
  for (int tick = smoother->keys.items[saved->key].tick; tick < end; tick++)
    search_monitor_tick(smoother->monitor, patrol, g_array_index(smoother->smooth, Input, tick));
}

/* Holds an input until a key's tick, or until there are too many slips. */
static void hold(Smoother *smoother, Input input, int index, int most_slips) {
  PatrolWorld *patrol = smoother->patrol;
  const Key *key = &smoother->keys.items[index];
  int end = key->tick + (index == smoother->keys.count - 1 ? SPARE_TICKS : 0);
  while ((int)smoother->smooth->len < end &&
         patrol->world.status->verdict.outcome == OUTCOME_RUNNING &&
         patrol->tally->sightings + patrol->tally->alarms <= most_slips) {
    search_monitor_tick(smoother->monitor, patrol, input);
    g_array_append_val(smoother->smooth, input);
  }
}

static bool keep_if_at(Smoother *smoother, int index) {
  bool has_arrived = is_at(smoother, index);
  if (has_arrived)
    add_stretch(smoother, index);
  else
    go_back(smoother);
  return has_arrived;
}

static bool try_holding(Smoother *smoother, int index, Input input) {
  hold(smoother, input, index, smoother->keys.items[index].slips);
  return keep_if_at(smoother, index);
}

/* The original's input from a key to the next, bent to make up for having strayed. */
static Input corrected(const Smoother *smoother, const Key *key) {
  const PatrolWorld *patrol = smoother->patrol;
  Input input = original_at(smoother, key->tick);
  if (patrol->def.player.controls == CONTROLS_TANK || (!input.x && !input.y))
    return input;
  Vec2 error = vec2_sub(key->place, patrol->player->body.position);
  double reach = (key[1].tick - key->tick) * step_length(&patrol->def.player, input);
  Input bent = input_from_move(vec2_along(vec2_scale(vec2(input.x, input.y), 1.0 / INPUT_FULL),
                                          error, 1 / real_max(reach, 1e-9)));
  input.x = bent.x;
  input.y = bent.y;
  return input;
}

static bool try_original(Smoother *smoother, int index) {
  const Key *keys = smoother->keys.items;
  for (int i = last_reached(smoother); i < index && (int)smoother->smooth->len == keys[i].tick &&
                                       !search_monitor_should_stop(smoother->monitor);
       i++)
    hold(smoother, corrected(smoother, &keys[i]), i + 1, keys[index].slips);
  return keep_if_at(smoother, index);
}

static bool try_straight(Smoother *smoother, int index, Input gait, double overshoot) {
  const PatrolWorld *patrol = smoother->patrol;
  const Key *key = &smoother->keys.items[index];
  Vec2 offset = vec2_sub(key->place, patrol->player->body.position);
  double reach = (key->tick - patrol->world.status->tick) * step_length(&patrol->def.player, gait);
  if (vec2_length(offset) > reach + PLACE_TOLERANCE || reach == 0)
    return false;
  bool stays = vec2_equal(key->place, smoother->keys.items[last_reached(smoother)].place);
  if (!vec2_equal(key->direction, vec2(0, 0)))
    offset = vec2_along(offset, vec2_unit(key->direction), overshoot);
  Input input = stays ? (Input){0} : input_from_move(vec2_scale(offset, 1 / reach));
  input.sprint = gait.sprint;
  input.crouch = gait.crouch;
  return try_holding(smoother, index, input);
}

/* It uses no gait but those that the original does there, and walking. */
static bool try_direct(Smoother *smoother, int index) {
  Input gaits = {0};
  for (int i = last_reached(smoother); i < index; i++) {
    gaits.sprint |= original_at(smoother, smoother->keys.items[i].tick).sprint;
    gaits.crouch |= original_at(smoother, smoother->keys.items[i].tick).crouch;
  }
  const Key *key = &smoother->keys.items[index];
  double overshoot = key->progress == key[-1].progress ? 0 : OVERSHOOT;
  gint64 work = smoother->monitor->work;
  if (try_straight(smoother, index, (Input){0}, overshoot) ||
      (gaits.crouch && try_straight(smoother, index, (Input){.crouch = true}, overshoot)))
    return true;
  bool is_too_far = smoother->monitor->work == work;
  return gaits.sprint && (is_too_far || smoother->patrol->longest_hearing > 0) &&
         try_straight(smoother, index, (Input){.sprint = true}, overshoot);
}

/* A tank turns evenly to the key's heading, at the original's mean speed. */
static bool try_tank(Smoother *smoother, int index) {
  const PatrolWorld *patrol = smoother->patrol;
  const PlayerDef *def = &patrol->def.player;
  const Key *key = &smoother->keys.items[index];
  int now = patrol->world.status->tick;
  Input gait = original_at(smoother, now);
  double distance = 0;
  for (int tick = now; tick < key->tick; tick++)
    distance +=
        step_length(def, original_at(smoother, tick)) * original_at(smoother, tick).y / INPUT_FULL;
  double most_turn = (key->tick - now) * def->params.turn_speed / TICKS_PER_SECOND;
  double reach = (key->tick - now) * step_length(def, gait);
  if (most_turn == 0 || reach == 0 || fabs(distance) > reach + PLACE_TOLERANCE)
    return false;
  Input input = input_from_move(
      vec2(angle_wrap(patrol->player->heading - key->heading) / most_turn, distance / reach));
  input.sprint = gait.sprint;
  input.crouch = gait.crouch;
  return try_holding(smoother, index, input);
}

/* The last key that a straight walk might get to, with nothing done on the way. */
static int find_furthest(const Smoother *smoother) {
  const PatrolWorld *patrol = smoother->patrol;
  const Key *keys = smoother->keys.items;
  int from = last_reached(smoother);
  int furthest = from;
  while (furthest + 1 < smoother->keys.count && furthest < from + MOST_KEYS &&
         keys[furthest].progress == keys[from].progress &&
         !input_acts_once(original_at(smoother, keys[furthest].tick)) &&
         keys[furthest + 1].tick <= keys[from].tick + LONGEST_STRETCH &&
         collision_is_clear(&patrol->collision,
                            (Segment){keys[from].place, keys[furthest + 1].place},
                            patrol->def.player.radius * 0.99))
    furthest++;
  return furthest;
}

static bool go_on(Smoother *smoother) {
  int from = last_reached(smoother);
  bool is_tank = smoother->patrol->def.player.controls == CONTROLS_TANK;
  int furthest = find_furthest(smoother);
  for (int count = furthest - from; count > 1; count = count * 2 / 3)
    if (is_tank ? try_tank(smoother, from + count) : try_direct(smoother, from + count))
      return true;
  return try_original(smoother, from + 1) ||
         (furthest > from &&
          (is_tank ? try_tank(smoother, from + 1) : try_direct(smoother, from + 1)));
}

static bool has_work_left(const Smoother *smoother) {
  return smoother->monitor->work < smoother->last_work;
}

/* Settles for the run so far, and takes the original to start where that ends. */
static void start_here(Smoother *smoother) {
  keep_stretches(smoother, 0);
  add_stretch(smoother, 0);
  find_keys(smoother);
  go_back(smoother);
}

/* The guards may have come to act a little differently, and the rest of the run win all the same.
 * It is then the new original. */
static bool try_the_rest(Smoother *smoother) {
  if (!try_original(smoother, smoother->keys.count - 1))
    return false;
  if (has_work_left(smoother)) {
    g_array_set_size(smoother->original, 0);
    g_array_append_vals(smoother->original, smoother->smooth->data, smoother->smooth->len);
    keep_stretches(smoother, smoother->stretches.count - 1);
    go_back(smoother);
    start_here(smoother);
  }
  return true;
}

/* Small errors have added up to a real difference. It gives up ever more of its latest stretches
 * for the original's inputs, which from their very start can't fail. */
static void recover(Smoother *smoother) {
  int next = last_reached(smoother) + 1;
  for (int dropped = 1; !search_monitor_should_stop(smoother->monitor);
       dropped += MIN(dropped, smoother->keys.count)) {
    keep_stretches(smoother, MAX(1, smoother->stretches.count - dropped));
    go_back(smoother);
    if ((has_work_left(smoother) && try_original(smoother, next)) ||
        (dropped >= SLIGHT_RETREAT && try_the_rest(smoother)))
      return;
  }
}

void smooth_run(PatrolWorld *patrol, SearchMonitor *monitor, GArray *inputs) {
  g_autoptr(GArray) smooth = g_array_new(FALSE, FALSE, sizeof(Input));
  Smoother smoother = {.patrol = patrol, .monitor = monitor, .original = inputs, .smooth = smooth};
  gint64 work = monitor->work;
  start_here(&smoother);
  smoother.last_work = work + MOST_PLAYS * (monitor->work - work) + SPARE_WORK;
  while (last_reached(&smoother) < smoother.keys.count - 1 && !search_monitor_should_stop(monitor))
    if (has_work_left(&smoother) ? !go_on(&smoother) : !try_the_rest(&smoother))
      recover(&smoother);
  g_array_set_size(inputs, 0);
  g_array_append_vals(inputs, smooth->data, smooth->len);
  keep_stretches(&smoother, 0);
  array_free(&smoother.stretches);
  array_free(&smoother.keys);
}
