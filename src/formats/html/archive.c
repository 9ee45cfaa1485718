#include "formats/html/archive.h"

#include <string.h>

double serialize_number(Archive *archive, double value) {
  if (archive->unread)
    return *archive->unread++;
  array_push(&archive->numbers, value);
  return value;
}

void serialize_numbers(Archive *archive, void *numbers, size_t size) {
  for (size_t i = 0; i < size / sizeof(double); i++)
    serialize(archive, ((double *)numbers)[i]);
}

void serialize_point(Archive *archive, Vec2 *point) {
  serialize(archive, point->x);
  serialize(archive, point->y);
}

void serialize_polygon(Archive *archive, Polygon *polygon) {
  serialize(archive, polygon->count);
  if (archive->unread)
    polygon->points = mem_alloc(polygon->count, sizeof(Vec2));
  for (int i = 0; i < polygon->count; i++)
    serialize_point(archive, &polygon->points[i]);
}

void serialize_text(Archive *archive, char **text) {
  size_t length = archive->unread ? 0 : strlen(*text);
  serialize(archive, length);
  if (archive->unread)
    *text = mem_alloc(length + 1, 1);
  /* Plain char is signed on some processors and not on others. */
  unsigned char *bytes = (unsigned char *)*text;
  for (size_t i = 0; i < length; i++)
    serialize(archive, bytes[i]);
}
