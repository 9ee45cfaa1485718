/* A running 64-bit hash of values. It reads values, not memory, so padding never matters. */
#pragma once

#include <stdint.h>
#include <string.h>

#include "base/vec2.h"

/* The SplitMix64 finaliser: each input bit affects every output bit. */
static inline uint64_t hash_scramble(uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31);
}

#define HASH_GOLDEN_GAMMA 0x9e3779b97f4a7c15U

static inline uint64_t hash_int(uint64_t hash, int64_t value) {
  return hash_scramble((hash + HASH_GOLDEN_GAMMA) ^ (uint64_t)value);
}

static inline uint64_t hash_real(uint64_t hash, double value) {
  int64_t bits = 0;
  value += 0.0; /* -0 and 0 are the same place */
  memcpy(&bits, &value, sizeof bits);
  return hash_int(hash, bits);
}

/* Of the square of that size which a point lies in. */
static inline uint64_t hash_cell(uint64_t hash, Vec2 point, double size) {
  return hash_int(hash_int(hash, (int64_t)floor(point.x / size)), (int64_t)floor(point.y / size));
}

static inline uint64_t hash_vec2(uint64_t hash, Vec2 v) {
  return hash_real(hash_real(hash, v.x), v.y);
}
