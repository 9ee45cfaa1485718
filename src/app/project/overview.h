/* A project's first tab: its levels, prefabs, exports and tests, and a search through them all. */
#pragma once

#include <gtk/gtk.h>

#include "io/project.h"

#define PROWL_TYPE_OVERVIEW (prowl_overview_get_type())
G_DECLARE_FINAL_TYPE(ProwlOverview, prowl_overview, PROWL, OVERVIEW, GtkBox)

GtkWidget *prowl_overview_new(ProwlProject *project, GSettings *settings);

void prowl_overview_focus(ProwlOverview *self);
void prowl_overview_start_search(ProwlOverview *self);
