#include "sim/world.h"

#include <assert.h>

#include "base/hash.h"

Input input_from_move(Vec2 move) {
  double scale = INPUT_FULL / real_max(1, real_max(fabs(move.x), fabs(move.y)));
  return (Input){.x = (int16_t)round(move.x * scale), .y = (int16_t)round(move.y * scale)};
}

const char *outcome_name(Outcome outcome) {
  static const char *const names[] = {"running", "won", "lost"};
  return names[outcome];
}

void *world_new(const WorldClass *class, size_t size) {
  World *world = mem_alloc(1, size);
  world->class = class;
  world->status = world_add_state(world, 1, sizeof(WorldStatus));
  world->status->verdict.entity = NO_ENTITY;
  return world;
}

void world_free(World *world) {
  if (world->class->clear)
    world->class->clear(world);
  for (int i = 0; i < world->blocks.count; i++)
    free(world->blocks.items[i].bytes);
  array_free(&world->blocks);
  array_free(&world->events);
  free(world);
}

void *world_add_state(World *world, size_t count, size_t size) {
  /* Snapshots are sized by the state, so none is added once play has begun. */
  assert(!world->status || world->status->tick == 0);
  StateBlock block = {mem_alloc(count, size), count * size};
  array_push(&world->blocks, block);
  world->state_size += block.size;
  return block.bytes;
}

void world_save(const World *world, void *snapshot) {
  char *cursor = snapshot;
  for (int i = 0; i < world->blocks.count; i++) {
    memcpy(cursor, world->blocks.items[i].bytes, world->blocks.items[i].size);
    cursor += world->blocks.items[i].size;
  }
}

void world_restore(World *world, const void *snapshot) {
  const char *cursor = snapshot;
  for (int i = 0; i < world->blocks.count; i++) {
    memcpy(world->blocks.items[i].bytes, cursor, world->blocks.items[i].size);
    cursor += world->blocks.items[i].size;
  }
  world->events.count = 0;
  world->class->restored(world);
}

void world_adopt(World *world, const World *earlier) {
  assert(world->class == earlier->class);
  *world->status = *earlier->status;
  world->class->adopt(world, earlier);
  world->events.count = 0;
}

void world_tick(World *world, Input input) {
  WorldStatus *status = world->status;
  world->events.count = 0;
  if (status->verdict.outcome != OUTCOME_RUNNING)
    return;

  status->tick++;
  world->class->tick(world, input);
  status->verdict = world->class->judge(world);
  if (status->verdict.outcome != OUTCOME_RUNNING)
    world_publish(world, (Event){.name = EVENT_GAME_OVER, .entity = status->verdict.entity});
}

void world_publish(World *world, Event event) {
  event.tick = world->status->tick;
  array_push(&world->events, event);
}

void world_add_score(World *world, int points, int32_t entity, Vec2 place) {
  world->status->score =
      (int32_t)real_clamp((double)world->status->score + points, -INT32_MAX, INT32_MAX);
  world_publish(world, (Event){.name = EVENT_SCORE_CHANGED, .entity = entity, .place = place});
}

uint64_t world_hash(const World *world) {
  const WorldStatus *status = world->status;
  uint64_t hash =
      hash_int(hash_int(hash_int(0, status->tick), status->score), status->verdict.outcome);
  return world->class->hash(world, hash);
}
