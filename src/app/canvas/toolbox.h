/* A button for each tool, in one column, or in two where one would be cut off. */
#pragma once

#include <adwaita.h>

#include "edit/tool.h"

#define PROWL_TYPE_TOOLBOX (prowl_toolbox_get_type())
G_DECLARE_FINAL_TYPE(ProwlToolbox, prowl_toolbox, PROWL, TOOLBOX, AdwBin)

/* The list ends with a zeroed one. */
void prowl_toolbox_set_tools(ProwlToolbox *self, const ToolInfo *tools);
/* A menu has them all, and the first few get buttons if there is room. */
void prowl_toolbox_show_types(ProwlToolbox *self, const Level *level);
