/* What shows only once a whole level has been read: which objects are routes, which layers hold
 * all sorts, and which only paint walls. */
#pragma once

#include "formats/import/import-context.h"

void infer_from_levels(ImportContext *context, MapFile *file);
