#include "modes/patrol/playtesters/eyes.h"

enum {
  KEPT_IN_MIND = 15, /* glances after a watcher has left the picture */
  SHORTEST_LAP = 15,
  STILL_GLANCES = 40,
  GLANCES_BETWEEN_SEARCHES = 3,
  LONGEST_TURN = 15, /* glances for which a turn is expected to go on */
};

#define GLANCE_SECONDS ((double)GLANCE_TICKS / TICKS_PER_SECOND)

/* The ground in the picture, in metres from the camera's focus. */
#define VIEW_BEHIND 6.34
#define VIEW_AHEAD 11.2
#define VIEW_HALF_WIDTH 11.78
#define VIEW_WIDENING 0.34
#define TANK_FOCUS_AHEAD 2.5

typedef struct {
  int32_t number; /* of the glance, from 1 */
  GuardState state;
  double suspicion;
  Pose pose;
} Glance;

typedef struct {
  Glance glances[MAX_MEMORY];
  int32_t last_seen;
  int lap; /* the glances after which it seems to repeat itself, or 0 */
  double lap_tolerance;
  Sightlines sightlines;
} Track;

struct Eyes {
  const PatrolWorld *patrol;
  Track **tracks; /* for each watcher, once it has been seen */
  ARRAY(int) in_mind;
  GridList nearby;
};

Eyes *eyes_new(const PatrolWorld *patrol) {
  Eyes *eyes = g_new0(Eyes, 1);
  eyes->patrol = patrol;
  eyes->tracks = g_new0(Track *, patrol_watcher_count(patrol));
  return eyes;
}

void eyes_free(Eyes *eyes) {
  for (int i = 0; i < eyes->in_mind.count; i++) {
    Track *track = eyes->tracks[eyes->in_mind.items[i]];
    array_free(&track->sightlines.solids);
    g_free(track);
  }
  g_free(eyes->tracks);
  array_free(&eyes->in_mind);
  array_free(&eyes->nearby);
  g_free(eyes);
}

bool eyes_can_see(const PatrolWorld *patrol, Vec2 place) {
  const Body *body = &patrol->player->body;
  bool is_tank = patrol->def.player.controls == CONTROLS_TANK;
  Vec2 up = is_tank ? body->facing : vec2(0, 1);
  Vec2 offset = vec2_sub(place, vec2_along(body->position, up, is_tank ? TANK_FOCUS_AHEAD : 0));
  double ahead = vec2_dot(offset, up);
  return ahead >= -VIEW_BEHIND && ahead <= VIEW_AHEAD &&
         fabs(vec2_cross(offset, up)) <= VIEW_HALF_WIDTH + VIEW_WIDENING * ahead;
}

static void look_at(Eyes *eyes, int watcher, int32_t number) {
  const PatrolWorld *patrol = eyes->patrol;
  Sight sight = patrol_watcher_sight(patrol, watcher);
  if (!eyes_can_see(patrol, sight.eye))
    return;
  Track *track = eyes->tracks[watcher] ? eyes->tracks[watcher] : g_new0(Track, 1);
  eyes->tracks[watcher] = track;
  if (!track->last_seen)
    array_push(&eyes->in_mind, watcher);
  track->last_seen = number;
  GuardState state = patrol_watcher_is_active(patrol, watcher) ? GUARD_PATROL : GUARD_ASLEEP;
  if (patrol_watcher_camera(patrol, watcher) < 0)
    state = patrol_guard(patrol, watcher)->state;
  track->glances[number % MAX_MEMORY] =
      (Glance){number, state, patrol_watcher_suspicion(patrol, watcher), {sight.eye, sight.facing}};
}

void eyes_glance(Eyes *eyes) {
  const PatrolWorld *patrol = eyes->patrol;
  int32_t number = patrol->world.status->tick / GLANCE_TICKS + 1;
  Box near = box_around(patrol->player->body.position, 2 * VIEW_HALF_WIDTH);
  grid_list(&patrol->broad_phase, near, &eyes->nearby);
  for (int i = 0; i < eyes->nearby.count; i++)
    look_at(eyes, eyes->nearby.items[i], number);
  grid_list(&patrol->camera_grid, near, &eyes->nearby);
  for (int i = 0; i < eyes->nearby.count; i++)
    look_at(eyes, patrol->def.guards.count + eyes->nearby.items[i], number);
}

/* NULL if the watcher was out of the picture then. */
static const Glance *recall(const Track *track, int32_t number) {
  return number > 0 && track->glances[number % MAX_MEMORY].number == number
             ? &track->glances[number % MAX_MEMORY]
             : NULL;
}

static double unlikeness(const Glance *a, const Glance *b) {
  if (!a || !b)
    return INFINITY;
  Vec2 moved = vec2_sub(a->pose.position, b->pose.position);
  Vec2 turned = vec2_sub(a->pose.facing, b->pose.facing);
  return vec2_dot(moved, moved) + vec2_dot(turned, turned);
}

