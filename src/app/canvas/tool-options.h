/* The options of the tool in hand, made from their field descriptors. */
#pragma once

#include <gtk/gtk.h>

#include "edit/tool.h"

#define PROWL_TYPE_TOOL_OPTIONS (prowl_tool_options_get_type())
G_DECLARE_FINAL_TYPE(ProwlToolOptions, prowl_tool_options, PROWL, TOOL_OPTIONS, GtkBox)

void prowl_tool_options_show(ProwlToolOptions *self, const Tool *tool);
