#include "modes/patrol/sim/patrol.h"

#include <assert.h>

#include "base/angle.h"
#include "modes/patrol/sim/adopt.h"
#include "modes/patrol/sim/alarm.h"
#include "modes/patrol/sim/broad-phase.h"
#include "modes/patrol/sim/cameras.h"
#include "modes/patrol/sim/doors.h"
#include "modes/patrol/sim/guard.h"
#include "modes/patrol/sim/judge.h"
#include "modes/patrol/sim/navigation.h"
#include "modes/patrol/sim/player.h"
#include "modes/patrol/sim/route-offset.h"
#include "modes/patrol/sim/scatter.h"
#include "modes/patrol/sim/senses.h"
#include "modes/patrol/sim/sound.h"
#include "modes/patrol/sim/state-hash.h"
#include "modes/patrol/sim/triggers.h"
#include "modes/patrol/sim/using.h"
#include "modes/patrol/sim/zones.h"

enum { GUARD_ACTIONS = 4, MAX_RESERVED_TARGETS = 1 << 18 };

static bool has_player(const PatrolWorld *self) {
  return self->def.player.id != NO_ENTITY;
}

static void move_guards(PatrolWorld *self) {
  *self->nav_load = (NavLoad){.last_agents = self->nav_load->agents};
  self->last_goal.radius = 0;
  action_manager_run(&self->motion);
  broad_phase_update(self, 0, self->def.guards.count);
  guards_resolve_contacts(self);
  doors_give_way_to_guards(self);
  for (int i = 0; i < self->motion.completions.count; i++) {
    Completion done = self->motion.completions.items[i];
    /* A guard that met something on its last stride already has its next step. */
    if (done.is_whole && !self->motion.slots[done.body].has_request && !patrol_is_over_budget(self))
      guard_action_ended(self, done.body);
  }
}

static void reward_stealth(PatrolWorld *self) {
  if (self->def.rules.unseen_bonus != 0 && self->tally->sightings == 0 &&
      patrol_judge(&self->world).outcome == OUTCOME_WON)
    world_add_score(&self->world, (int)self->def.rules.unseen_bonus, self->def.player.id,
                    self->player->body.position);
}

static void obey(PatrolWorld *self, Commands commands) {
  if (commands.noise.has_place)
    sound_make_noise(self, aim_place(commands.noise), (double)commands.loudness / USUAL_LOUDNESS);
  if (commands.trigger)
    triggers_set_off_one(self, commands.trigger_owner, commands.trigger - 1);
}

static void play(PatrolWorld *self, Input input) {
  Slide slide = player_move(self, input);
  player_collect(self, &slide);
  using_update(self, input);
  obey(self, input.commands);
  zones_update(self, &slide);
  doors_update(self);
  self->is_player_lit =
      lighting_is_lit(&self->lighting, &self->collision, self->player->body.position);
  guards_watch(self);
  cameras_watch(self);
  player_meet_guards(self, &slide);
  reward_stealth(self);
}

static void tick(World *world, Input input) {
  PatrolWorld *self = (PatrolWorld *)world;
  move_guards(self);
  if (world->status->tick == 1)
    triggers_set_off_all(self, ON_START, self->player->body.position);
  triggers_fire_due(self);
  if (patrol_player_takes_part(self))
    play(self, input);
  else if (self->level_wide_triggers.count > 0)
    doors_update(self);
  alarm_update(self);
  action_manager_commit(&self->motion);
}

const char *patrol_guard_state_name(const PatrolWorld *self, int guard) {
  static const char *const names[] = {"patrol", "chase", "return", "search", "look", "asleep"};
  if (self->player->caught_by == self->def.guards.items[guard].id)
    return "attack";
  if (patrol_guard_is_staring(self, guard))
    return "suspicious";
  return names[patrol_guard(self, guard)->state];
}

static const char *player_state_name(const PatrolWorld *self) {
  const Body *body = &self->player->body;
  Outcome outcome = self->world.status->verdict.outcome;
  if (outcome == OUTCOME_LOST)
    return "dead";
  if (outcome == OUTCOME_RUNNING && self->player->is_crouching)
    return "crouch";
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
  memset(self->must_film, true, self->def.cameras.count * sizeof(bool));
}

static void clear(World *world) {
  PatrolWorld *self = (PatrolWorld *)world;
  action_manager_clear(&self->motion);
  navigator_free(self->navigator);
  if (self->sound_navigator)
    navigator_free(self->sound_navigator);
  Grid *grids[] = {&self->zone_grid,   &self->treasure_grid, &self->key_grid,
                   &self->switch_grid, &self->camera_grid,   &self->manual_door_grid,
                   &self->broad_phase};
  for (int i = 0; i < COUNT_OF(grids); i++)
    grid_clear(grids[i]);
  array_free(&self->nearby);
  array_free(&self->listeners);
  array_free(&self->level_wide_triggers);
  free(self->proxies);
  free(self->must_watch);
  free(self->must_film);
  lighting_clear(&self->lighting);
  collision_clear(&self->collision);
  patrol_def_clear(&self->def);
}

