/* Small levels for the analysis tests, and their problems as text. */
#pragma once

#include "analysis/solver.h"
#include "modes/patrol/model/kinds.h"
#include "support/levels.h"

/* Every entity here ends with a comma. */
#define ENTITY(id, kind, members) "{'id': " #id ", 'kind': '" kind "', " members "},"
#define AT(x, y) "'position': [" #x ", " #y "]"
#define LINE(x1, y1, x2, y2) "'points': [[" #x1 ", " #y1 "], [" #x2 ", " #y2 "]]"
#define CORNERS(x1, y1, x2, y2)                                                                    \
  "[" #x1 ", " #y1 "], [" #x2 ", " #y1 "], [" #x2 ", " #y2 "], [" #x1 ", " #y2 "]"
#define BOX(x1, y1, x2, y2) "'points': [" CORNERS(x1, y1, x2, y2) "]"
#define RING(x1, y1, x2, y2) "'points': [" CORNERS(x1, y1, x2, y2) ", [" #x1 ", " #y1 "]]"
#define TRIGGER(moment, effect) ", 'triggers': [{'on': '" moment "', 'do': '" effect "'}]"
#define TRIGGER_AT(moment, effect, target)                                                         \
  ", 'triggers': [{'on': '" moment "', 'do': '" effect "', 'target': " #target "}]"

#define PLAYER ENTITY(1, "player", AT(-8, 0))
#define TREASURE(id, x, y) ENTITY(id, "treasure", AT(x, y))
#define KEY(id, x, y) ENTITY(id, "key", AT(x, y))
/* These run right across the yard. */
#define FENCE(id, x) ENTITY(id, "wall", LINE(x, -10, x, 10))
#define GATE(id, x, members) ENTITY(id, "door", LINE(x, -10, x, 10) members)

/* A map of 20 x 20 m round the origin, or with the bounds that `members` gives. */
Level *yard_with(const char *members, const char *entities);
static inline Level *yard(const char *entities) {
  return yard_with("", entities);
}

/* Such as "error unreachable 7, warning route-blocked 5", or "" for a clean level. */
char *findings_of(const Level *level);

#define assert_findings(level, expected)                                                           \
  G_STMT_START {                                                                                   \
    g_autofree char *found = findings_of(level);                                                   \
    g_assert_cmpstr(found, ==, (expected));                                                        \
  }                                                                                                \
  G_STMT_END

/* Adds an entity whose id is its slot, and returns it to be filled in. */
Entity *level_add(Level *level, const Kind *kind, Vec2 position);

/* The value of the cell that holds a place. */
double shade_at(const Shading *shading, double x, double y);

/* Registers a test for each row of a table whose first member is its name. */
#define ADD_CASES(prefix, cases, test)                                                             \
  for (int row = 0; row < COUNT_OF(cases); row++) {                                                \
    g_autofree char *path = g_strconcat(prefix, (cases)[row].name, NULL);                          \
    g_test_add_data_func(path, &(cases)[row], test);                                               \
  }
