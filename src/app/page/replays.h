/* Opening a replay. It is read and played through off the main loop, and then watched. */
#pragma once

#include "app/page/page.h"

void page_open_replay(ProwlPage *page, GFile *file);
void page_watch_run(ProwlPage *page, const Replay *run);
