/* What the player is told before a mission of a campaign starts. */
#pragma once

#include "app/page/pane.h"

#define PROWL_TYPE_BRIEFING_CARD (prowl_briefing_card_get_type())
G_DECLARE_FINAL_TYPE(ProwlBriefingCard, prowl_briefing_card, PROWL, BRIEFING_CARD, ProwlPane)
