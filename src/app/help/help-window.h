/* The manual, with its contents and a search beside it. */
#pragma once

#include <adwaita.h>

#define PROWL_TYPE_HELP_WINDOW (prowl_help_window_get_type())
G_DECLARE_FINAL_TYPE(ProwlHelpWindow, prowl_help_window, PROWL, HELP_WINDOW, AdwWindow)

/* An application has one. It stays at its page if `address` is NULL. */
void prowl_help_window_show(GtkApplication *application, const char *address);
