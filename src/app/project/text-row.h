/* A row of a list, with an icon, a title and a detail. */
#pragma once

#include <gtk/gtk.h>

#define PROWL_TYPE_TEXT_ROW (prowl_text_row_get_type())
G_DECLARE_FINAL_TYPE(ProwlTextRow, prowl_text_row, PROWL, TEXT_ROW, GtkBox)

/* It has them on one line. */
GtkWidget *prowl_text_row_new_compact(void);

void prowl_text_row_show(ProwlTextRow *self, const char *icon, const char *title,
                         const char *detail);
/* Gives it a button for an action that takes an index. */
void prowl_text_row_set_removal(ProwlTextRow *self, const char *action, int index);
