/* The settings that last from one level to the next. A change applies at once. */
#pragma once

#include <adwaita.h>

#define PROWL_TYPE_PREFERENCES (prowl_preferences_get_type())
G_DECLARE_FINAL_TYPE(ProwlPreferences, prowl_preferences, PROWL, PREFERENCES, AdwWindow)

void prowl_preferences_show(GtkWindow *parent, GSettings *settings);
