/* The selection's type, in the inspector. */
#pragma once

#include <adwaita.h>

#include "edit/editor.h"

#define PROWL_TYPE_TYPE_ROW (prowl_type_row_get_type())
G_DECLARE_FINAL_TYPE(ProwlTypeRow, prowl_type_row, PROWL, TYPE_ROW, GtkListBoxRow)

ProwlTypeRow *prowl_type_row_new(ProwlEditor *editor);
void prowl_type_row_refresh(ProwlTypeRow *self);
