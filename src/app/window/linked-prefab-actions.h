/* The actions for a project's linked prefabs. */
#pragma once

#include "app/window/workspace.h"

void linked_prefab_actions_add(ProwlWorkspace *self);
/* FALSE for one of these actions that has nothing to act on. */
gboolean linked_prefab_actions_allow(ProwlEditor *editor, const char *name);
