/* A window's project: saving it, writing its exports, and the questions that keep work from being
 * lost. */
#pragma once

#include <gtk/gtk.h>

#include "io/project-store.h"

/* A window has at most one, until keeper_stop(). */
void keeper_start(GtkWindow *window, ProwlProjectStore *store);
void keeper_stop(GtkWindow *window);

/* Of the window that a widget is in, or NULL. */
ProwlProjectStore *keeper_get_store(gpointer widget);
ProwlProject *keeper_get_project(gpointer widget);
/* The window that has the project in this folder, or NULL. */
GtkWindow *keeper_find_window(GtkApplication *application, GFile *folder);

/* TRUE if the window must stay for now. An answer, or the end of a save or a build, closes it. */
gboolean keeper_ask_before_closing(GtkWindow *window);

/* Fails if writing the file would replace one that belongs to an open project. */
gboolean keeper_check_output(GtkApplication *application, GFile *output, GError **error);
