/* The commands on a type's own fields. They are steps as those of edit/type-commands.h are. */
#pragma once

#include "edit/editor.h"

/* Puts `field` in the place of the one named `former`, or with NULL adds it. Every value follows it
 * to its new name and sort, and a new choice offers those that are in use. It fails rather than
 * lose one. */
gboolean type_set_field(ProwlEditor *editor, const char *type_name, const char *former,
                        const OwnField *field, GError **error);
/* Its default and its instances' values stay, as plain properties. */
gboolean type_remove_field(ProwlEditor *editor, const char *type_name, const char *name,
                           GError **error);
