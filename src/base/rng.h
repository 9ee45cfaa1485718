/* Integer random numbers (SplitMix64), in independent streams. */
#pragma once

#include "base/hash.h"

typedef struct {
  uint64_t state;
} Rng;

/* One stream for each entity and purpose, so that adding an entity changes no other. */
static inline Rng rng_stream(int64_t seed, int32_t entity, int purpose) {
  return (Rng){hash_int(hash_int(hash_int(0, seed), entity), purpose)};
}

static inline uint64_t rng_next(Rng *rng) {
  rng->state += HASH_GOLDEN_GAMMA;
  return hash_scramble(rng->state);
}

/* From low to high, both included. */
static inline int rng_int(Rng *rng, int low, int high) {
  return low + (int)(rng_next(rng) % (uint64_t)(high - low + 1));
}

static inline double rng_real(Rng *rng, double low, double high) {
  return low + (high - low) * ((double)(rng_next(rng) >> 11) * 0x1p-53);
}
