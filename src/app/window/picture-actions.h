/* Adding a reference picture, from the file chooser or by dropping its file. */
#pragma once

#include "app/window/workspace.h"

void picture_actions_add(ProwlWorkspace *self);

/* `point` is in the window. FALSE if the file is no picture by its name, or no level is open. */
gboolean picture_actions_take_drop(ProwlWorkspace *self, GFile *file, Vec2 point);
