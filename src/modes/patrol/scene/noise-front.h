/* How far a noise has got, as arcs to draw.
 *
 * Round walls, each corner that the noise reaches is a new source (Huygens' principle). Dijkstra's
 * algorithm finds how far it has come to each. The front is then those parts of the sources'
 * circles that no other source is nearer to. It agrees with sound_reaches() to within a quarter of
 * a metre for walls of the usual thickness. */
#pragma once

#include "modes/patrol/sim/state.h"

typedef struct {
  Vec2 place;
  double travelled;
} NoiseSource;

typedef struct {
  const PatrolWorld *world;
  ARRAY(NoiseSource) sources;
} Noise;

typedef ARRAY(Segment) NoiseFront;

Noise noise_new(const PatrolWorld *world, Vec2 place, double range);
void noise_clear(Noise *noise);
/* Adds the front at a distance within the noise's range. */
void noise_trace_front(const Noise *noise, double distance, NoiseFront *front);
