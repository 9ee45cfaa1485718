/* The page of a window that has no level yet: the templates and the recent files. */
#pragma once

#include <adwaita.h>

#define PROWL_TYPE_WELCOME (prowl_welcome_get_type())
G_DECLARE_FINAL_TYPE(ProwlWelcome, prowl_welcome, PROWL, WELCOME, AdwBin)

void prowl_welcome_fill(ProwlWelcome *self, GSettings *settings);
