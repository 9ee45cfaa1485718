/* A searchable list of everything in the level. */
#pragma once

#include "app/page/pane.h"

#define PROWL_TYPE_OUTLINE (prowl_outline_get_type())
G_DECLARE_FINAL_TYPE(ProwlOutline, prowl_outline, PROWL, OUTLINE, ProwlPane)

void prowl_outline_start_search(ProwlOutline *self);
