/* The drawer's Playtest page: the figures, and beside them the lists and the tuning. */
#pragma once

#include "app/page/pane.h"

#define PROWL_TYPE_DIFFICULTY_PANE (prowl_difficulty_pane_get_type())
G_DECLARE_FINAL_TYPE(ProwlDifficultyPane, prowl_difficulty_pane, PROWL, DIFFICULTY_PANE, ProwlPane)

void prowl_difficulty_pane_show_runs(ProwlDifficultyPane *self);
