/* The bar of a round length in the canvas's lower right corner. */
#pragma once

#include <gtk/gtk.h>

#include "edit/viewport.h"

/* In metres: the largest of 1, 2 or 5 times a power of ten that fits the bar's room. */
double scale_bar_length(const Viewport *view);
void scale_bar_draw(GtkSnapshot *snapshot, GtkWidget *canvas, const Viewport *view);
