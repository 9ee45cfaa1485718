/* Builds the patrol world and sets the order of a tick. */
#include "base/angle.h"
#include "sim/patrol/rules.h"

static bool has_player(const PatrolWorld *self) {
  return self->plan.player.id != NO_ENTITY;
}
static bool player_takes_part(const PatrolWorld *self) {
  return has_player(self) && !self->plan.guards_only;
}

void patrol_publish(PatrolWorld *self, const char *name, int32_t entity) {
  world_publish(&self->world,
                (Event){.name = name, .entity = entity, .place = self->player->body.position});
}

static void move_guards(PatrolWorld *self) {
  *self->traffic = (Traffic){.last_travellers = self->traffic->travellers};
  self->last_goal.radius = 0;
  action_manager_run(&self->motion);
  crowd_follow(self, 0, self->plan.guards.count);
  beat_resolve_contacts(self);
  for (int i = 0; i < self->motion.completions.count; i++) {
    Completion done = self->motion.completions.items[i];
    /* A guard that met something on its last stride already has its next step. */
    if (done.is_whole && !self->motion.slots[done.body].has_request)
      guard_action_ended(self, done.body);
  }
}

static void tick(World *world, Input input) {
  PatrolWorld *self = (PatrolWorld *)world;
  if (allowance_is_spent(&self->allowance))
    return;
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
  for (int i = 0; i < self->plan.guards.count; i++) {
    const Guard *guard = patrol_guard(self, i);
    const Body *body = patrol_guard_body(self, i);
    hash = hash_vec2(hash_vec2(hash, body->position), body->facing);
    hash = hash_int(hash_int(hash_int(hash, guard->state), guard->next_leg), guard->unseen_ticks);
  }
  hash = hash_collected(hash_collected(hash, &self->treasures), &self->keys);
  hash = hash_flags(hash, self->in_zone, self->plan.zones.count);
  hash = hash_flags(hash, self->trigger_spent, self->plan.triggers.count);
  hash = hash_flags(hash, self->door_open, self->plan.doors.count);
  return hash_flags(hash, self->door_shutting, self->plan.doors.count);
}

const char *patrol_guard_state_name(const PatrolWorld *self, int guard) {
  static const char *const names[] = {"patrol", "chase", "return", "search", "look", "asleep"};
  if (self->player->caught_by == self->plan.guards.items[guard].id)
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
    return (Actor){self->plan.player.id, self->player->body.position, player_state_name(self)};
  return (Actor){self->plan.guards.items[guard].id, patrol_guard_body(self, guard)->position,
                 patrol_guard_state_name(self, guard)};
}

static void restored(World *world) {
  PatrolWorld *self = (PatrolWorld *)world;
  crowd_follow(self, 0, self->plan.guards.count);
  memset(self->must_watch, true, self->plan.guards.count * sizeof(bool));
}

static void clear(World *world) {
  PatrolWorld *self = (PatrolWorld *)world;
  action_manager_clear(&self->motion);
  navigator_free(self->navigator);
  grid_clear(&self->zone_grid);
  grid_clear(&self->treasure_grid);
  grid_clear(&self->key_grid);
  grid_clear(&self->crowd);
  array_free(&self->nearby);
  free(self->berths);
  free(self->must_watch);
  map_clear(&self->map);
  patrol_plan_clear(&self->plan);
}

static void build_map(PatrolWorld *self) {
  const PatrolPlan *plan = &self->plan;
  self->door_open = world_add_state(&self->world, plan->doors.count, sizeof(bool));
  self->door_shutting = world_add_state(&self->world, plan->doors.count, sizeof(bool));
  self->map.gates_open = self->door_open;
  map_set_bounds(&self->map, plan->bounds);
  for (int i = 0; i < plan->walls.count; i++)
    map_add_wall(&self->map, plan->walls.items[i].line, plan->walls.items[i].thickness);
  for (int i = 0; i < plan->obstacles.count; i++)
    map_add_block(&self->map, plan->obstacles.items[i]);
  for (int i = 0; i < plan->doors.count; i++) {
    const DoorPlan *door = &plan->doors.items[i];
    map_add_solid(&self->map, (Solid){door->line, door->thickness / 2, i});
    self->door_open[i] = door->open;
  }
  self->navigator = navigator_new(&self->map);
}

static void build_zones(PatrolWorld *self) {
  const PatrolPlan *plan = &self->plan;
  self->in_zone = world_add_state(&self->world, plan->zones.count, sizeof(bool));
  self->trigger_spent = world_add_state(&self->world, plan->triggers.count, sizeof(bool));
  for (int i = 0; i < plan->zones.count; i++)
    grid_put(&self->zone_grid, i, polygon_box(plan->zones.items[i].outline));
}

/* A pickup never changes, so being out of its factory is all the state that it has. */
static Factory lay_out_pickups(World *world, Grid *grid, const PickupPlan *pickups, int count) {
  Factory factory = factory_new(world, count, 0);
  for (int i = 0; i < count; i++)
    grid_put(grid, factory_make(&factory), box_around(pickups[i].position, pickups[i].radius));
  return factory;
}

static void place_player(PatrolWorld *self) {
  const PlayerPlan *plan = &self->plan.player;
  Vec2 start = map_nearest_room(&self->map, plan->position, plan->radius);
  self->player = world_add_state(&self->world, 1, sizeof(Player));
  self->player->body = (Body){start, start, angle_direction(plan->heading)};
  self->player->heading = plan->heading;
  self->player->caught_by = self->player->won_by = self->player->lost_by = NO_ENTITY;
}

static void place_guards(PatrolWorld *self) {
  int count = self->plan.guards.count;
  self->guards = factory_new(&self->world, count, sizeof(Guard));
  self->traffic = world_add_state(&self->world, 1, sizeof(Traffic));
  self->must_watch = mem_alloc(count, sizeof(bool));
  action_manager_init(&self->motion, &self->world, count, GUARD_ACTIONS, travel_advance);
  for (int guard = 0; guard < count; guard++)
    guard_spawn(self);
  crowd_init(self);
  for (int guard = 0; guard < count && !allowance_is_spent(&self->allowance); guard++)
    guard_carry_on(self, guard);
  action_manager_commit(&self->motion);
}

PatrolWorld *patrol_world_new(const PatrolPlan *source) {
  static const WorldClass class = {tick,     patrol_judge, hash_state, actor,
                                   restored, patrol_adopt, clear};
  PatrolWorld *self = world_new(&class, sizeof *self);
  PatrolPlan *plan = &self->plan;
  *plan = *source;
  self->allowance.interrupt = plan->interrupt;
  build_map(self);
  build_zones(self);
  map_set_allowance(&self->map, &self->allowance);
  self->crowd.allowance = &self->allowance;
  scatter_treasures(plan, &self->map);
  self->treasures = lay_out_pickups(&self->world, &self->treasure_grid, plan->treasures.items,
                                    plan->treasures.count);
  self->keys = lay_out_pickups(&self->world, &self->key_grid, plan->keys.items, plan->keys.count);
  place_player(self);
  place_guards(self);
  map_set_allowance(&self->map, NULL);
  self->crowd.allowance = NULL;
  self->world.actor_count = has_player(self) + plan->guards.count;

  /* Room for the busiest tick that the rules allow. */
  array_reserve(&self->nearby, plan->zones.count + plan->treasures.count + plan->keys.count);
  array_reserve(&self->world.events, 3 * plan->guards.count + 2 * plan->zones.count +
                                         2 * plan->triggers.count + 2 * plan->doors.count +
                                         plan->treasures.count + plan->keys.count + 2);
  return self;
}
