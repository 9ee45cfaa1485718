/* The widgets of a form, which follow an editor's selection. It belongs in a scrolled window.
 *
 *   "updated" */
#pragma once

#include <adwaita.h>

#include "edit/editor.h"

#define PROWL_TYPE_FORM_VIEW (prowl_form_view_get_type())
G_DECLARE_FINAL_TYPE(ProwlFormView, prowl_form_view, PROWL, FORM_VIEW, AdwBin)

/* `editor` may be NULL. */
void prowl_form_view_set_editor(ProwlFormView *self, ProwlEditor *editor);
/* Gives the keyboard to one of the selection's fields. */
void prowl_form_view_focus_field(ProwlFormView *self, const char *name);
