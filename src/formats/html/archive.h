/* Carries a definition into the page as a row of numbers. One function both writes and reads a
 * definition, so the two can't drift apart. Structs don't travel as bytes: WebAssembly lays them
 * out differently.
 *
 * This is compiled for the page too, so it uses only libc. */
#pragma once

#include "base/polygon.h"
#include "sim/world.h"

/* A zeroed one is ready to be written. */
typedef struct {
  ARRAY(double) numbers;
  const double *unread; /* NULL while writing */
} Archive;

/* Writes the value and returns it, or returns the next one. */
double serialize_number(Archive *archive, double value);
void serialize_numbers(Archive *archive, void *numbers, size_t size);
void serialize_point(Archive *archive, Vec2 *point);
/* What these read comes from malloc(). */
void serialize_polygon(Archive *archive, Polygon *polygon);
void serialize_text(Archive *archive, char **text);

/* Takes a variable of any arithmetic type. */
#define serialize(archive, variable)                                                               \
  ((variable) = (__typeof__(variable))serialize_number((archive), (double)(variable)))

/* Takes a struct whose members are all doubles. */
#define serialize_params(archive, params) serialize_numbers((archive), &(params), sizeof(params))

/* Calls `serialize_item` with each item of an ARRAY. */
#define serialize_array(archive, array, serialize_item)                                            \
  do {                                                                                             \
    serialize(archive, (array).count);                                                             \
    if ((archive)->unread) {                                                                       \
      (array).items = mem_alloc((array).count, sizeof *(array).items);                             \
      (array).capacity = (array).count;                                                            \
    }                                                                                              \
    for (int item = 0; item < (array).count; item++)                                               \
      serialize_item((archive), &(array).items[item]);                                             \
  } while (0)

/* A mode's NAME_serializer. */
typedef struct {
  /* Takes a world that hasn't ticked. */
  void (*write)(Archive *archive, World *world);
  World *(*read)(Archive *archive);
} Serializer;
