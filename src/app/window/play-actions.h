/* The actions on a playtest. */
#pragma once

#include "app/window/workspace.h"

void play_actions_add(ProwlWorkspace *self);
