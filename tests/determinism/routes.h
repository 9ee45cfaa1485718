/* A definition arrives with its random routes already drawn, so each build draws some of its own
 * too. */
#pragma once

#include "base/hash.h"
#include "modes/patrol/sim/def.h"
#include "modes/patrol/sim/random-route.h"

static inline uint64_t hash_random_routes(void) {
  uint64_t hash = 0;
  for (int seed = 0; seed < 1000; seed++) {
    Rng rng = rng_stream(seed, 1, STREAM_ROUTE);
    Vec2 corners[ROUTE_MAX_SIDES];
    int count = random_route_draw(&(RandomRouteDef){3, 5, 4, 7}, &rng, corners);
    for (int i = 0; i < count; i++)
      hash = hash_vec2(hash, corners[i]);
  }
  return hash;
}
