/* The application: its command line, its settings, and the actions that belong to no window. */
#pragma once

#include <adwaita.h>

#define PROWL_TYPE_APPLICATION (prowl_application_get_type())
G_DECLARE_FINAL_TYPE(ProwlApplication, prowl_application, PROWL, APPLICATION, AdwApplication)

ProwlApplication *prowl_application_new(void);
GSettings *prowl_application_get_settings(ProwlApplication *self);
