/* The canvas with its toolbox, tool options, hint line and time slider. */
#pragma once

#include "app/canvas/canvas-input.h"
#include "app/canvas/time-slider.h"
#include "app/page/pane.h"
#include "app/problems/drawer.h"

#define PROWL_TYPE_WORKBENCH (prowl_workbench_get_type())
G_DECLARE_FINAL_TYPE(ProwlWorkbench, prowl_workbench, PROWL, WORKBENCH, ProwlPane)

ProwlCanvas *prowl_workbench_get_canvas(ProwlWorkbench *self);
ProwlTimeSlider *prowl_workbench_get_time_slider(ProwlWorkbench *self);
ProwlDrawer *prowl_workbench_get_drawer(ProwlWorkbench *self);
CanvasInput *prowl_workbench_get_input(ProwlWorkbench *self);
