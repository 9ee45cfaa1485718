/* Adding, renaming and removing a project's linked prefabs. Each is one undo step. */
#pragma once

#include "edit/editor.h"

/* Makes a prefab of the selection, which becomes its first copy and plays as it did. */
gboolean prefab_make(ProwlEditor *editor, const char *name, GError **error);

/* These two change every level. The copies of a removed prefab stay, as entities of their own, and
 * so does its file. */
gboolean prefab_rename(ProwlProject *project, const char *name, const char *new_name,
                       GError **error);
gboolean prefab_remove(ProwlProject *project, const char *name, GError **error);
