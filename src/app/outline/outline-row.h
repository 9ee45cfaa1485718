/* A row of the outline: an entity, or a section's heading with its fold, hide and lock buttons. */
#pragma once

#include "app/outline/outline-model.h"

#define PROWL_TYPE_OUTLINE_ROW (prowl_outline_row_get_type())
G_DECLARE_FINAL_TYPE(ProwlOutlineRow, prowl_outline_row, PROWL, OUTLINE_ROW, GtkBox)

/* The model is borrowed. */
ProwlOutlineRow *prowl_outline_row_new(ProwlOutlineModel *model);

/* Makes it the child of a list item, and keeps it in step with the item's position. */
void prowl_outline_row_attach(ProwlOutlineRow *self, GtkListItem *item);
void prowl_outline_row_detach(ProwlOutlineRow *self, GtkListItem *item);
guint prowl_outline_row_get_position(ProwlOutlineRow *self);
