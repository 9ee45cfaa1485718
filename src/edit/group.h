/* Named groups: the entities whose `group` is the same. Each command is one undo step. */
#pragma once

#include "edit/editor.h"

/* Puts the selection in a group of its own, with a name that no other has. */
void group_selection(ProwlEditor *editor);
/* Dissolves the groups that are selected whole, and takes any other member out of its group. */
void group_ungroup_selection(ProwlEditor *editor);

/* Interned: `stem` if no group has it, and else that with a number. */
const char *group_invent_name(ProwlEditor *editor, const char *stem);

gboolean group_selection_has_member(ProwlEditor *editor);
/* The name of the group that is selected whole with nothing else, or NULL. */
const char *group_selected_name(ProwlEditor *editor);

/* Selects every member of the first group in the selection, showing and unlocking those that are
 * hidden or locked, so that a change to the group misses none. */
void group_select_whole(ProwlEditor *editor);

/* Adds the other members of their groups to an array of slots, which may then have repeats. */
void group_expand(ProwlEditor *editor, GArray *slots);
/* What a click does: selects an entity's group or, once in that group, the entity alone. */
void group_pick(ProwlEditor *editor, int slot);
/* What Shift and a click do: adds an entity's group to the selection, or takes it out. */
void group_toggle(ProwlEditor *editor, int slot);

/* For copies just added in an open transaction. Those of a whole group get a new name for it, and
 * so do those from elsewhere whose name is in use. Copies of some members join the group. */
void group_name_copies(ProwlEditor *editor, const GArray *slots, gboolean are_from_here);
