/* Picks a second, and has the canvas show where everything will be then. */
#pragma once

#include "app/canvas/canvas.h"

#define PROWL_TYPE_TIME_SLIDER (prowl_time_slider_get_type())
G_DECLARE_FINAL_TYPE(ProwlTimeSlider, prowl_time_slider, PROWL, TIME_SLIDER, GtkBox)

/* The canvas is borrowed. */
void prowl_time_slider_attach(ProwlTimeSlider *self, ProwlDocument *document, ProwlCanvas *canvas);
