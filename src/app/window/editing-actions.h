/* The actions on the level and on the view of it. */
#pragma once

#include "app/window/workspace.h"

void editing_actions_add(ProwlWorkspace *self);
/* Call once the workspace has its page. */
void editing_actions_attach(ProwlWorkspace *self);
