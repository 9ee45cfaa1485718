/* A patrol level's definition in a runtime file, as for a ModeRuntime. */
#pragma once

#include "runtime/archive.h"

void patrol_write(Archive *archive, World *world);
World *patrol_read(Archive *archive);
