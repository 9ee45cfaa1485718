/* Scrolling to the focus. A viewport's own way follows it into a popover too, and so moves a form
 * from under the menu that has just opened. */
#pragma once

#include <gtk/gtk.h>

/* Call it when the focus has moved. It acts if that is in a viewport inside `widget`. */
void widget_follow_focus(GtkWidget *widget);
