/* What is behind the library's handle. */
#pragma once

#include "runtime/catalogue.h"
#include "runtime/mode-runtime.h"
#include "runtime/recorder.h"

enum { MAX_QUEUED_TICKS = 17 };

struct ProwlGame {
  const ModeRuntime *mode;
  World *world;
  Census census;
  Catalogue catalogue;
  int32_t format_version, rules_version;
  uint64_t file_checksum;
  void *first_state;
  Commands queue[MAX_QUEUED_TICKS]; /* for the next tick, and for those after it */
  Recorder recorder;
  Cone cone; /* the last that was asked for */
};

static inline bool game_is_running(const ProwlGame *game) {
  return game->world->status->verdict.outcome == OUTCOME_RUNNING;
}
