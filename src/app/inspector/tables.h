/* A tab for each of a level's tables. */
#pragma once

#include <gtk/gtk.h>

#include "edit/editor.h"

#define PROWL_TYPE_TABLES (prowl_tables_get_type())
G_DECLARE_FINAL_TYPE(ProwlTables, prowl_tables, PROWL, TABLES, GtkBox)

void prowl_tables_set_editor(ProwlTables *self, ProwlEditor *editor);
