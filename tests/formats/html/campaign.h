/* A whole project as one page. */
#pragma once

#include "formats/html/browser.h"

void test_campaign(Browser *browser);
void test_changed_campaign(Browser *browser);
