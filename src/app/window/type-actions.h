/* The actions on types. */
#pragma once

#include "app/window/workspace.h"

void type_actions_add(ProwlWorkspace *self);

/* Whether one of these actions has anything to act on. TRUE for any other. */
gboolean type_actions_allow(ProwlEditor *editor, const char *name);

/* The Command of a window, and after them one to place each type. The texts are interned. */
GArray *type_actions_extend(const GArray *commands, ProwlEditor *editor);
