/* The tags of what is inspected, each as a button that takes it away. It hides while there are
 * none. */
#pragma once

#include <gtk/gtk.h>

#include "edit/inspect.h"

#define PROWL_TYPE_TAG_LIST (prowl_tag_list_get_type())
G_DECLARE_FINAL_TYPE(ProwlTagList, prowl_tag_list, PROWL, TAG_LIST, GtkBox)

/* `entry` takes the focus from a button that goes. */
ProwlTagList *prowl_tag_list_new(ProwlEditor *editor, const FieldPath *path, GtkWidget *entry);
void prowl_tag_list_refresh(ProwlTagList *self);
