/* The actions on the level and on the view of it. */
#pragma once

#include "app/window/workspace.h"

void editing_actions_add(ProwlWorkspace *self);
