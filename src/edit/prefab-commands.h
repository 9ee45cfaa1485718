/* Commands on the copies of linked prefabs, in an editor whose document is in a project. Each is
 * one undo step. */
#pragma once

#include "edit/editor.h"

/* Takes up a tool that places a copy at each click. */
gboolean prefab_start_placing(ProwlEditor *editor, const char *name, GError **error);

/* The prefab of the first copy that the selection is or has a part of, or NULL. */
const char *prefab_of_selection(ProwlEditor *editor);
/* Both act on the whole of each such copy. */
void prefab_unlink_selection(ProwlEditor *editor);
void prefab_reset_selection(ProwlEditor *editor);

/* Gives the prefab a part's value of a field, or of a property if `property` isn't NULL. The part
 * then inherits it. */
gboolean prefab_push(ProwlEditor *editor, int slot, const Field *field, const char *property,
                     GError **error);
