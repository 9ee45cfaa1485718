/* A derived value in the inspector, with the choice of what typing one adjusts. */
#pragma once

#include <gtk/gtk.h>

#include "edit/inspect.h"

#define PROWL_TYPE_DERIVED_ROW (prowl_derived_row_get_type())
G_DECLARE_FINAL_TYPE(ProwlDerivedRow, prowl_derived_row, PROWL, DERIVED_ROW, GtkListBoxRow)

ProwlDerivedRow *prowl_derived_row_new(ProwlEditor *editor);
void prowl_derived_row_refresh(ProwlDerivedRow *self);
