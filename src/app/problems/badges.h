/* The header bar's count of problems, and its badge for a level that can be won. */
#pragma once

#include "app/page/pane.h"

#define PROWL_TYPE_BADGES (prowl_badges_get_type())
G_DECLARE_FINAL_TYPE(ProwlBadges, prowl_badges, PROWL, BADGES, ProwlPane)
