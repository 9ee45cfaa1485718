/* Telling what a file is. */
#pragma once

#include <json-glib/json-glib.h>

#include "formats/import/import-context.h"

typedef enum { FORMAT_OTHER, FORMAT_TILED, FORMAT_LDTK } MapFormat;

/* Parses the bytes into `root`. What is no map is refused, with what it is instead. */
MapFormat format_parse(ImportContext *context, GBytes *bytes, JsonObject **root);
