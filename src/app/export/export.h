/* Exports of a page or a project: the dialog, the work off the main loop, and the way to repeat the
 * last. */
#pragma once

#include "app/page/page.h"

/* `is_again` repeats the page's last export, if there was one. */
void page_export(ProwlPage *page, gboolean is_again);

/* Asks for a file, and writes to it a web page of the project that the widget shows. */
void widget_export_project(GtkWidget *owner);
