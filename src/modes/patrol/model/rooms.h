/* Changes to rooms that both commands and fixes make, inside an open transaction. */
#pragma once

#include "model/document.h"
#include "model/outline-ops.h"
#include "modes/patrol/model/walls.h"

/* Gives a room the first outline, and a copy of it each of the others. With none it is removed. The
 * copies' slots are added to `near`. */
void room_replace_outline(ProwlDocument *document, int slot, const GArray *outlines, GArray *near);

/* The openings and doors that lie in a room's or a drawn wall's line, as slots. `near` lists the
 * slots to look among. */
GArray *rooms_list_in_walls(const Level *level, const GArray *near);
/* Removes those of them that no longer do. */
void rooms_remove_stranded(ProwlDocument *document, const GArray *in_walls, const GArray *near);
