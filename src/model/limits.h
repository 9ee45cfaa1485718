/* The bounds of what a file may hold. docs/limits.md lists them. */
#pragma once

#define LIMIT_COORDINATE 100000.0
#define LIMIT_SEED 9007199254740991.0 /* the largest whole number that every JSON reader keeps */

enum {
  LIMIT_FILE_MIB = 96,
  LIMIT_NESTING = 64,
  LIMIT_MEMBERS = 1000, /* of one JSON object */
  LIMIT_VALUES = 12000000,
  LIMIT_PART_VALUES = 4500000, /* of what is parsed in one go */
  LIMIT_ENTITIES = 500000,
  LIMIT_ID = 2147483647,
  LIMIT_POINTS = 20000,
  LIMIT_LEVEL_POINTS = 2000000,
  LIMIT_FIELD_TREASURES = 10000,
  LIMIT_LEVEL_TREASURES = 250000, /* in all of its fields */
  LIMIT_TRIGGERS = 1000,
  LIMIT_TAGS = 100,
  LIMIT_PICTURE_FILE_MIB = 64,
  LIMIT_PICTURE_MEGAPIXELS = 100,
  LIMIT_KEPT_PICTURE_MIB = 2, /* a picture is shrunk to this and the next when it is added */
  LIMIT_KEPT_PICTURE_SIDE = 4096,
  LIMIT_SHOWN_PICTURES = 16,
  LIMIT_REPLAY_TICKS = 24 * 60 * 60 * 60,
};
