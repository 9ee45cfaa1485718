/* A window's actions on its project as a whole. */
#pragma once

#include "app/window/workspace.h"

void project_actions_add(ProwlWorkspace *self);
