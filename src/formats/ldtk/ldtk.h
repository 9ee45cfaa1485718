/* Reading LDtk projects. */
#pragma once

#include "formats/import/tree.h"

/* `root` is a project, or one level's file. */
void ldtk_read(ImportContext *context, JsonObject *root, MapFile *file);
