/* A long list whose rows stand for places in it. A row is made, and filled, only when it comes into
 * view, so a change costs as much in a list of thousands as in one of ten.
 *
 *   "activated"  with a row's index. */
#pragma once

#include <adwaita.h>

#define PROWL_TYPE_ROW_LIST (prowl_row_list_get_type())
G_DECLARE_FINAL_TYPE(ProwlRowList, prowl_row_list, PROWL, ROW_LIST, AdwBin)

typedef struct {
  GtkWidget *(*make)(gpointer data);
  void (*fill)(gpointer data, gpointer row, int index);
  int row_height; /* which a row has before it is made */
  /* The texts are marked for translation. The rest are for while it is empty, and may be NULL. */
  const char *name, *icon, *title, *description;
} RowListClass;

void prowl_row_list_set_up(ProwlRowList *self, const RowListClass *class, gpointer data);
/* Fills those in view again. */
void prowl_row_list_show(ProwlRowList *self, int count);

/* The row that has the keyboard, or NULL. */
GtkWidget *prowl_row_list_get_focused(ProwlRowList *self);
void prowl_row_list_focus(ProwlRowList *self, int index);

/* What a screen reader says of a row that is in a list. */
void row_list_name_row(gpointer row, const char *name, const char *description);
