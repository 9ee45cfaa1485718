#include "modes/patrol/sim/patrol.h"

#include <assert.h>

#include "base/angle.h"
#include "modes/patrol/sim/adopt.h"
#include "modes/patrol/sim/broad-phase.h"
#include "modes/patrol/sim/doors.h"
#include "modes/patrol/sim/guard.h"
#include "modes/patrol/sim/judge.h"
#include "modes/patrol/sim/navigation.h"
#include "modes/patrol/sim/player.h"
#include "modes/patrol/sim/scatter.h"
#include "modes/patrol/sim/zones.h"

enum { GUARD_ACTIONS = 4 };

static bool has_player(const PatrolWorld *self) {
  return self->def.player.id != NO_ENTITY;
}
static bool player_takes_part(const PatrolWorld *self) {
  return has_player(self) && !self->def.guards_only;
}

static void move_guards(PatrolWorld *self) {
  *self->nav_load = (NavLoad){.last_agents = self->nav_load->agents};
  self->last_goal.radius = 0;
  action_manager_run(&self->motion);
  broad_phase_update(self, 0, self->def.guards.count);
  guards_resolve_contacts(self);
  for (int i = 0; i < self->motion.completions.count; i++) {
    Completion done = self->motion.completions.items[i];
    /* A guard that met something on its last stride already has its next step. */
    if (done.is_whole && !self->motion.slots[done.body].has_request && !patrol_is_over_budget(self))
      guard_action_ended(self, done.body);
  }
}

static void tick(World *world, Input input) {
  PatrolWorld *self = (PatrolWorld *)world;
  move_guards(self);
  if (player_takes_part(self)) {
    Slide slide = player_move(self, input);
    player_collect(self, &slide);
    zones_update(self, &slide);
    doors_update(self);
    guards_watch(self);
    player_meet_guards(self, &slide);
  }
  action_manager_commit(&self->motion);
}

static uint64_t hash_flags(uint64_t hash, const bool *flags, int count) {
  for (int i = 0; i < count; i++)
    if (flags[i])
      hash = hash_int(hash, i);
  return hash_int(hash, NO_INDEX);
}

static uint64_t hash_collected(uint64_t hash, const Factory *factory) {
  for (int i = 0; i < factory->pool->capacity; i++)
    if (!factory_is_out(factory, i))
      hash = hash_int(hash, i);
  return hash_int(hash, NO_INDEX);
}

static uint64_t hash_state(const World *world, uint64_t hash) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  hash = hash_vec2(hash_vec2(hash, self->player->body.position), self->player->body.facing);
  for (int i = 0; i < self->def.guards.count; i++) {
    const Guard *guard = patrol_guard(self, i);
    const Body *body = patrol_guard_body(self, i);
    hash = hash_vec2(hash_vec2(hash, body->position), body->facing);
    hash = hash_int(hash_int(hash_int(hash, guard->state), guard->next_leg), guard->unseen_ticks);
  }
  hash = hash_collected(hash_collected(hash, &self->treasures), &self->keys);
  hash = hash_flags(hash, self->in_zone, self->def.zones.count);
  hash = hash_flags(hash, self->trigger_spent, self->def.triggers.count);
  hash = hash_flags(hash, self->door_open, self->def.doors.count);
  return hash_flags(hash, self->door_shutting, self->def.doors.count);
}

const char *patrol_guard_state_name(const PatrolWorld *self, int guard) {
  static const char *const names[] = {"patrol", "chase", "return", "search", "look", "asleep"};
  if (self->player->caught_by == self->def.guards.items[guard].id)
    return "attack";
  return names[patrol_guard(self, guard)->state];
}

static const char *player_state_name(const PatrolWorld *self) {
  const Body *body = &self->player->body;
  Outcome outcome = self->world.status->verdict.outcome;
  if (outcome == OUTCOME_LOST)
    return "dead";
  return outcome == OUTCOME_WON || vec2_distance(body->position, body->previous) < TOUCH_TOLERANCE
             ? "idle"
             : "run";
}

static Actor actor(const World *world, int index) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  int guard = index - has_player(self);
  if (guard < 0)
    return (Actor){.id = self->def.player.id,
                   .position = self->player->body.position,
                   .state = player_state_name(self)};
  return (Actor){.id = self->def.guards.items[guard].id,
                 .position = patrol_guard_body(self, guard)->position,
                 .state = patrol_guard_state_name(self, guard)};
}

static void restored(World *world) {
  PatrolWorld *self = (PatrolWorld *)world;
  broad_phase_update(self, 0, self->def.guards.count);
  memset(self->must_watch, true, self->def.guards.count * sizeof(bool));
}

static void clear(World *world) {
  PatrolWorld *self = (PatrolWorld *)world;
  action_manager_clear(&self->motion);
  navigator_free(self->navigator);
  grid_clear(&self->zone_grid);
  grid_clear(&self->treasure_grid);
  grid_clear(&self->key_grid);
  grid_clear(&self->broad_phase);
  array_free(&self->nearby);
  free(self->proxies);
  free(self->must_watch);
  collision_clear(&self->collision);
  patrol_def_clear(&self->def);
}

