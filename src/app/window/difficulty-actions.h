/* The actions of the drawer's Playtest page, and of the heat maps. */
#pragma once

#include "app/window/workspace.h"

void difficulty_actions_add(ProwlWorkspace *self);
/* FALSE for one of these actions that is of no use in the page's game. */
gboolean difficulty_actions_allow(ProwlPage *page, const char *action);
/* Takes a folder as testers' replays, unless it is a project or there is no level to judge. */
gboolean difficulty_actions_take_drop(ProwlWorkspace *self, GFile *folder);
