/* The corner of the HUD with the alarm, a switch's timer, the throws, and the mark for light. */
#pragma once

#include <gtk/gtk.h>

#include "play/game.h"

#define PROWL_TYPE_READOUT (prowl_readout_get_type())
G_DECLARE_FINAL_TYPE(ProwlReadout, prowl_readout, PROWL, READOUT, GtkBox)

void prowl_readout_show(ProwlReadout *self, const Readout *readout);
