/* A disk shoot's definition in a runtime file, as for a ModeRuntime. */
#pragma once

#include "runtime/archive.h"

void disks_write(Archive *archive, World *world);
World *disks_read(Archive *archive);
