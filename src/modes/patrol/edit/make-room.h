/* Turns drawn walls, and the area that they enclose, into a room. */
#pragma once

#include "edit/editor.h"

gboolean make_room_applies(const Entity *entity);
/* For each selected area, and each that a selected wall runs along. The reason why not, or NULL. */
const char *make_room(ProwlEditor *editor);
