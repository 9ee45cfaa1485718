/* Asks for a target win rate, and shows and applies the changes that reach it. */
#pragma once

#include "app/page/pane.h"

#define PROWL_TYPE_TUNE_PANE (prowl_tune_pane_get_type())
G_DECLARE_FINAL_TYPE(ProwlTunePane, prowl_tune_pane, PROWL, TUNE_PANE, ProwlPane)
