/* The toolbox's menu of every type. */
#pragma once

#include <adwaita.h>

#define PROWL_TYPE_TYPE_BUTTON (prowl_type_button_get_type())
G_DECLARE_FINAL_TYPE(ProwlTypeButton, prowl_type_button, PROWL, TYPE_BUTTON, AdwBin)

GtkWidget *prowl_type_button_new(void);
