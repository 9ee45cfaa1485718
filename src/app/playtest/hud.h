/* The score, the clock, messages and the rules, over the playtest. It only listens. */
#pragma once

#include <gtk/gtk.h>

#include "play/session.h"

#define PROWL_TYPE_HUD (prowl_hud_get_type())
G_DECLARE_FINAL_TYPE(ProwlHud, prowl_hud, PROWL, HUD, GtkBox)

void prowl_hud_subscribe(ProwlHud *self, ProwlSession *session);
/* Puts a panel under the counters and the clock, where it covers nothing of the HUD. */
void prowl_hud_add(ProwlHud *self, GtkWidget *panel);
