/* The cards that show the notes' texts on the canvas, at one size however far out the view is. */
#pragma once

#include <gtk/gtk.h>

#include "edit/editor.h"
#include "edit/viewport.h"

typedef struct {
  int slot;
  PangoLayout *layout;
  Box box; /* in pixels */
} NoteCard;

/* No card covers another, and a selected note's comes first. Without `shows_all`, only selected
 * notes have one. */
GArray *note_cards_lay_out(GtkWidget *canvas, ProwlEditor *editor, const Viewport *view,
                           gboolean shows_all);
void note_cards_draw(GtkSnapshot *snapshot, const GArray *cards, ProwlEditor *editor);
