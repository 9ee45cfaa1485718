#include "modes/disks/sim/disks.h"

#include "base/hash.h"
#include "sim/copy.h"

/* One more body, which never moves, waits out the pauses. */
enum { ACTION_FLY = ACTION_GAME, STARTER = MAX_AT_ONCE, MAX_EVENTS = MAX_AT_ONCE + 4 };

void disks_def_clear(DisksDef *def) {
  free(def->field.outline.points);
  array_free(&def->flights);
  array_free(&def->trials);
  array_free(&def->launchers);
}

const Volley *disks_present_trial(const DisksWorld *self) {
  int trial = (int)real_clamp(self->card->launched, 1, self->def.trials.count);
  return &self->def.trials.items[trial - 1];
}

/* The picture that was clicked showed each disk somewhere along its last tick's way. */
int disks_under(const DisksWorld *self, Vec2 place) {
  int nearest = NO_DISK;
  double least = INFINITY;
  for (int number = 0; number < MAX_AT_ONCE; number++) {
    const Disk *disk = disks_flying(self, number);
    const Body *body = &self->actions.bodies[number];
    double distance = segment_point_distance((Segment){body->previous, body->position}, place);
    if (disk && disk->progress.entered && distance <= disk->flight.size / 2 && distance < least) {
      nearest = number;
      least = distance;
    }
  }
  return nearest;
}

static void publish(DisksWorld *self, const char *name, int32_t id, Vec2 place) {
  world_publish(&self->world, (Event){.name = name, .entity = id, .place = place});
}

static bool fly(World *world, int body, Action *action) {
  DisksWorld *self = (DisksWorld *)world;
  Disk *disk = disks_flying(self, body);
  if (!disk) /* hit in this tick; its action stops before the next */
    return false;
  bool is_gone = flight_advance(&disk->flight, &self->def.field, &disk->progress);
  self->actions.bodies[body].position = flight_place(&disk->flight, disk->progress.age);
  return is_gone;
}

static void await_trial(DisksWorld *self) {
  if (self->card->launched < self->def.trials.count)
    action_start(&self->actions, STARTER,
                 action_wait(&self->actions, self->def.trials.items[self->card->launched].pause));
}

static void launch_trial(DisksWorld *self) {
  if (self->card->launched >= self->def.trials.count) /* an edit has shortened the game */
    return;
  const Volley *trial = &self->def.trials.items[self->card->launched++];
  if (trial->number == 1)
    publish(self, EVENT_ROUND_STARTED, NO_ENTITY, vec2(0, 0));
  for (int i = trial->first_flight; i < trial->first_flight + trial->flight_count; i++) {
    const Flight *flight = &self->def.flights.items[i];
    int number = factory_make(&self->disks);
    *disks_flying(self, number) = (Disk){.id = i + 1, .flight = *flight};
    self->actions.bodies[number] = (Body){.position = flight->origin,
                                          .previous = flight->origin,
                                          .facing = vec2_unit(flight->velocity)};
    action_start(&self->actions, number, action_new(&self->actions, ACTION_FLY));
    publish(self, EVENT_DISK_LAUNCHED, i + 1, flight->origin);
  }
}

static void retire(DisksWorld *self, int number, const char *event) {
  publish(self, event, disks_flying(self, number)->id, self->actions.bodies[number].position);
  factory_recycle(&self->disks, number);
  action_start(&self->actions, number, NO_ACTION);
  if (factory_count_out(&self->disks) == 0)
    await_trial(self);
}

static void shoot(DisksWorld *self, Vec2 place) {
  Scorecard *card = self->card;
  int number = disks_under(self, place);
  if (number == NO_DISK) {
    card->misses++;
    publish(self, EVENT_SHOT_MISSED, NO_ENTITY, place);
    return;
  }
  Disk disk = *disks_flying(self, number);
  Vec2 centre = self->actions.bodies[number].position;
  card->bursts[card->hits++ % MAX_BURSTS] = (Burst){.tick = self->world.status->tick,
                                                    .colour = disk.flight.colour,
                                                    .points = disk.flight.points,
                                                    .size = disk.flight.size,
                                                    .place = centre};
  retire(self, number, EVENT_DISK_HIT);
  world_add_score(&self->world, disk.flight.points, disk.id, centre);
}

static void tick(World *world, Input input) {
  DisksWorld *self = (DisksWorld *)world;
  if (input.click.has_place)
    shoot(self, aim_place(input.click));
  action_manager_run(&self->actions);
  for (int i = 0; i < self->actions.completions.count; i++) {
    int body = self->actions.completions.items[i].body;
    if (body == STARTER) {
      launch_trial(self);
    } else {
      self->card->escapes++;
      retire(self, body, EVENT_DISK_ESCAPED);
    }
  }
  action_manager_commit(&self->actions);
}

static Verdict judge(const World *world) {
  const DisksWorld *self = (const DisksWorld *)world;
  Verdict verdict = {.outcome = OUTCOME_RUNNING, .entity = NO_ENTITY};
  if (self->card->launched >= self->def.trials.count && factory_count_out(&self->disks) == 0) {
    verdict.outcome = world->status->score >= self->def.target_score ? OUTCOME_WON : OUTCOME_LOST;
    verdict.reason = self->card->escapes ? REASON_SOME_ESCAPED : REASON_ALL_HIT;
  }
  return verdict;
}

static uint64_t hash_state(const World *world, uint64_t hash) {
  const DisksWorld *self = (const DisksWorld *)world;
  hash = hash_int(hash_int(hash_int(hash, self->card->launched), self->card->hits),
                  self->card->misses);
  for (int number = 0; number < MAX_AT_ONCE; number++)
    if (disks_flying(self, number))
      hash = hash_vec2(hash_int(hash, disks_flying(self, number)->id),
                       self->actions.bodies[number].position);
  return hash;
}

static Actor actor(const World *world, int number) {
  const DisksWorld *self = (const DisksWorld *)world;
  const Disk *disk = disks_flying(self, number);
  return disk ? (Actor){.id = disk->id,
                        .position = self->actions.bodies[number].position,
                        .state = "flying"}
              : (Actor){.id = NO_ENTITY, .state = "pooled"};
}

static void restored(World *world) {}

/* Disks in the air fly on as they were launched. */
static void adopt(World *world, const World *earlier) {
  world_copy_state(world, earlier);
}

static void clear(World *world) {
  action_manager_clear(&((DisksWorld *)world)->actions);
  disks_def_clear(&((DisksWorld *)world)->def);
}

DisksWorld *disks_world_new(const DisksDef *def) {
  static const WorldClass class = {.tick = tick,
                                   .judge = judge,
                                   .hash = hash_state,
                                   .actor = actor,
                                   .restored = restored,
                                   .adopt = adopt,
                                   .clear = clear};
  DisksWorld *self = world_new(&class, sizeof(DisksWorld));
  self->def = *def;
  self->world.actor_count = MAX_AT_ONCE;
  self->card = world_add_state(&self->world, 1, sizeof(Scorecard));
  self->disks = factory_new(&self->world, MAX_AT_ONCE, sizeof(Disk));
  action_manager_init(&self->actions, &self->world, STARTER + 1, 1, fly);
  array_reserve(&self->world.events, MAX_EVENTS);
  await_trial(self);
  action_manager_commit(&self->actions);
  return self;
}
