/* The actions that open, save, import and export, and the dropping of files. */
#pragma once

#include "app/window/workspace.h"

void file_actions_add(ProwlWorkspace *self);
