/* A mode's drawing of the level being edited, or of the game being played. It shows itself only
 * when there is one. */
#pragma once

#include <gtk/gtk.h>

#include "model/document.h"
#include "play/session.h"

#define PROWL_TYPE_DIAGRAM_PANE (prowl_diagram_pane_get_type())
G_DECLARE_FINAL_TYPE(ProwlDiagramPane, prowl_diagram_pane, PROWL, DIAGRAM_PANE, GtkBox)

void prowl_diagram_pane_set_document(ProwlDiagramPane *self, ProwlDocument *document);
/* NULL goes back to the level. */
void prowl_diagram_pane_set_session(ProwlDiagramPane *self, ProwlSession *session);
