/* The menu of things to do with the selection. */
#pragma once

#include <gtk/gtk.h>

#include "edit/editor.h"

/* `box` must be a GtkBox, which knows how to hold a popover. `point` is in `source`. */
void context_menu_show(GtkWidget *box, ProwlEditor *editor, GtkWidget *source, Vec2 point);
gboolean context_menu_is_open(GtkWidget *box);
/* The menu lists the commands of one mode, so it must go when the editor does. */
void context_menu_forget(GtkWidget *box);
