/* A mode's part in libprowl. The library fills in each struct's `entity`. */
#pragma once

#include "runtime/archive.h"
#include "runtime/public.h"
#include "sim/action.h"
#include "sim/cone.h"

typedef struct {
  int actors, doors, lights, pickups;
} Census;

/* A mode's NAME_runtime. Indices are within its census. */
typedef struct {
  /* Takes a world that hasn't ticked. */
  void (*write)(Archive *archive, World *world);
  /* NULL after a fault. */
  World *(*read)(Archive *archive);
  Census (*take_census)(const World *world);
  ProwlActor (*actor)(const World *world, int index, double blend);
  /* Sets `reason` and the game's own members. `usable` is an id. */
  void (*report)(const World *world, ProwlStatus *status);

  /* The rest are optional. */
  bool has_own_ids; /* its actors and events don't go by entities' ids */
  Cone (*cone)(const World *world, int actor, double blend);
  ProwlDoor (*door)(const World *world, int index);
  ProwlLight (*light)(const World *world, int index);
  Cone (*light_pool)(const World *world, int light);
  ProwlPickup (*pickup)(const World *world, int index);
  /* A game has this if it takes Commands. */
  bool (*has_trigger)(const World *world, int32_t owner, int index);
} ModeRuntime;

/* NULL if there is no such mode. */
const ModeRuntime *mode_runtime_find(const char *mode);

static inline ProwlActor public_actor(const char *kind, Actor actor, const Body *body,
                                      double blend) {
  return (ProwlActor){
      .kind = kind,
      .state = actor.state,
      .id = actor.id,
      .position = public_point(blend == 1 ? body->position
                                          : vec2_lerp(body->previous, body->position, blend)),
      .facing = public_point(body->facing)};
}
