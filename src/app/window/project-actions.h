/* A window's actions on its project as a whole. */
#pragma once

#include "app/window/workspace.h"

void project_actions_add(ProwlWorkspace *self);

/* Shows the level or prefab with a path. FALSE, after saying why, if it can't. */
gboolean project_actions_show(ProwlWorkspace *self, const char *path);
