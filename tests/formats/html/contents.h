/* What a page's file holds. These need no browser. */
#pragma once

#include "formats/html/browser.h"

void test_size(Browser *browser);
void test_secrets(Browser *browser);