static void build_collision(PatrolWorld *self) {
  const PatrolDef *def = &self->def;
  self->door_open = world_add_state(&self->world, def->doors.count, sizeof(bool));
  self->door_shutting = world_add_state(&self->world, def->doors.count, sizeof(bool));
  self->collision.gates_open = self->door_open;
  collision_set_bounds(&self->collision, def->bounds);
  for (int i = 0; i < def->walls.count; i++)
    collision_add_wall(&self->collision, def->walls.items[i].line, def->walls.items[i].thickness,
                       def->walls.items[i].mask);
  for (int i = 0; i < def->obstacles.count; i++)
    collision_add_block(&self->collision, def->obstacles.items[i]);
  for (int i = 0; i < def->doors.count; i++) {
    const DoorDef *door = &def->doors.items[i];
    collision_add_solid(
        &self->collision,
        (Solid){.line = door->line, .radius = door->thickness / 2, .gate = i, .mask = MASK_ALL});
    self->door_open[i] = door->open;
  }
  self->navigator = navigator_new(&self->collision);
}

static void build_zones(PatrolWorld *self) {
  const PatrolDef *def = &self->def;
  self->in_zone = world_add_state(&self->world, def->zones.count, sizeof(bool));
  self->trigger_spent = world_add_state(&self->world, def->triggers.count, sizeof(bool));
  for (int i = 0; i < def->zones.count; i++) {
    grid_put(&self->zone_grid, i, polygon_box(def->zones.items[i].outline));
    if (def->zones.items[i].is_cover)
      collision_add_cover(&self->collision, def->zones.items[i].outline);
  }
}

/* A pickup never changes, so being out of its factory is all the state that it has. */
static Factory lay_out_pickups(World *world, Grid *grid, const PickupDef *pickups, int count) {
  Factory factory = factory_new(world, count, 0);
  for (int i = 0; i < count; i++)
    grid_put(grid, factory_make(&factory), box_around(pickups[i].position, pickups[i].radius));
  return factory;
}

static void place_player(PatrolWorld *self) {
  const PlayerDef *def = &self->def.player;
  Vec2 start = collision_nearest_room(&self->collision, def->position, def->radius);
  self->player = world_add_state(&self->world, 1, sizeof(Player));
  self->player->body =
      (Body){.position = start, .previous = start, .facing = angle_direction(def->heading)};
  self->player->heading = def->heading;
  self->player->caught_by = self->player->won_by = self->player->lost_by = NO_ENTITY;
}

static bool place_guards(PatrolWorld *self) {
  int count = self->def.guards.count;
  self->guards = factory_new(&self->world, count, sizeof(Guard));
  self->nav_load = world_add_state(&self->world, 1, sizeof(NavLoad));
  self->must_watch = mem_alloc(count, sizeof(bool));
  action_manager_init(&self->motion, &self->world, count, GUARD_ACTIONS, navigation_advance);
  for (int guard = 0; guard < count && !patrol_is_over_budget(self); guard++)
    guard_spawn(self);
  if (patrol_is_over_budget(self) || !broad_phase_init(self))
    return false;
  for (int guard = 0; guard < count && !patrol_is_over_budget(self); guard++)
    guard_carry_on(self, guard);
  action_manager_commit(&self->motion);
  return !patrol_is_over_budget(self);
}

static bool populate(PatrolWorld *self) {
  PatrolDef *def = &self->def;
  if (!scatter_treasures(def, &self->collision))
    return false;
  self->treasures = lay_out_pickups(&self->world, &self->treasure_grid, def->treasures.items,
                                    def->treasures.count);
  self->keys = lay_out_pickups(&self->world, &self->key_grid, def->keys.items, def->keys.count);
  place_player(self);
  return place_guards(self);
}

static void set_budget(PatrolWorld *self, WorkBudget *budget) {
  collision_set_budget(&self->collision, budget);
  self->broad_phase.budget = budget;
}

bool patrol_world_tick_within(PatrolWorld *self, WorkBudget *budget) {
  assert(!player_takes_part(self));
  WorkBudget *outer = collision_budget(&self->collision);
  set_budget(self, budget);
  world_tick(&self->world, (Input){0});
  set_budget(self, NULL);
  collision_set_budget(&self->collision, outer);
  return work_budget_spend(budget, self->def.guards.count, vec2(0, 0));
}

PatrolWorld *patrol_world_new(const PatrolDef *source, WorkBudget *budget) {
  static const WorldClass class = {.tick = tick,
                                   .judge = patrol_judge,
                                   .hash = hash_state,
                                   .actor = actor,
                                   .restored = restored,
                                   .adopt = patrol_adopt,
                                   .clear = clear};
  PatrolWorld *self = world_new(&class, sizeof *self);
  PatrolDef *def = &self->def;
  *def = *source;
  if (budget)
    budget->interrupt = def->interrupt;
  def->interrupt = (Interrupt){0}; /* the world outlives what it borrows */
  build_collision(self);
  build_zones(self);
  set_budget(self, budget);
  if (!populate(self)) {
    world_free(&self->world);
    return NULL;
  }
  set_budget(self, NULL);
  self->world.actor_count = has_player(self) + def->guards.count;

  /* Room for the busiest tick that the rules allow. */
  array_reserve(&self->nearby, def->zones.count + def->treasures.count + def->keys.count);
  array_reserve(&self->world.events, 3 * def->guards.count + 2 * def->zones.count +
                                         2 * def->triggers.count + 2 * def->doors.count +
                                         def->treasures.count + def->keys.count + 2);
  return self;
}
