/* The canvas with its toolbox, tool options, hint line and time slider. */
#pragma once

#include "app/canvas/canvas-input.h"
#include "app/problems/drawer.h"
#include "app/problems/legend.h"

#define PROWL_TYPE_WORKBENCH (prowl_workbench_get_type())
G_DECLARE_FINAL_TYPE(ProwlWorkbench, prowl_workbench, PROWL, WORKBENCH, GtkBox)

void prowl_workbench_set_editor(ProwlWorkbench *self, ProwlEditor *editor, GSettings *settings);
ProwlCanvas *prowl_workbench_get_canvas(ProwlWorkbench *self);
ProwlDrawer *prowl_workbench_get_drawer(ProwlWorkbench *self);
ProwlLegend *prowl_workbench_get_legend(ProwlWorkbench *self);
CanvasInput *prowl_workbench_get_input(ProwlWorkbench *self);
