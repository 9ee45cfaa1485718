/* The designer's own typed properties, in the inspector. */
#pragma once

#include <gtk/gtk.h>

#include "edit/inspect.h"

#define PROWL_TYPE_PROPERTY_LIST (prowl_property_list_get_type())
G_DECLARE_FINAL_TYPE(ProwlPropertyList, prowl_property_list, PROWL, PROPERTY_LIST, GtkBox)

ProwlPropertyList *prowl_property_list_new(ProwlEditor *editor);
void prowl_property_list_refresh(ProwlPropertyList *self);
