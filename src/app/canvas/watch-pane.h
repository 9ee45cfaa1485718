/* Works out when the editor's watched spot is watched, and shows it. It hides while there is none.
 */
#pragma once

#include "app/canvas/watch-strip.h"
#include "app/page/pane.h"

#define PROWL_TYPE_WATCH_PANE (prowl_watch_pane_get_type())
G_DECLARE_FINAL_TYPE(ProwlWatchPane, prowl_watch_pane, PROWL, WATCH_PANE, ProwlPane)

/* It covers the seconds of this scale, which is borrowed. */
void prowl_watch_pane_set_scale(ProwlWatchPane *self, GtkRange *scale);
ProwlWatchStrip *prowl_watch_pane_get_strip(ProwlWatchPane *self);
