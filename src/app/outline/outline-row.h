/* A row of the outline: an entity, or a section's heading with its fold, hide and lock buttons. */
#pragma once

#include "app/outline/outline-model.h"

#define PROWL_TYPE_OUTLINE_ROW (prowl_outline_row_get_type())
G_DECLARE_FINAL_TYPE(ProwlOutlineRow, prowl_outline_row, PROWL, OUTLINE_ROW, GtkBox)

/* Makes a row the child of a list item, and keeps it in step with the item's position. */
void prowl_outline_row_set_up(ProwlOutlineModel *model, GtkListItem *item);
