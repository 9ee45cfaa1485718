/* The inputs and hashes of a run from its start, in memory that is set aside beforehand. */
#pragma once

#include "runtime/text-writer.h"
#include "sim/world.h"

enum { RECORDED_HASH_SIZE = 3 };

typedef struct {
  int32_t ticks;
  Input input;
} RecordedRun;

/* A zeroed one records nothing. */
typedef struct {
  int32_t capacity, ticks, run_count;
  RecordedRun *runs;
  uint8_t *hashes; /* at the start and after each tick */
} Recorder;

/* Takes a world that hasn't ticked. */
Recorder recorder_new(int32_t capacity, const World *world);
void recorder_clear(Recorder *recorder);

/* Adds the tick that the world has just played, if it has room and every tick before. */
void recorder_add(Recorder *recorder, const World *world, Input input);

static inline size_t recorder_hashes_size(int32_t ticks) {
  return ((size_t)ticks + 1) * RECORDED_HASH_SIZE;
}

/* As io/replay-file.c would write it. */
void recorder_write_replay(const Recorder *recorder, double seed, const char *level_hash,
                           TextWriter *out);
