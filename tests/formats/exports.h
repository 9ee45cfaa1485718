/* What the tests of the exports share. */
#pragma once

#include <json-glib/json-glib.h>

#include "formats/formats.h"
#include "support/levels.h"

/* A level of every patrol kind. Each of AWKWARD_NAMES names one of its entities. */
Level *awkward_level(void);
#define AWKWARD_NAMES "</script>", "a/b:\"c\"", "巡逻兵", "<b>R&D</b> \\ 100%s"

/* Every mode's bundled levels. */
GPtrArray *bundled_levels(void);

/* Writes a file in the test's own folder, and returns its path. `notes` may be NULL. */
char *export_as(const char *format, ExportJob job, GStrv *notes);
char *export_level_as(const char *format, const Level *level);

GBytes *read_bytes(const char *path);
JsonNode *parse_json(const char *text, gssize length);

/* Runs a program from the PATH, and returns its exit status. `output` has both of its streams. */
int run_program(const char *const *words, char **output);

/* These skip the test if they return FALSE. */
gboolean have_program(const char *name);
gboolean have_node_package(const char *name);

/* Rooms with every barrier, a floor, a height and each style of cover. */
Level *furnished_level(void);

/* The same level, in which each entity of the game has a type of its own, "type ID", that gives it
 * all that a type can. */
Level *with_types(const Level *level);
