/* A river crossing's definition in a runtime file, as for a ModeRuntime. */
#pragma once

#include "runtime/archive.h"

void crossing_write(Archive *archive, World *world);
World *crossing_read(Archive *archive);
