/* A bar for each guard or camera of when it watches a spot, over the time slider's trough.
 *
 *   "picked"  with the second that was clicked. */
#pragma once

#include <gtk/gtk.h>

#include "analysis/watch.h"

#define PROWL_TYPE_WATCH_STRIP (prowl_watch_strip_get_type())
G_DECLARE_FINAL_TYPE(ProwlWatchStrip, prowl_watch_strip, PROWL, WATCH_STRIP, GtkWidget)

/* Both are borrowed. `watch` may be NULL. */
void prowl_watch_strip_set_scale(ProwlWatchStrip *self, GtkRange *scale);
void prowl_watch_strip_set_watch(ProwlWatchStrip *self, const Watch *watch);
