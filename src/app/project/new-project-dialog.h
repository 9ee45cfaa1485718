/* Asks for a name, a template and a folder, and writes a new project off the main loop.
 *
 *   "created"  with its folder, as a GFile. */
#pragma once

#include <adwaita.h>

#define PROWL_TYPE_NEW_PROJECT_DIALOG (prowl_new_project_dialog_get_type())
G_DECLARE_FINAL_TYPE(ProwlNewProjectDialog, prowl_new_project_dialog, PROWL, NEW_PROJECT_DIALOG,
                     AdwWindow)
