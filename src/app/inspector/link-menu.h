/* A menu of what a link may point at, and a button to pick that on the canvas.
 *
 *   "chosen"  with an id as a double, or NAN for none;
 *   "pick" */
#pragma once

#include <adwaita.h>

#include "edit/editor.h"

#define PROWL_TYPE_LINK_MENU (prowl_link_menu_get_type())
G_DECLARE_FINAL_TYPE(ProwlLinkMenu, prowl_link_menu, PROWL, LINK_MENU, GtkBox)

GtkWidget *prowl_link_menu_new(ProwlEditor *editor, const char *title, const char *help);
/* With no kind, it may point at anything. */
void prowl_link_menu_show(ProwlLinkMenu *self, const Kind *kind, double id, gboolean is_mixed);
