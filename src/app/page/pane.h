/* The base class of whatever shows a page. Its "page" property may be set to another page, or to
 * NULL, at any time. A template binds the panes inside a pane to it, and they change first. */
#pragma once

#include "app/page/page.h"

#define PROWL_TYPE_PANE (prowl_pane_get_type())
G_DECLARE_DERIVABLE_TYPE(ProwlPane, prowl_pane, PROWL, PANE, GtkBox)

struct _ProwlPaneClass {
  GtkBoxClass parent_class;
  void (*page_changed)(ProwlPane *pane);
  /* A playtest has started or stopped, or the page has changed. */
  void (*session_changed)(ProwlPane *pane);
};

/* These take any pane, and give NULL while it has no page. */
ProwlPage *prowl_pane_get_page(gpointer pane);
ProwlEditor *prowl_pane_get_editor(gpointer pane);
/* NULL unless the page is playing. */
ProwlSession *prowl_pane_get_session(gpointer pane);

/* Connects a method to a signal of whichever page the pane shows, or of the part of that page that
 * has this type. Call it before the pane has its first page. */
void prowl_pane_connect(gpointer pane, GType source, const char *signal, GCallback method);
