/* The table of win rates, whose rows choose the cohort. */
#pragma once

#include "app/page/pane.h"

#define PROWL_TYPE_FIGURES (prowl_figures_get_type())
G_DECLARE_FINAL_TYPE(ProwlFigures, prowl_figures, PROWL, FIGURES, ProwlPane)
