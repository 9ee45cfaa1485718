/* The hash of a patrol world's progress. A part that is at rest adds nothing, so a level that
 * doesn't use it hashes as if the game had no such part. */
#pragma once

#include "sim/world.h"

uint64_t patrol_hash_state(const World *world, uint64_t hash);
