/* The value of one of a type's own fields, in the inspector or as the type's default. */
#pragma once

#include <adwaita.h>

#include "edit/editor.h"

#define PROWL_TYPE_OWN_ROW (prowl_own_row_get_type())
G_DECLARE_FINAL_TYPE(ProwlOwnRow, prowl_own_row, PROWL, OWN_ROW, GtkListBoxRow)

/* It goes by the field's name, unless `label` is given. */
ProwlOwnRow *prowl_own_row_new(ProwlEditor *editor, const OwnField *field, const char *label);
/* For a field that has been renamed. */
void prowl_own_row_set_name(ProwlOwnRow *self, const char *name);
void prowl_own_row_refresh(ProwlOwnRow *self);
