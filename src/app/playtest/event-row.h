/* One line of the event log. */
#pragma once

#include <gtk/gtk.h>

#define PROWL_TYPE_EVENT_ROW (prowl_event_row_get_type())
G_DECLARE_FINAL_TYPE(ProwlEventRow, prowl_event_row, PROWL, EVENT_ROW, GtkBox)

/* The log keeps each event as one text, "tick\ttitle\tdetail\tname\tentity", which it can filter.
 */
enum { LINE_TICK, LINE_TITLE, LINE_DETAIL, LINE_NAME, LINE_ENTITY };

GtkListItemFactory *prowl_event_row_factory_new(void);
