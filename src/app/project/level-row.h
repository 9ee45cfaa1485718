/* A level or a prefab in the overview. A level can be dragged to another's place, and has the
 * actions "level.rename", "level.duplicate", "level.move-up", "level.move-down" and "level.remove".
 */
#pragma once

#include <gtk/gtk.h>

#include "app/project/surveyor.h"
#include "io/project.h"

#define PROWL_TYPE_LEVEL_ROW (prowl_level_row_get_type())
G_DECLARE_FINAL_TYPE(ProwlLevelRow, prowl_level_row, PROWL, LEVEL_ROW, GtkBox)

GtkWidget *prowl_level_row_new(ProwlProject *project, ProwlSurveyor *surveyor);
/* `index` is its place in the order of play, or -1 for a prefab. The row must be in view. */
void prowl_level_row_show(ProwlLevelRow *self, const char *path, int index);
