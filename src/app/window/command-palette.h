/* Finds a command by its name, and runs it. */
#pragma once

#include <adwaita.h>

#include "app/window/commands.h"

#define PROWL_TYPE_COMMAND_PALETTE (prowl_command_palette_get_type())
G_DECLARE_FINAL_TYPE(ProwlCommandPalette, prowl_command_palette, PROWL, COMMAND_PALETTE, AdwWindow)

/* Lists those of the commands that the window has enabled. */
void prowl_command_palette_show(GArray *commands, GtkApplicationWindow *window);
