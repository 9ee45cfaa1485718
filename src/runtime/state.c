/* Asking about the present state of a game. */
#include "runtime/game.h"

_Static_assert((int)PROWL_WON == OUTCOME_WON && (int)PROWL_LOST == OUTCOME_LOST,
               "the header must agree with the simulation");

static bool is_within(int index, int count) {
  return index >= 0 && index < count;
}

static int32_t entity_of(const ProwlGame *game, int32_t id) {
  return id == NO_ENTITY || game->mode->has_own_ids ? PROWL_NONE : prowl_game_find_id(game, id);
}

/* A game that is over would otherwise show its last tick again and again. */
static double clamp_blend(const ProwlGame *game, double blend) {
  return game_is_running(game) ? real_clamp(blend, 0, 1) : 1;
}

uint64_t prowl_game_hash(const ProwlGame *game) {
  return world_hash(game->world);
}

ProwlStatus prowl_game_status(const ProwlGame *game) {
  const WorldStatus *world = game->world->status;
  ProwlStatus status = {.outcome = (ProwlOutcome)world->verdict.outcome,
                        .cause = entity_of(game, world->verdict.entity),
                        .tick = world->tick,
                        .score = world->score,
                        .recorded_ticks = game->recorder.ticks,
                        .usable = NO_ENTITY};
  game->mode->report(game->world, &status);
  status.usable = entity_of(game, status.usable);
  if (status.outcome == PROWL_RUNNING)
    status.reason = "";
  return status;
}

int prowl_game_event_count(const ProwlGame *game) {
  return game->world->events.count;
}

ProwlEvent prowl_game_event(const ProwlGame *game, int index) {
  if (!is_within(index, game->world->events.count))
    return (ProwlEvent){.name = "", .text = "", .id = PROWL_NONE, .entity = PROWL_NONE};
  const Event *event = &game->world->events.items[index];
  return (ProwlEvent){.name = event->name,
                      .text = event->text ? event->text : "",
                      .tick = event->tick,
                      .id = event->entity,
                      .entity = entity_of(game, event->entity),
                      .position = public_point(event->place)};
}

int prowl_game_actor_count(const ProwlGame *game) {
  return game->census.actors;
}

ProwlActor prowl_game_actor(const ProwlGame *game, int index, double blend) {
  ProwlActor actor = is_within(index, game->census.actors)
                         ? game->mode->actor(game->world, index, clamp_blend(game, blend))
                         : (ProwlActor){.kind = "", .state = "", .id = PROWL_NONE};
  actor.entity = entity_of(game, actor.id);
  if (actor.entity != PROWL_NONE)
    actor.colour = game->catalogue.entities.items[actor.entity].colour;
  return actor;
}

static ProwlTriangles keep(ProwlGame *game, Cone cone) {
  cone_clear(&game->cone);
  game->cone = cone;
  return (ProwlTriangles){(const ProwlVec2 *)cone.triangles.items, 3 * cone.triangles.count};
}

ProwlTriangles prowl_game_cone(ProwlGame *game, int actor, double blend) {
  return keep(game, game->mode->cone && is_within(actor, game->census.actors)
                        ? game->mode->cone(game->world, actor, clamp_blend(game, blend))
                        : (Cone){0});
}

int prowl_game_door_count(const ProwlGame *game) {
  return game->census.doors;
}

ProwlDoor prowl_game_door(const ProwlGame *game, int index) {
  ProwlDoor door = is_within(index, game->census.doors) ? game->mode->door(game->world, index)
                                                        : (ProwlDoor){.id = PROWL_NONE};
  door.entity = entity_of(game, door.id);
  return door;
}

int prowl_game_light_count(const ProwlGame *game) {
  return game->census.lights;
}

ProwlLight prowl_game_light(const ProwlGame *game, int index) {
  ProwlLight light = is_within(index, game->census.lights) ? game->mode->light(game->world, index)
                                                           : (ProwlLight){.id = PROWL_NONE};
  light.entity = entity_of(game, light.id);
  return light;
}

ProwlTriangles prowl_game_light_pool(ProwlGame *game, int light) {
  return keep(game, is_within(light, game->census.lights)
                        ? game->mode->light_pool(game->world, light)
                        : (Cone){0});
}

int prowl_game_pickup_count(const ProwlGame *game) {
  return game->census.pickups;
}

ProwlPickup prowl_game_pickup(const ProwlGame *game, int index) {
  ProwlPickup pickup = is_within(index, game->census.pickups)
                           ? game->mode->pickup(game->world, index)
                           : (ProwlPickup){.kind = "", .id = PROWL_NONE};
  pickup.entity = entity_of(game, pickup.id);
  return pickup;
}
