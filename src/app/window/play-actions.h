/* The actions on a playtest. */
#pragma once

#include "app/window/workspace.h"

void play_actions_add(ProwlWorkspace *self);
/* Call once the workspace has its page. */
void play_actions_attach(ProwlWorkspace *self);
