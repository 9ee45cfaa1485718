/* One field in the inspector, with controls that suit its descriptor. */
#pragma once

#include <gtk/gtk.h>

#include "edit/inspect.h"

#define PROWL_TYPE_FIELD_ROW (prowl_field_row_get_type())
G_DECLARE_FINAL_TYPE(ProwlFieldRow, prowl_field_row, PROWL, FIELD_ROW, GtkListBoxRow)

ProwlFieldRow *prowl_field_row_new(ProwlEditor *editor, const FieldPath *path);
void prowl_field_row_refresh(ProwlFieldRow *self);
void prowl_field_row_focus(ProwlFieldRow *self);
const char *prowl_field_row_get_help(ProwlFieldRow *self);

/* How many points a row for this field has controls for. */
int field_row_point_count(ProwlEditor *editor, const FieldPath *path);
