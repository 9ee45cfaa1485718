/* Telling what a file is. */
#pragma once

#include "exchange/import/intake.h"

typedef enum { FORMAT_OTHER, FORMAT_TILED, FORMAT_LDTK } MapFormat;

/* Parses the bytes into `root`. What is no map is refused, with what it is instead. */
MapFormat format_parse(Intake *intake, GBytes *bytes, JsonObject **root);
