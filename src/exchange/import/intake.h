/* One step of an import: its limits, its progress and its first error. After a failure everything
 * here returns harmless values, so a reader checks once in each loop and not after each call. */
#pragma once

#include <json-glib/json-glib.h>

#include "exchange/import/map.h"

/* Each is counted over the map and every file that it names. docs/import.md lists them. */
typedef enum {
  COST_BYTES,
  COST_VALUES,
  COST_CELLS,
  COST_RUNS,
  COST_OBJECTS,
  COST_POINTS,
  COST_PROPERTY_BYTES,
  COST_COUNT,
} Cost;

typedef struct {
  ImportJob job;
  GError *error;
  double spent[COST_COUNT];
  GPtrArray *inputs; /* takes each file that is named, unless NULL */
} Intake;

Intake intake_begin(const ImportJob *job);
/* Passes on the error, if there is one, after the file's name. */
gboolean intake_end(Intake *intake, const char *source, GError **error);

/* FALSE after a failure or a cancellation. */
gboolean intake_goes_on(Intake *intake);
void intake_progress(Intake *intake, int from, int to, double share);
gboolean intake_spend(Intake *intake, Cost cost, double amount);
gboolean intake_spend_members(Intake *intake, Members members);
/* Before parsing it, since the tree can take fifty times the text. */
gboolean intake_spend_json(Intake *intake, const char *text, gsize length);

void intake_fail(Intake *intake, const char *format, ...) G_GNUC_PRINTF(2, 3);
void intake_refuse(Intake *intake, GQuark domain, int code, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
/* After a failure, puts the place before the message. */
void intake_place(Intake *intake, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Takes back a failure in a part that may not be needed. NULL if there is none, or if it must end
 * the import all the same. */
GError *intake_set_aside(Intake *intake);

/* Rounded as a level keeps it. A point beyond the limit is a failure. */
Vec2 intake_point(Intake *intake, Vec2 point);
/* Zeroed points, to be released with free(). There is at least one, even after a failure. */
Polygon intake_polygon(Intake *intake, int count);

/* A JSON or TMX document, in the shape of JSON. */
JsonObject *intake_parse(Intake *intake, GBytes *bytes);
/* Counts a file among the inputs. `path` starts from `folder`, without which this gives NULL. */
GFile *intake_name_file(Intake *intake, GFile *folder, const char *path);
/* The same, and parses it. */
JsonObject *intake_load(Intake *intake, GFile *folder, const char *path);
