/* The types that a level has, with a field to search them by.
 *
 *   "chosen"  with a type's name. */
#pragma once

#include <gtk/gtk.h>

#include "model/level.h"

#define PROWL_TYPE_TYPE_LIST (prowl_type_list_get_type())
G_DECLARE_FINAL_TYPE(ProwlTypeList, prowl_type_list, PROWL, TYPE_LIST, GtkBox)

/* With a name it is a sidebar, in which that type is selected and selecting another chooses it.
 * With NULL it is a menu. */
void prowl_type_list_show(ProwlTypeList *self, const Level *level, const char *selected);
