/* Opening and parsing a map and the files that it names, within the limits of the import. */
#pragma once

#include <json-glib/json-glib.h>

#include "formats/import/import-context.h"

/* A JSON or TMX document, in the shape of JSON. */
JsonObject *loader_parse(ImportContext *context, GBytes *bytes);
/* Counts a file among the inputs. `path` starts from `folder`, without which this gives NULL. */
GFile *loader_name_file(ImportContext *context, GFile *folder, const char *path);
/* The same, and parses it. */
JsonObject *loader_load(ImportContext *context, GFile *folder, const char *path);
