/* One of a level's tables, as a grid of entries. */
#pragma once

#include <gtk/gtk.h>

#include "edit/table.h"

#define PROWL_TYPE_TABLE_GRID (prowl_table_grid_get_type())
G_DECLARE_FINAL_TYPE(ProwlTableGrid, prowl_table_grid, PROWL, TABLE_GRID, GtkGrid)

GtkWidget *prowl_table_grid_new(ProwlEditor *editor, const Field *table);
