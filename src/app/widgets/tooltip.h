/* Tooltips that change at every edit. GTK asks the display server where the pointer is whenever its
 * own is set, which takes longer than most edits do. */
#pragma once

#include <gtk/gtk.h>

/* It is the accessible description too. */
void tooltip_set(gpointer widget, const char *text);
/* That, or else the widget's own. */
const char *tooltip_get(gpointer widget);
