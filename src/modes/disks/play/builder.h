/* Turns a disks level into flights. These take a complete level. */
#pragma once

#include "modes/disks/model/kinds.h"
#include "modes/disks/sim/disks.h"

/* The flight that a ruler gives from a launcher. Each part of `pick` runs from 0, for the least
 * of a range, to 1. */
typedef struct {
  double speed, angle, offset;
} RulerPick;

Flight disks_flight_from(const Entity *launcher, const Ruler *ruler, RulerPick pick);

/* The FlightRecord of every disk that the tables and a seed give. */
GArray *disks_draw_flights(const Level *level, double seed);

/* It follows the level's own list of flights, if it has one. */
DisksDef disks_def_from_level(const Level *level, double seed);
