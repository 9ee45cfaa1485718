/* An import while the user settles it: a map, a level of it, the kinds chosen, and what they give.
 * Reading and converting happen off the main loop.
 *
 *   "progressed"  the work has started, moved on or stopped;
 *   "read"        the map was read, or couldn't be;
 *   "converted"   there is a new outcome. */
#pragma once

#include "exchange/import/import.h"

#define PROWL_TYPE_IMPORT_PLAN (prowl_import_plan_get_type())
G_DECLARE_FINAL_TYPE(ProwlImportPlan, prowl_import_plan, PROWL, IMPORT_PLAN, GObject)

typedef struct {
  MapFile *map; /* at `scale`, or else as first read if there is an error */
  double scale;
  const Mode *mode;
  GArray *groups;    /* of ImportGroup */
  GPtrArray *report; /* of char * */
  Level *level;      /* NULL if there is an error */
  GError *error;
} ImportOutcome;

ProwlImportPlan *prowl_import_plan_new(GFile *source);
/* Stops the work for good, and releases it. */
void prowl_import_plan_drop(ProwlImportPlan *self);

/* `folder` holds the map and the files that it names, or is NULL if they are beside it. */
void prowl_import_plan_read(ProwlImportPlan *self, GFile *folder);
/* After "read", one of these is NULL. */
const MapFile *prowl_import_plan_get_map(ProwlImportPlan *self);
const GError *prowl_import_plan_get_error(ProwlImportPlan *self);

/* Each of these leads to a new outcome. */
void prowl_import_plan_set_level(ProwlImportPlan *self, int level);
void prowl_import_plan_set_scale(ProwlImportPlan *self, double metres);
void prowl_import_plan_choose(ProwlImportPlan *self, const char *name, const Kind *kind);
void prowl_import_plan_forget_choice(ProwlImportPlan *self, const char *name);

gboolean prowl_import_plan_has_choice(ProwlImportPlan *self, const char *name);
/* NULL before the first. It lasts until the next. */
const ImportOutcome *prowl_import_plan_get_outcome(ProwlImportPlan *self);

gboolean prowl_import_plan_is_busy(ProwlImportPlan *self);
double prowl_import_plan_get_fraction(ProwlImportPlan *self);
