/* The body of a runtime file, as a row of numbers. One function both writes and reads a thing, so
 * the two can't drift apart, and each number has a range that both check.
 *
 * A number is a varint whose low two bits say that the rest is a zigzag count of ones or of
 * thousandths, or that eight bytes of IEEE 754 follow. */
#pragma once

#include <string.h>

#include "base/polygon.h"
#include "sim/world.h"

#define MAX_METRES 1e6
#define MAX_DEGREES 1e6
enum { MAX_TICKS = 1000000000 };

/* A zeroed one is ready to be written. */
typedef struct {
  ARRAY(uint8_t) written;
  const uint8_t *start, *unread, *end; /* NULL while writing */
  /* The first thing that was wrong. From then on, each number is the least of its range. */
  const char *fault;
  size_t fault_offset;
} Archive;

static inline Archive archive_for_reading(const uint8_t *bytes, size_t size) {
  return (Archive){.start = bytes, .unread = bytes, .end = bytes + size};
}

/* Notes a fault unless the claim is true. Says whether there is still none. */
bool archive_require(Archive *archive, bool claim, const char *what);

/* Writes the value and returns it, or returns the next one. A range of NAN takes any. */
double serialize_number(Archive *archive, double value, double low, double high, const char *what);
void serialize_numbers(Archive *archive, double *numbers, size_t size, double low, double high);
void serialize_point(Archive *archive, Vec2 *point);
/* What these read comes from malloc(), even after a fault, and has a zero after it if it is bytes.
 */
void serialize_polygon(Archive *archive, Polygon *polygon, int least_points);
void serialize_bytes(Archive *archive, char **bytes, int *count);
void serialize_text(Archive *archive, char **text);

/* Takes a variable of any arithmetic type that holds the range. */
#define serialize(archive, variable, low, high)                                                    \
  ((variable) = (__typeof__(variable))serialize_number((archive), (double)(variable), (low),       \
                                                       (high), #variable))
#define serialize_flag(archive, variable) serialize(archive, variable, 0, 1)
/* An id or an index, which may be unset. */
#define serialize_link(archive, variable) serialize(archive, variable, -1, INT32_MAX)
#define serialize_count(archive, variable) serialize(archive, variable, 0, MAX_TICKS)

/* Takes a struct whose members are all doubles. */
#define serialize_params(archive, params, low, high)                                               \
  serialize_numbers((archive), (double *)&(params), sizeof(params), (low), (high))

/* Calls `serialize_item` with each item of an ARRAY. It grows as it is read, so that a count which
 * is too high costs no memory. */
#define serialize_array(archive, array, serialize_item)                                            \
  do {                                                                                             \
    int total = (int)serialize_number((archive), (array).count, 0, INT32_MAX, #array);             \
    for (int item = 0; item < total && !(archive)->fault; item++) {                                \
      if ((archive)->unread) {                                                                     \
        array_reserve(&(array), item + 1);                                                         \
        memset(&(array).items[(array).count++], 0, sizeof *(array).items);                         \
      }                                                                                            \
      serialize_item((archive), &(array).items[item]);                                             \
    }                                                                                              \
  } while (0)