/* A watcher that moves just as it did before is expected to go on as it did then. */
static void find_lap(Track *track, const Glance *now, int memory) {
  if (track->lap &&
      !(unlikeness(now, recall(track, now->number - track->lap)) <= track->lap_tolerance))
    track->lap = 0;
  const Glance *before = recall(track, now->number - 1);
  double motion = unlikeness(now, before);
  if (track->lap || now->number % GLANCES_BETWEEN_SEARCHES || !(motion > 0) || isinf(motion))
    return;
  for (int lap = SHORTEST_LAP; lap <= memory && lap < now->number && !track->lap; lap++)
    if (unlikeness(now, recall(track, now->number - lap)) <= 0.3 * motion &&
        unlikeness(before, recall(track, before->number - lap)) <= 0.3 * motion)
      track->lap = lap;
  track->lap_tolerance = 4 * motion;
}

/* Otherwise it keeps walking as far as a wall, or keeps turning. */
static void extrapolate(const Eyes *eyes, const Track *track, const Glance *now, const int *ahead,
                        Guess *guess) {
  const Glance *before = recall(track, now->number - 1);
  Pose from = before ? before->pose : now->pose;
  Vec2 stride = vec2_sub(now->pose.position, from.position);
  bool walks = vec2_length(stride) > TOUCH_TOLERANCE;
  Vec2 turn =
      walks ? vec2(1, 0) : vec2_rotate(now->pose.facing, vec2(from.facing.x, -from.facing.y));
  double room = ahead[FORESIGHT_STEPS - 1];
  if (walks) {
    stride = vec2_scale(now->pose.facing, vec2_length(stride));
    Segment way = {now->pose.position, vec2_along(now->pose.position, stride, room)};
    room *= collision_sweep(&eyes->patrol->guard_collision, way, RAY_RADIUS).share;
  }
  /* A snap to a new heading is no turn. */
  turn = turn.x < 0.8 ? vec2(1, 0) : turn;
  Vec2 facing = now->pose.facing;
  for (int step = 0, turned = 0; step < FORESIGHT_STEPS; step++) {
    for (; turned < MIN(ahead[step], LONGEST_TURN); turned++)
      facing = vec2_rotate(facing, turn);
    guess->guessed[step] =
        (Pose){vec2_along(now->pose.position, stride, real_min(ahead[step], room)), facing};
  }
}

static Box reach_of(const PatrolWorld *patrol, const Guess *guess) {
  Box box = box_around(guess->now, 0);
  for (int step = 0; step < FORESIGHT_STEPS; step++)
    box = box_include(box, guess->guessed[step].position);
  int camera = patrol_watcher_camera(patrol, guess->watcher);
  if (camera >= 0)
    return box_grow(box, patrol->def.cameras.items[camera].params.sense_radius);
  const GuardDef *def = &patrol->def.guards.items[guess->watcher];
  return box_grow(box, real_max(def->radius + patrol->def.player.radius,
                                real_max(def->params.sense_radius, def->params.hearing_radius)));
}

void eyes_guess(Eyes *eyes, const Persona *persona, int tick, double start, double step,
                GuessList *guesses) {
  int32_t number = tick / GLANCE_TICKS + 1;
  guesses->count = 0;
  for (int i = 0; i < eyes->in_mind.count; i++) {
    Track *track = eyes->tracks[eyes->in_mind.items[i]];
    const Glance *now = NULL;
    for (int age = 0; !now && age <= KEPT_IN_MIND && number - track->last_seen <= KEPT_IN_MIND;
         age++)
      now = recall(track, number - age);
    if (!now)
      continue;
    Guess guess = {.watcher = eyes->in_mind.items[i],
                   .is_chasing = now->state == GUARD_CHASE,
                   .is_watching = now->state != GUARD_ASLEEP,
                   .is_calm = now->state == GUARD_PATROL && now->suspicion == 0,
                   .suspicion = now->suspicion,
                   .sightlines = &track->sightlines,
                   .seen = now->pose};
    int ahead[FORESIGHT_STEPS];
    for (int nth = 0; nth < FORESIGHT_STEPS; nth++)
      ahead[nth] = number - now->number + (int)((start + (nth + 1) * step) / GLANCE_SECONDS + 0.5);
    extrapolate(eyes, track, now, ahead, &guess);
    find_lap(track, now, persona->memory);
    guess.now = vec2_lerp(now->pose.position, guess.guessed[0].position, start / (start + step));
    guess.is_understood =
        guess.is_calm &&
        (track->lap || unlikeness(now, recall(track, now->number - STILL_GLANCES)) == 0);
    for (int nth = 0; guess.is_calm && nth < FORESIGHT_STEPS && track->lap; nth++) {
      const Glance *then =
          recall(track, now->number + (ahead[nth] - 1) % track->lap + 1 - track->lap);
      if (then)
        guess.guessed[nth] = then->pose;
    }
    guess.reach = reach_of(eyes->patrol, &guess);
    array_push(guesses, guess);
  }
}
