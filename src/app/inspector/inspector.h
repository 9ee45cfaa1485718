/* Edits every field of the selection, or of the level when nothing is selected. */
#pragma once

#include "app/page/pane.h"

#define PROWL_TYPE_INSPECTOR (prowl_inspector_get_type())
G_DECLARE_FINAL_TYPE(ProwlInspector, prowl_inspector, PROWL, INSPECTOR, ProwlPane)

/* Gives the keyboard to one of the selection's own fields. */
void prowl_inspector_focus_field(ProwlInspector *self, const char *name);
