/* One step of an import: its limits, its progress and its first error. After a failure everything
 * here returns harmless values, so a reader checks once in each loop and not after each call. */
#pragma once

#include "formats/import/map.h"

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
} ImportContext;

ImportContext import_context_begin(const ImportJob *job);
/* Passes on the error, if there is one, after the file's name. */
gboolean import_context_end(ImportContext *context, const char *source, GError **error);

/* FALSE after a failure or a cancellation. */
gboolean import_context_ok(ImportContext *context);
void import_context_progress(ImportContext *context, int from, int to, double share);
gboolean import_context_spend(ImportContext *context, Cost cost, double amount);
gboolean import_context_spend_members(ImportContext *context, Members members);
/* Before parsing it, since the tree can take fifty times the text. */
gboolean import_context_spend_json(ImportContext *context, const char *text, gsize length);

void import_context_fail(ImportContext *context, const char *format, ...) G_GNUC_PRINTF(2, 3);
void import_context_refuse(ImportContext *context, GQuark domain, int code, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
/* After a failure, puts the place before the message. */
void import_context_prefix_error(ImportContext *context, const char *format, ...)
    G_GNUC_PRINTF(2, 3);

/* Takes back a failure in a part that may not be needed. NULL if there is none, or if it must end
 * the import all the same. */
GError *import_context_recover(ImportContext *context);

/* Rounded as a level keeps it. A point beyond the limit is a failure. */
Vec2 import_context_point(ImportContext *context, Vec2 point);
/* Zeroed points, to be released with free(). There is at least one, even after a failure. */
Polygon import_context_polygon(ImportContext *context, int count);
