/* The patrol game's part in libprowl. Its actors are the world's, and then the cameras. */
#include "base/angle.h"
#include "modes/patrol/runtime/serializer.h"
#include "modes/patrol/sim/doors.h"
#include "modes/patrol/sim/patrol.h"
#include "modes/patrol/sim/triggers.h"
#include "modes/patrol/sim/using.h"
#include "runtime/mode-runtime.h"

static Census take_census(const World *world) {
  const PatrolDef *def = &((const PatrolWorld *)world)->def;
  return (Census){.actors = world->actor_count + def->cameras.count,
                  .doors = def->doors.count,
                  .lights = def->lights.count,
                  .pickups = def->treasures.count + def->keys.count};
}

static ProwlActor camera_actor(const PatrolWorld *self, int camera, double blend) {
  const CameraDef *def = &self->def.cameras.items[camera];
  double tick = real_max(0, self->world.status->tick - 1 + blend);
  return (ProwlActor){.kind = "camera",
                      .state = patrol_camera_is_on(self, camera) ? "on" : "off",
                      .id = def->id,
                      .position = public_point(def->position),
                      .facing = public_point(angle_direction(camera_heading_at(def, tick))),
                      .suspicion = self->cameras[camera].suspicion};
}

/* Negative for the player. */
static int guard_of(const PatrolWorld *self, int actor) {
  return actor - (self->world.actor_count - self->def.guards.count);
}

static ProwlActor actor(const World *world, int index, double blend) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  if (index >= world->actor_count)
    return camera_actor(self, index - world->actor_count, blend);
  int guard = guard_of(self, index);
  ProwlActor shown =
      public_actor(guard < 0 ? "player" : "guard", world->class->actor(world, index),
                   guard < 0 ? &self->player->body : patrol_guard_body(self, guard), blend);
  shown.radius = guard < 0 ? self->def.player.radius : self->def.guards.items[guard].radius;
  /* One that notices at once has no meter to fill. */
  if (guard >= 0)
    shown.suspicion =
        patrol_guard(self, guard)->state == GUARD_CHASE ? 1 : patrol_guard(self, guard)->suspicion;
  return shown;
}

static Cone cone(const World *world, int index, double blend) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  int camera = index - world->actor_count;
  int guard = guard_of(self, index);
  if (camera >= 0 ? !patrol_camera_is_on(self, camera)
                  : guard < 0 || patrol_guard(self, guard)->state == GUARD_ASLEEP)
    return (Cone){0};
  ProwlActor shown = actor(world, index, blend);
  Sight sight = camera >= 0 ? patrol_camera_sight(self, camera) : patrol_guard_sight(self, guard);
  sight.eye = vec2(shown.position.x, shown.position.y);
  sight.facing = vec2(shown.facing.x, shown.facing.y);
  return cone_new(&sight, &self->collision);
}

static ProwlDoor door(const World *world, int index) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  const DoorDef *def = &self->def.doors.items[index];
  return (ProwlDoor){.id = def->id,
                     .from = public_point(def->line.a),
                     .to = public_point(def->line.b),
                     .thickness = def->thickness,
                     .is_open = self->door_open[index],
                     .is_locked = door_is_locked(self, index)};
}

static ProwlLight light(const World *world, int index) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  const LightDef *def = &self->def.lights.items[index];
  return (ProwlLight){.id = def->id,
                      .position = public_point(def->position),
                      .radius = def->radius,
                      .is_on = self->device_on[index]};
}

static Cone light_pool(const World *world, int index) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  return self->device_on[index] ? cone_of_lamp(self->lighting.lamps.items[index], &self->collision)
                                : (Cone){0};
}

static ProwlPickup pickup(const World *world, int index) {
  const PatrolWorld *self = (const PatrolWorld *)world;
  int key = index - self->def.treasures.count;
  const PickupDef *def = key < 0 ? &self->def.treasures.items[index] : &self->def.keys.items[key];
  return (ProwlPickup){.kind = key < 0 ? "treasure" : "key",
                       .id = def->id,
                       .position = public_point(def->position),
                       .radius = def->radius,
                       .is_optional = key < 0 && def->is_optional,
                       .is_collected = key < 0 ? !factory_is_out(&self->treasures, index)
                                               : !factory_is_out(&self->keys, key)};
}

static void report(const World *world, ProwlStatus *status) {
  static const char *const reasons[] = {[REASON_NONE] = "",
                                        [REASON_CAUGHT] = "caught",
                                        [REASON_TREASURES] = "treasures",
                                        [REASON_EXIT] = "exit",
                                        [REASON_TRIGGER] = "trigger"};
  const PatrolWorld *self = (const PatrolWorld *)world;
  Vec2 place = self->player->body.position;
  Usable usable = using_find(self, place);
  status->reason = reasons[world->status->verdict.reason];
  status->treasures_left = self->tally->required_left;
  status->throws_left = patrol_throws_left(self);
  status->sightings = self->tally->sightings;
  status->alarms = self->tally->alarms;
  status->alarm_ticks_left = patrol_alarm_ticks_left(self);
  status->is_lit = lighting_is_lit(&self->lighting, &self->collision, place);
  if (usable.type != USABLE_NOTHING)
    status->usable = usable.type == USABLE_DOOR ? self->def.doors.items[usable.index].id
                                                : self->def.switches.items[usable.index].id;
}

static bool has_trigger(const World *world, int32_t owner, int index) {
  return triggers_find(&((const PatrolWorld *)world)->def, owner, index) != NO_INDEX;
}

const ModeRuntime patrol_runtime = {.write = patrol_write,
                                    .read = patrol_read,
                                    .take_census = take_census,
                                    .actor = actor,
                                    .report = report,
                                    .cone = cone,
                                    .door = door,
                                    .light = light,
                                    .light_pool = light_pool,
                                    .pickup = pickup,
                                    .has_trigger = has_trigger};
