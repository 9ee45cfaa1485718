/* A class, name or layer of a map, with its count and a menu of the kinds that it can become. */
#pragma once

#include <gtk/gtk.h>

#include "app/import/import-mapping.h"

#define PROWL_TYPE_IMPORT_ROW (prowl_import_row_get_type())
G_DECLARE_FINAL_TYPE(ProwlImportRow, prowl_import_row, PROWL, IMPORT_ROW, GtkBox)

/* A row shows the mapping's group at its own position, whatever the item there. So it stays, and
 * keeps the keyboard, when a choice brings new groups. */
GtkListItemFactory *prowl_import_row_factory_new(ProwlImportMapping *mapping);
