/* The playtest's buttons and its timeline, with the events marked. */
#pragma once

#include <gtk/gtk.h>

#include "play/session.h"

#define PROWL_TYPE_TRANSPORT (prowl_transport_get_type())
G_DECLARE_FINAL_TYPE(ProwlTransport, prowl_transport, PROWL, TRANSPORT, GtkBox)

void prowl_transport_set_session(ProwlTransport *self, ProwlSession *session);
