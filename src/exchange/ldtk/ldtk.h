/* Reading LDtk projects. */
#pragma once

#include "exchange/import/intake.h"

/* `root` is a project, or one level's file. */
void ldtk_read(Intake *intake, JsonObject *root, MapFile *file);
