/* The bounds of what a file may hold. docs/level-format.md lists them. */
#pragma once

#define LIMIT_COORDINATE 100000.0
#define LIMIT_SEED 9007199254740991.0 /* the largest whole number that every JSON reader keeps */

enum {
  LIMIT_FILE_MIB = 96,
  LIMIT_NESTING = 64,
  LIMIT_ID = 2147483647,
  LIMIT_POINTS = 20000,
  LIMIT_FIELD_TREASURES = 10000,
  LIMIT_TRIGGERS = 1000,
  LIMIT_REPLAY_TICKS = 24 * 60 * 60 * 60,
};
