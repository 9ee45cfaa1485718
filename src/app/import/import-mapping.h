/* An import while the user settles it: a map, a level of it, the kinds chosen, and what they give.
 * Reading and converting happen off the main loop.
 *
 *   "progressed"  the work has started, moved on or stopped;
 *   "read"        the map was read, or couldn't be;
 *   "converted"   there is a new outcome. */
#pragma once

#include "formats/import/import.h"

#define PROWL_TYPE_IMPORT_MAPPING (prowl_import_mapping_get_type())
G_DECLARE_FINAL_TYPE(ProwlImportMapping, prowl_import_mapping, PROWL, IMPORT_MAPPING, GObject)

typedef struct {
  MapFile *map; /* at `scale`, or else as first read if there is an error */
  double scale;
  const Mode *mode;
  GArray *groups;    /* of ImportGroup */
  GPtrArray *report; /* of char * */
  Level *level;      /* NULL if there is an error */
  GError *error;
} ImportOutcome;

ProwlImportMapping *prowl_import_mapping_new(GFile *source);
/* Stops the work for good, and releases it. */
void prowl_import_mapping_drop(ProwlImportMapping *self);

/* `folder` holds the map and the files that it names, or is NULL if they are beside it. */
void prowl_import_mapping_read(ProwlImportMapping *self, GFile *folder);
/* After "read", one of these is NULL. */
const MapFile *prowl_import_mapping_get_map(ProwlImportMapping *self);
const GError *prowl_import_mapping_get_error(ProwlImportMapping *self);

/* Each of these leads to a new outcome. */
void prowl_import_mapping_set_level(ProwlImportMapping *self, int level);
void prowl_import_mapping_set_scale(ProwlImportMapping *self, double metres);
void prowl_import_mapping_choose(ProwlImportMapping *self, const char *name, const Kind *kind);
void prowl_import_mapping_forget_choice(ProwlImportMapping *self, const char *name);

gboolean prowl_import_mapping_has_choice(ProwlImportMapping *self, const char *name);
/* NULL before the first. It lasts until the next. */
const ImportOutcome *prowl_import_mapping_get_outcome(ProwlImportMapping *self);

gboolean prowl_import_mapping_is_busy(ProwlImportMapping *self);
double prowl_import_mapping_get_fraction(ProwlImportMapping *self);
