/* The window in which types are edited. Each change is made at once, as a step of the editor's. */
#pragma once

#include <adwaita.h>

#include "edit/editor.h"

#define PROWL_TYPE_TYPES_WINDOW (prowl_types_window_get_type())
G_DECLARE_FINAL_TYPE(ProwlTypesWindow, prowl_types_window, PROWL, TYPES_WINDOW, AdwWindow)

/* It starts at the type with this name, or with NULL at the first. */
void prowl_types_window_show(GtkWindow *parent, ProwlEditor *editor, const char *name);
