/* A type's colour and its outfit or model, under a preview in 2D and 3D. */
#pragma once

#include <adwaita.h>

#include "edit/editor.h"

#define PROWL_TYPE_LOOK_PANE (prowl_look_pane_get_type())
G_DECLARE_FINAL_TYPE(ProwlLookPane, prowl_look_pane, PROWL, LOOK_PANE, GtkBox)

void prowl_look_pane_show(ProwlLookPane *self, ProwlEditor *editor, const Entity *type);
