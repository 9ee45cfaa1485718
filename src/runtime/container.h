/* The header of a runtime file or a save. It is little-endian:
 *
 *    0  eight letters that say which it is
 *    8  the version of the format, and at 12 that of the rules
 *   16  the size of the body
 *   24  a checksum of the rest of the header, and of the body */
#pragma once

#include "runtime/public.h"

#define RUNTIME_MAGIC "PROWLRUN"
#define SAVE_MAGIC "PROWLSAV"

/* The format's version goes up with any change to what a body holds. */
enum { CONTAINER_HEADER_SIZE = 32, RUNTIME_FORMAT_VERSION = 1 };

typedef struct {
  int32_t format_version, rules_version;
  uint64_t checksum;
  const uint8_t *body;
  size_t body_size;
} Container;

/* Fills in the header of a file whose body is in place. */
void container_seal(const char *magic, uint8_t *file, size_t size);
bool container_open(const char *magic, const uint8_t *file, size_t size, Container *container,
                    ProwlError *error);
