/* Carries a plan into the page as a row of numbers. One function both writes and reads a plan, so
 * the two can't drift apart. Structs don't travel as bytes: WebAssembly lays them out differently.
 *
 * This is compiled for the page too, so it uses only libc. */
#pragma once

#include "base/polygon.h"
#include "sim/world.h"

/* A zeroed one is ready to be written. */
typedef struct {
  ARRAY(double) numbers;
  const double *unread; /* NULL while writing */
} Carrier;

/* Writes the value and returns it, or returns the next one. */
double carry_number(Carrier *carrier, double value);
void carry_point(Carrier *carrier, Vec2 *point);
/* What these read comes from malloc(). */
void carry_polygon(Carrier *carrier, Polygon *polygon);
void carry_text(Carrier *carrier, char **text);

/* Takes a variable of any arithmetic type. */
#define carry(carrier, variable)                                                                   \
  ((variable) = (__typeof__(variable))carry_number((carrier), (double)(variable)))

/* Calls `carry_item` with each item of an ARRAY. */
#define carry_array(carrier, array, carry_item)                                                    \
  do {                                                                                             \
    carry(carrier, (array).count);                                                                 \
    if ((carrier)->unread) {                                                                       \
      (array).items = mem_alloc((array).count, sizeof *(array).items);                             \
      (array).capacity = (array).count;                                                            \
    }                                                                                              \
    for (int item = 0; item < (array).count; item++)                                               \
      carry_item((carrier), &(array).items[item]);                                                 \
  } while (0)

/* A mode's NAME_cargo. */
typedef struct {
  /* Takes a world that hasn't ticked. */
  void (*write)(Carrier *carrier, World *world);
  World *(*read)(Carrier *carrier);
} Cargo;
