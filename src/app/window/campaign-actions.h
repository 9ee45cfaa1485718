/* A window's actions for playing its project's missions in order. */
#pragma once

#include "app/window/workspace.h"

void campaign_actions_add(ProwlWorkspace *self);
