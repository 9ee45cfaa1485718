/* Hint and Solve, for a game whose analysis can advise. Otherwise it hides itself. */
#pragma once

#include "app/page/pane.h"

#define PROWL_TYPE_HINT_BAR (prowl_hint_bar_get_type())
G_DECLARE_FINAL_TYPE(ProwlHintBar, prowl_hint_bar, PROWL, HINT_BAR, ProwlPane)

void prowl_hint_bar_hint(ProwlHintBar *self);
/* Plays the rest of the game, or says why not. */
void prowl_hint_bar_solve(ProwlHintBar *self);
