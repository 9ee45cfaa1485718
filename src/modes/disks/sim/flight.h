/* One disk's flight through the field, which stands upright: x is east and y is up. */
#pragma once

#include "base/polygon.h"
#include "sim/world.h"

/* A disk that is still there after this long is taken away. */
enum { LONGEST_FLIGHT = 60 * TICKS_PER_SECOND };

typedef enum { DISK_WHITE, DISK_YELLOW, DISK_GREEN, DISK_BLUE, DISK_RED, DISK_COLOURS } DiskColour;

/* As 0xRRGGBB. */
static inline uint32_t disk_colour_rgb(DiskColour colour) {
  static const uint32_t colours[DISK_COLOURS] = {0xffffff, 0xffd42a, 0x2ec27e, 0x1c55d8, 0xed333b};
  return colours[colour];
}

typedef struct {
  Vec2 origin, velocity;
  double gravity;
  double size; /* the diameter */
  int32_t colour, points;
} Flight;

typedef struct {
  Polygon outline;
  Box box;
} Playfield;

typedef struct {
  int32_t age;     /* in ticks */
  int32_t entered; /* the age at which it was first in the field, or 0 */
} FlightProgress;

Vec2 flight_place(const Flight *flight, double ticks);

/* Flies one tick further. True once it has left the field, can't reach it, or is taken away. */
bool flight_advance(const Flight *flight, const Playfield *field, FlightProgress *progress);

/* How far it gets if nobody hits it. */
FlightProgress flight_trace(const Flight *flight, const Playfield *field);
