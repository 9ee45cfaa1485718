/* The playtest's buttons and its timeline, with the events marked. */
#pragma once

#include "app/page/pane.h"

#define PROWL_TYPE_TRANSPORT (prowl_transport_get_type())
G_DECLARE_FINAL_TYPE(ProwlTransport, prowl_transport, PROWL, TRANSPORT, ProwlPane)
