/* Shows what a map holds and what it will become, and lets the user change that.
 *
 *   "imported"  with the Level and a GPtrArray of the files read, when the user accepts it. */
#pragma once

#include <adwaita.h>

#define PROWL_TYPE_IMPORT_DIALOG (prowl_import_dialog_get_type())
G_DECLARE_FINAL_TYPE(ProwlImportDialog, prowl_import_dialog, PROWL, IMPORT_DIALOG, AdwWindow)

/* It starts reading at once. `settings` are those of the canvas. */
ProwlImportDialog *prowl_import_dialog_new(GtkWindow *parent, GFile *source, GSettings *settings);
