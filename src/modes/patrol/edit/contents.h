/* What is in a room or a wall. See FloorPlan for both. */
#pragma once

#include "edit/editor.h"

void contents_list(ProwlEditor *editor, int slot, GArray *slots);
void contents_list_stranded(ProwlEditor *editor, const Selection *going, GArray *slots);
