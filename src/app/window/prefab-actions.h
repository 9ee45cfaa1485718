/* The actions on prefabs. */
#pragma once

#include "app/window/workspace.h"

void prefab_actions_add(ProwlWorkspace *self);
