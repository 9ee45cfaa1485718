/* The actions that open, save, import and export, and the dropping of files. */
#pragma once

#include <gtk/gtk.h>

void file_actions_add(GtkWindow *self);
