/* Picks a second, and has the canvas show where everything will be then. */
#pragma once

#include "app/canvas/canvas.h"
#include "app/page/pane.h"

#define PROWL_TYPE_TIME_SLIDER (prowl_time_slider_get_type())
G_DECLARE_FINAL_TYPE(ProwlTimeSlider, prowl_time_slider, PROWL, TIME_SLIDER, ProwlPane)

/* The canvas is borrowed. */
void prowl_time_slider_set_canvas(ProwlTimeSlider *self, ProwlCanvas *canvas);

/* Starts or stops the second running on in real time. */
void prowl_time_slider_toggle_running(ProwlTimeSlider *self);
