/* The actions on checks and proofs, and their place on the canvas. */
#pragma once

#include "app/window/workspace.h"

void problem_actions_add(ProwlWorkspace *self);

/* FALSE for an action of these that has nothing to do. */
gboolean problem_actions_allow(ProwlPage *page, const char *action);
