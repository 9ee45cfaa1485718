/* Draws a diagram with Cairo, in a widget's font and the present style's colours. */
#pragma once

#include <gtk/gtk.h>

#include "analysis/diagram.h"

int diagram_height(const Diagram *diagram, GtkWidget *widget);
void diagram_paint(const Diagram *diagram, GtkWidget *widget, cairo_t *cairo, Vec2 size);
