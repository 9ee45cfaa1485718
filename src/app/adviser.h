/* Hint and Solve, for a game whose analysis can advise. Otherwise it hides itself. */
#pragma once

#include <gtk/gtk.h>

#include "play/session.h"

#define PROWL_TYPE_ADVISER (prowl_adviser_get_type())
G_DECLARE_FINAL_TYPE(ProwlAdviser, prowl_adviser, PROWL, ADVISER, GtkBox)

void prowl_adviser_set_session(ProwlAdviser *self, ProwlSession *session);
void prowl_adviser_hint(ProwlAdviser *self);
/* Plays the rest of the game, or says why not. */
void prowl_adviser_solve(ProwlAdviser *self);
