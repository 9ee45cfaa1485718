/* Asks for the name of a new type, and makes it.
 *
 *   "made"  with its name, once the dialog has gone. */
#pragma once

#include <adwaita.h>

#include "edit/editor.h"

#define PROWL_TYPE_NEW_TYPE_DIALOG (prowl_new_type_dialog_get_type())
G_DECLARE_FINAL_TYPE(ProwlNewTypeDialog, prowl_new_type_dialog, PROWL, NEW_TYPE_DIALOG, AdwWindow)

/* From the entity in a slot, or with NO_SLOT from nothing, for which it asks the kind too. */
ProwlNewTypeDialog *prowl_new_type_dialog_show(GtkWindow *parent, ProwlEditor *editor, int slot);
