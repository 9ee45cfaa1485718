#include "modes/crossing/sim/crossing.h"

#include <assert.h>

#include "base/hash.h"
#include "sim/copy.h"

enum { ACTION_RISE = ACTION_GAME, ACTION_SINK, PARTS_OF_A_HOP = 3, MAX_EVENTS = 4 };

Vec2 crossing_course(const Vec2 moorings[2]) {
  Vec2 offset = vec2_sub(moorings[SIDE_FAR], moorings[SIDE_START]);
  return vec2_length(offset) > 0 ? vec2_unit(offset) : vec2(1, 0);
}

static int seat_rows(int seats) {
  return (seats + 1) / 2;
}

Vec2 crossing_boat_size(int seats) {
  return vec2(1.5 * SEAT_SPACING, (seat_rows(seats) + 0.8) * SEAT_SPACING / 2);
}

static Vec2 seat_place(const CrossingWorld *self, int seat) {
  int seats = self->def.puzzle.seats;
  int row = seat / 2;
  Vec2 offset = {seats > 1 ? seat % 2 - 0.5 : 0, row - (seat_rows(seats) - 1) / 2.0};
  return vec2_along(self->actions.bodies[BOAT].position,
                    vec2_rotate(offset, crossing_course(self->def.moorings)), SEAT_SPACING);
}

/* Puts whatever isn't moving by itself where it belongs, which also carries the passengers. */
static void settle(CrossingWorld *self) {
  Body *bodies = self->actions.bodies;
  Vec2 course = crossing_course(self->def.moorings);
  if (self->ferry->mover != BOAT)
    bodies[BOAT].position = self->def.moorings[self->ferry->side];
  for (int body = FIRST_FIGURE; body < self->world.actor_count; body++) {
    const Figure *figure = &self->figures[body];
    if (body == self->ferry->mover)
      continue;
    bodies[body].position = figure->seat == ASHORE ? crossing_place(self, body, figure->side)
                                                   : seat_place(self, figure->seat);
    bodies[body].facing = vec2_scale(course, figure->side == SIDE_START ? 1 : -1);
  }
}

static bool change_height(World *world, int body, Action *action) {
  CrossingWorld *self = (CrossingWorld *)world;
  double climbed =
      real_min(++action->progress * self->def.params.speed / TICKS_PER_SECOND, HOP_HEIGHT);
  self->figures[body].height = action->kind == ACTION_RISE ? climbed : HOP_HEIGHT - climbed;
  return climbed == HOP_HEIGHT;
}

static void publish(CrossingWorld *self, const char *name, int body) {
  world_publish(
      &self->world,
      (Event){.name = name, .entity = body + 1, .place = self->actions.bodies[body].position});
}

static void hop(CrossingWorld *self, int body, Vec2 target) {
  assert(self->ferry->mover == NOBODY);
  ActionManager *actions = &self->actions;
  int parts[PARTS_OF_A_HOP];
  parts[0] = action_new(actions, ACTION_RISE);
  parts[1] = action_move_to(actions, target, self->def.params.speed);
  parts[2] = action_new(actions, ACTION_SINK);
  action_start(actions, body, action_sequence(actions, parts, PARTS_OF_A_HOP, 1));
  self->ferry->mover = body;
}

static int free_seat(const CrossingWorld *self) {
  bool is_taken[MAX_SEATS] = {false};
  for (int body = FIRST_FIGURE; body < self->world.actor_count; body++)
    if (self->figures[body].seat != ASHORE)
      is_taken[self->figures[body].seat] = true;
  for (int seat = 0; seat < self->def.puzzle.seats; seat++)
    if (!is_taken[seat])
      return seat;
  return ASHORE;
}

static void click_figure(CrossingWorld *self, int body) {
  Figure *figure = &self->figures[body];
  self->ferry->is_landing = figure->seat != ASHORE;
  if (self->ferry->is_landing) {
    hop(self, body, crossing_place(self, body, figure->side));
  } else if (figure->side == self->ferry->side) {
    figure->seat = free_seat(self);
    if (figure->seat != ASHORE)
      hop(self, body, seat_place(self, figure->seat));
  }
}

static void click_boat(CrossingWorld *self) {
  if (party_size(crossing_count_aboard(self)) == 0)
    return;
  action_start(&self->actions, BOAT,
               action_move_to(&self->actions, self->def.moorings[!self->ferry->side],
                              self->def.params.speed));
  self->ferry->mover = BOAT;
  publish(self, EVENT_BOAT_DEPARTED, BOAT);
}

