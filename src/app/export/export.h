/* A page's exports: the dialog, the work off the main loop, and the way to repeat the last. */
#pragma once

#include "app/page/page.h"

/* `is_again` repeats the page's last export, if there was one. */
void page_export(ProwlPage *page, gboolean is_again);
