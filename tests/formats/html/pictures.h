/* The page's pictures, against the editor's. */
#pragma once

#include "formats/html/browser.h"

/* With PROWL_KEEP_PICTURES naming a folder, it leaves both of each pair there. */
void test_pictures(Browser *browser);
void test_upright_range(Browser *browser);
