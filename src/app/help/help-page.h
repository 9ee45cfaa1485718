/* A page of the manual, laid out as widgets. A link within the manual activates "help.go" with its
 * address. */
#pragma once

#include <gtk/gtk.h>

#include "app/help/manual.h"

GtkWidget *help_page_new(const GPtrArray *manual, const ManualPage *page);

/* The heading that an address names, or NULL. */
GtkWidget *help_page_find_heading(GtkWidget *view, const char *address);
