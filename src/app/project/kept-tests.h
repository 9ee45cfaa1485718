/* Keeping a run as a test of a project's level. Its replay is written at once, off the main loop,
 * and the project then lists it. Each says why if it can't. */
#pragma once

#include "app/page/page.h"

/* The page's present or last run, which must have ended. */
void page_keep_run(ProwlPage *page);
/* The run that proves that its level can be won. */
void page_keep_proof(ProwlPage *page);
