#include "runtime/archive.h"

enum { AS_WHOLE, AS_THOUSANDTHS, AS_BITS, TAG_BITS = 2 };

#define LARGEST_WHOLE 9007199254740992.0

bool archive_require(Archive *archive, bool claim, const char *what) {
  if (!claim && !archive->fault) {
    archive->fault = what;
    archive->fault_offset = archive->unread ? (size_t)(archive->unread - archive->start)
                                            : (size_t)archive->written.count;
  }
  return !archive->fault;
}

static void write_varint(Archive *archive, uint64_t bits) {
  for (; bits >= 0x80; bits >>= 7)
    array_push(&archive->written, (uint8_t)(bits | 0x80));
  array_push(&archive->written, (uint8_t)bits);
}

static uint8_t read_byte(Archive *archive) {
  return archive_require(archive, archive->unread < archive->end, "the length") ? *archive->unread++
                                                                                : 0;
}

static uint64_t read_varint(Archive *archive) {
  uint64_t bits = 0;
  for (int shift = 0; shift < 64; shift += 7) {
    uint8_t byte = read_byte(archive);
    bits |= (uint64_t)(byte & 0x7f) << shift;
    if (byte < 0x80)
      break;
  }
  return bits;
}

static uint64_t bits_of(double value) {
  uint64_t bits = 0;
  memcpy(&bits, &value, sizeof bits);
  return bits;
}

/* False unless that many parts of one give the value back to the bit. */
static bool write_as_count(Archive *archive, double value, double parts, int tag) {
  if (!(fabs(value * parts) <= LARGEST_WHOLE))
    return false;
  int64_t count = (int64_t)round(value * parts);
  if (bits_of((double)count / parts) != bits_of(value))
    return false;
  write_varint(archive, (uint64_t)(count < 0 ? -2 * count - 1 : 2 * count) << TAG_BITS | tag);
  return true;
}

static void write_number(Archive *archive, double value) {
  if (write_as_count(archive, value, 1, AS_WHOLE) ||
      write_as_count(archive, value, 1000, AS_THOUSANDTHS))
    return;
  write_varint(archive, AS_BITS);
  /* Processors differ in the sign that they give to a NaN. */
  uint64_t bits = isnan(value) ? 0x7ff8000000000000U : bits_of(value);
  for (int shift = 0; shift < 64; shift += 8)
    array_push(&archive->written, (uint8_t)(bits >> shift));
}

static double read_number(Archive *archive) {
  uint64_t code = read_varint(archive);
  if (code & AS_BITS) {
    uint64_t bits = 0;
    double value = 0;
    for (int shift = 0; shift < 64; shift += 8)
      bits |= (uint64_t)read_byte(archive) << shift;
    memcpy(&value, &bits, sizeof value);
    return value;
  }
  int64_t zigzag = (int64_t)(code >> TAG_BITS);
  int64_t count = zigzag % 2 ? -(zigzag / 2) - 1 : zigzag / 2;
  return code & AS_THOUSANDTHS ? (double)count / 1000 : (double)count;
}

double serialize_number(Archive *archive, double value, double low, double high, const char *what) {
  if (archive->unread)
    value = read_number(archive);
  else
    write_number(archive, value);
  bool is_sound = archive_require(archive, isnan(low) || (value >= low && value <= high), what);
  return is_sound || !archive->unread ? value : low;
}

void serialize_numbers(Archive *archive, double *numbers, size_t size, double low, double high) {
  for (size_t i = 0; i < size / sizeof(double); i++)
    numbers[i] = serialize_number(archive, numbers[i], low, high, "a parameter");
}

void serialize_point(Archive *archive, Vec2 *point) {
  point->x = serialize_number(archive, point->x, -MAX_METRES, MAX_METRES, "a coordinate");
  point->y = serialize_number(archive, point->y, -MAX_METRES, MAX_METRES, "a coordinate");
}

/* Each item takes at least a byte. */
static int serialize_length(Archive *archive, int length, int least, const char *what) {
  length = (int)serialize_number(archive, length, least, INT32_MAX, what);
  return !archive->unread ||
                 archive_require(archive, length <= archive->end - archive->unread, what)
             ? length
             : 0;
}

void serialize_polygon(Archive *archive, Polygon *polygon, int least_points) {
  polygon->count = serialize_length(archive, polygon->count, least_points, "a count of points");
  if (archive->unread && polygon->count)
    polygon->points = mem_alloc(polygon->count, sizeof(Vec2));
  for (int i = 0; i < polygon->count; i++)
    serialize_point(archive, &polygon->points[i]);
}

void serialize_bytes(Archive *archive, char **bytes, int *count) {
  *count = serialize_length(archive, *count, 0, "the length of a text");
  if (archive->unread) {
    *bytes = memcpy(mem_alloc((size_t)*count + 1, 1), archive->unread, *count);
    archive->unread += *count;
  } else if (*count) {
    array_reserve(&archive->written, archive->written.count + *count);
    memcpy(archive->written.items + archive->written.count, *bytes, *count);
    archive->written.count += *count;
  }
}

void serialize_text(Archive *archive, char **text) {
  serialize_bytes(archive, text, &(int){archive->unread ? 0 : (int)strlen(*text)});
}
