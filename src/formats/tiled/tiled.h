/* Reading Tiled maps. */
#pragma once

#include "formats/import/tree.h"

void tiled_read(ImportContext *context, JsonObject *root, MapFile *file);