static void build_collision(PatrolWorld *self) {
  const PatrolDef *def = &self->def;
  self->door_open = world_add_state(&self->world, def->doors.count, sizeof(bool));
  self->door_shutting = world_add_state(&self->world, def->doors.count, sizeof(bool));
  self->door_passable = world_add_state(&self->world, def->doors.count, sizeof(bool));
  self->collision.gates_open = self->door_open;
  collision_set_bounds(&self->collision, def->bounds);
  for (int i = 0; i < def->walls.count; i++)
    collision_add_wall(&self->collision, def->walls.items[i].line, def->walls.items[i].thickness,
                       def->walls.items[i].mask);
  for (int i = 0; i < def->obstacles.count; i++)
    collision_add_block(&self->collision, def->obstacles.items[i].outline,
                        def->obstacles.items[i].mask);
  for (int i = 0; i < def->doors.count; i++) {
    const DoorDef *door = &def->doors.items[i];
    collision_add_solid(
        &self->collision,
        (Solid){.line = door->line, .radius = door->thickness / 2, .gate = i, .mask = door->mask});
    door_set_open(self, i, door->open);
    if (door->is_manual)
      grid_put(&self->manual_door_grid, i, box_grow(segment_box(door->line), door->thickness / 2));
    self->has_manual_doors |= door->is_manual;
  }
  self->guard_collision = self->collision;
  self->guard_collision.gates_open = self->door_passable;
  self->navigator = navigator_new(&self->guard_collision, MASK_MOVEMENT);
  if (def->hearing == HEARING_AROUND_WALLS)
    self->sound_navigator = navigator_new(&self->collision, MASK_AIR);
}

static void build_devices(PatrolWorld *self) {
  const PatrolDef *def = &self->def;
  self->device_on = world_add_state(&self->world, patrol_def_device_count(def), sizeof(bool));
  self->lighting.is_all_dark = def->is_dark;
  self->lighting.lamps_on = self->device_on;
  for (int i = 0; i < def->lights.count; i++) {
    const LightDef *light = &def->lights.items[i];
    lighting_add_lamp(&self->lighting,
                      (Lamp){.position = light->position, .radius = light->radius});
    self->device_on[i] = light->on;
  }
  cameras_init(self);
  using_init(self);
  self->alarm = world_add_state(&self->world, 1, sizeof(Alarm));
}

static void build_zones(PatrolWorld *self) {
  const PatrolDef *def = &self->def;
  self->in_zone = world_add_state(&self->world, def->zones.count, sizeof(bool));
  for (int i = 0; i < def->zones.count; i++) {
    grid_put(&self->zone_grid, i, polygon_box(def->zones.items[i].outline));
    if (def->zones.items[i].is_cover)
      collision_add_cover(&self->collision, def->zones.items[i].outline);
    if (def->zones.items[i].is_dark)
      lighting_add_dark_area(&self->lighting, def->zones.items[i].outline);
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
  self->player->caught_by = NO_ENTITY;
}

static bool starts_under_way(const GuardDef *def) {
  return def->offset_ticks > 0 && !def->asleep;
}

static bool place_guards(PatrolWorld *self) {
  int count = self->def.guards.count;
  self->guards = factory_new(&self->world, count, sizeof(Guard));
  self->nav_load = world_add_state(&self->world, 1, sizeof(NavLoad));
  self->must_watch = mem_alloc(count, sizeof(bool));
  self->proxies = mem_alloc(count, sizeof(GuardProxy));
  action_manager_init(&self->motion, &self->world, count, GUARD_ACTIONS, navigation_advance);
  for (int guard = 0; guard < count && !patrol_is_over_budget(self); guard++)
    guard_spawn(self);
  for (int guard = 0; guard < count && !patrol_is_over_budget(self); guard++)
    if (starts_under_way(&self->def.guards.items[guard]))
      route_offset_apply(self, guard);
  if (patrol_is_over_budget(self) || !broad_phase_init(self))
    return false;
  for (int guard = 0; guard < count && !patrol_is_over_budget(self); guard++)
    if (!starts_under_way(&self->def.guards.items[guard]))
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
  self->tally = world_add_state(&self->world, 1, sizeof(Tally));
  self->tally->required_left = self->required_treasures = patrol_def_count_required(def);
  place_player(self);
  return place_guards(self);
}

static void set_budget(PatrolWorld *self, WorkBudget *budget) {
  collision_set_budget(&self->collision, budget);
  collision_set_budget(&self->guard_collision, budget);
  self->broad_phase.budget = budget;
}

/* Room for the busiest tick that the rules allow, unless the triggers' targets are past counting.
 */
static void reserve_memory(PatrolWorld *self) {
  const PatrolDef *def = &self->def;
  int pickups = def->treasures.count + def->keys.count;
  int targets = 0;
  for (int i = 0; i < def->triggers.count && targets < MAX_RESERVED_TARGETS; i++)
    targets += trigger_target_count(&def->triggers.items[i]);
  array_reserve(&self->nearby, def->zones.count + def->doors.count + pickups);
  array_reserve(&self->listeners, def->guards.count);
  array_reserve(&self->world.events,
                7 * def->guards.count + 2 * def->zones.count + 2 * def->triggers.count +
                    4 * targets + 2 * def->doors.count + def->cameras.count + 2 * pickups + 8);
}

bool patrol_world_tick_within(PatrolWorld *self, WorkBudget *budget) {
  assert(!patrol_player_takes_part(self));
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
                                   .hash = patrol_hash_state,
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
  build_zones(self);
  build_collision(self);
  build_devices(self);
  set_budget(self, budget);
  if (!triggers_init(self, budget) || !populate(self)) {
    world_free(&self->world);
    return NULL;
  }
  set_budget(self, NULL);
  self->world.actor_count = has_player(self) + def->guards.count;
  reserve_memory(self);
  return self;
}
