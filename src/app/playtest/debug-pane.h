/* Beside the playtest: the live state of the selected entity, and the event log.
 *
 *   "picked"  with the id of the entity whose event was clicked. */
#pragma once

#include "app/page/pane.h"

#define PROWL_TYPE_DEBUG_PANE (prowl_debug_pane_get_type())
G_DECLARE_FINAL_TYPE(ProwlDebugPane, prowl_debug_pane, PROWL, DEBUG_PANE, ProwlPane)
