/* A searchable list of everything in the level. */
#pragma once

#include <gtk/gtk.h>

#include "edit/editor.h"

#define PROWL_TYPE_OUTLINE (prowl_outline_get_type())
G_DECLARE_FINAL_TYPE(ProwlOutline, prowl_outline, PROWL, OUTLINE, GtkBox)

void prowl_outline_set_editor(ProwlOutline *self, ProwlEditor *editor);
void prowl_outline_start_search(ProwlOutline *self);
