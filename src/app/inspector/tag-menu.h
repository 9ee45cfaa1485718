/* A button that offers the level's tags for a field: a list of tags, or a text that names one.
 *
 *   "chosen"  with the tag. */
#pragma once

#include <adwaita.h>

#include "edit/inspect.h"

#define PROWL_TYPE_TAG_MENU (prowl_tag_menu_get_type())
G_DECLARE_FINAL_TYPE(ProwlTagMenu, prowl_tag_menu, PROWL, TAG_MENU, AdwBin)

GtkWidget *prowl_tag_menu_new(ProwlEditor *editor, const FieldPath *path);
