/* A drop-down of texts that change, and may be the user's own and of any length. */
#pragma once

#include <gtk/gtk.h>

/* It takes the room that there is, and shortens what doesn't fit. */
GtkWidget *title_menu_new(const char *title);

/* For any drop-down of a GtkStringList. It uses up the titles, and adds "Mixed" if need be. */
void title_menu_show(GtkDropDown *menu, GStrvBuilder *titles, guint shown, gboolean is_mixed);
