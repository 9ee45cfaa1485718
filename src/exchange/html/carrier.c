#include "exchange/html/carrier.h"

#include <string.h>

double carry_number(Carrier *carrier, double value) {
  if (carrier->unread)
    return *carrier->unread++;
  array_push(&carrier->numbers, value);
  return value;
}

void carry_point(Carrier *carrier, Vec2 *point) {
  carry(carrier, point->x);
  carry(carrier, point->y);
}

void carry_polygon(Carrier *carrier, Polygon *polygon) {
  carry(carrier, polygon->count);
  if (carrier->unread)
    polygon->points = mem_alloc(polygon->count, sizeof(Vec2));
  for (int i = 0; i < polygon->count; i++)
    carry_point(carrier, &polygon->points[i]);
}

void carry_text(Carrier *carrier, char **text) {
  size_t length = carrier->unread ? 0 : strlen(*text);
  carry(carrier, length);
  if (carrier->unread)
    *text = mem_alloc(length + 1, 1);
  /* Plain char is signed on some processors and not on others. */
  unsigned char *bytes = (unsigned char *)*text;
  for (size_t i = 0; i < length; i++)
    carry(carrier, bytes[i]);
}