static void finish_move(CrossingWorld *self, int mover) {
  Ferry *ferry = self->ferry;
  assert(ferry->mover == mover);
  ferry->mover = NOBODY;
  if (mover != BOAT) {
    if (ferry->is_landing)
      self->figures[mover].seat = ASHORE;
    publish(self, ferry->is_landing ? EVENT_FIGURE_LANDED : EVENT_FIGURE_BOARDED, mover);
    return;
  }
  ferry->side = !ferry->side;
  ferry->crossings++;
  for (int body = FIRST_FIGURE; body < self->world.actor_count; body++)
    if (self->figures[body].seat != ASHORE)
      self->figures[body].side = ferry->side;
  publish(self, EVENT_BOAT_ARRIVED, BOAT);
}

static void tick(World *world, Input input) {
  CrossingWorld *self = (CrossingWorld *)world;
  int32_t id = self->ferry->mover == NOBODY ? input.click.actor : 0;
  if (id == BOAT + 1)
    click_boat(self);
  else if (id > FIRST_FIGURE && id <= world->actor_count)
    click_figure(self, id - 1);

  for (int body = FIRST_FIGURE; body < world->actor_count; body++)
    self->figures[body].previous_height = self->figures[body].height;
  action_manager_run(&self->actions);
  for (int i = 0; i < self->actions.completions.count; i++)
    if (self->actions.completions.items[i].is_whole)
      finish_move(self, self->actions.completions.items[i].body);
  settle(self);
  action_manager_commit(&self->actions);
}

static uint64_t hash_state(const World *world, uint64_t hash) {
  const CrossingWorld *self = (const CrossingWorld *)world;
  hash = hash_int(hash_int(hash, self->ferry->side), self->ferry->mover);
  for (int body = 0; body < world->actor_count; body++) {
    const Figure *figure = &self->figures[body];
    hash = hash_vec2(hash, self->actions.bodies[body].position);
    hash = hash_real(hash_int(hash_int(hash, figure->side), figure->seat), figure->height);
  }
  return hash;
}

static Actor actor(const World *world, int body) {
  const CrossingWorld *self = (const CrossingWorld *)world;
  const char *state = self->figures[body].seat == ASHORE ? "ashore" : "aboard";
  if (body == BOAT)
    state = self->ferry->mover == BOAT ? "crossing" : "moored";
  else if (body == self->ferry->mover)
    state = self->ferry->is_landing ? "landing" : "boarding";
  return (Actor){.id = body + 1, .position = self->actions.bodies[body].position, .state = state};
}

static void restored(World *world) {}

/* With other figures or another boat, the puzzle starts again. */
static void adopt(World *world, const World *earlier) {
  CrossingWorld *self = (CrossingWorld *)world;
  const Puzzle *now = &self->def.puzzle;
  const Puzzle *before = &((const CrossingWorld *)earlier)->def.puzzle;
  if (now->everyone.priests != before->everyone.priests ||
      now->everyone.devils != before->everyone.devils || now->seats != before->seats)
    return;
  world_copy_state(world, earlier);
  settle(self);
}

void crossing_def_clear(CrossingDef *def) {
  for (int i = 0; i < def->banks.count; i++)
    free(def->banks.items[i].points);
  array_free(&def->banks);
}

static void clear(World *world) {
  CrossingWorld *self = (CrossingWorld *)world;
  action_manager_clear(&self->actions);
  crossing_def_clear(&self->def);
}

CrossingWorld *crossing_world_new(const CrossingDef *def) {
  static const WorldClass class = {.tick = tick,
                                   .judge = crossing_judge,
                                   .hash = hash_state,
                                   .actor = actor,
                                   .restored = restored,
                                   .adopt = adopt,
                                   .clear = clear};
  CrossingWorld *self = world_new(&class, sizeof(CrossingWorld));
  int bodies = FIRST_FIGURE + party_size(def->puzzle.everyone);
  self->def = *def;
  self->world.actor_count = bodies;
  self->ferry = world_add_state(&self->world, 1, sizeof(Ferry));
  self->figures = world_add_state(&self->world, bodies, sizeof(Figure));
  action_manager_init(&self->actions, &self->world, bodies, PARTS_OF_A_HOP + 1, change_height);
  array_reserve(&self->world.events, MAX_EVENTS);
  self->ferry->mover = NOBODY;
  for (int body = 0; body < bodies; body++)
    self->figures[body].seat = ASHORE;
  settle(self);
  for (int body = 0; body < bodies; body++)
    self->actions.bodies[body].previous = self->actions.bodies[body].position;
  return self;
}

CrossingWorld *crossing_world_copy(const CrossingWorld *self) {
  CrossingDef def = self->def;
  memset(&def.banks, 0, sizeof def.banks);
  CrossingWorld *copy = crossing_world_new(&def);
  world_copy_state(&copy->world, &self->world);
  return copy;
}
