/* The tabs of a window that has a project: its overview, and then its pages. They only choose a
 * page, since one set of panes shows them all. A banner below says what is special about it.
 *
 *   "selected"  with a page, or NULL for the overview;
 *   "closed"    with a page that has no tab any more. */
#pragma once

#include <adwaita.h>

#include "app/page/page.h"

#define PROWL_TYPE_TABS (prowl_tabs_get_type())
G_DECLARE_FINAL_TYPE(ProwlTabs, prowl_tabs, PROWL, TABS, GtkBox)

/* They show from then on, until it is set to NULL. */
void prowl_tabs_set_project(ProwlTabs *self, ProwlProject *project);

void prowl_tabs_add(ProwlTabs *self, ProwlPage *page);
void prowl_tabs_select(ProwlTabs *self, ProwlPage *page);
/* Goes round at either end. */
void prowl_tabs_select_next(ProwlTabs *self, int direction);
void prowl_tabs_close(ProwlTabs *self, ProwlPage *page);

/* For their window: Alt+1 to Alt+9 select the first nine. */
GtkEventController *prowl_tabs_number_keys_new(ProwlTabs *self);
