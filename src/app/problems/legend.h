/* The key to the shadings, in a corner of the canvas while any shows. */
#pragma once

#include <gtk/gtk.h>

#include "render/problem-marks.h"

#define PROWL_TYPE_LEGEND (prowl_legend_get_type())
G_DECLARE_FINAL_TYPE(ProwlLegend, prowl_legend, PROWL, LEGEND, GtkBox)

void prowl_legend_show(ProwlLegend *self, const ProblemMarks *marks);
