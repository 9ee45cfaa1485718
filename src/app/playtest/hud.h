/* The score, the clock, messages and the rules, over the playtest. It only listens. */
#pragma once

#include "app/page/pane.h"

#define PROWL_TYPE_HUD (prowl_hud_get_type())
G_DECLARE_FINAL_TYPE(ProwlHud, prowl_hud, PROWL, HUD, ProwlPane)

/* Puts a panel under the counters and the clock, where it covers nothing of the HUD. */
void prowl_hud_add(ProwlHud *self, GtkWidget *panel);
